// A game's screen: fills in each aid's picture, adds up what is ticked, and takes lists.
import { takeDrops } from "./dropping.js";
import { all, ask, byId, counted, element } from "./page.js";
import { fetchPictures } from "./pictures.js";

const countsOf = (inTile) => inTile.closest(".tile").querySelector(".counts");

function addUp() {
  const ticked = all("[name=aid]:checked");
  byId("print").disabled = !ticked.length;
  if (!ticked.length) {
    byId("ticked").textContent = "Nothing is ticked yet.";
    return;
  }
  const stocks = [];
  for (const stock of ["card", "paper"]) {
    const counts = ticked.filter((box) => box.dataset.stock === stock).map(countsOf);
    if (!counts.length || !counts.every(Boolean)) continue;
    const sheets = counts.reduce((sum, each) => sum + Number(each.dataset.sheets), 0);
    // Decks that are printed together share their last sheets.
    const limit = stock === "card" && counts.length > 1 ? "at most " : "";
    stocks.push(`${limit}${counted(sheets, "sheet")} of ${stock}`);
  }
  const takes = ticked.every(countsOf) ? ` That takes ${stocks.join(" and ")}.` : "";
  byId("ticked").replaceChildren(element("b", {}, `${ticked.length} ticked.`), takes);
}

fetchPictures((holder) => {
  const counts = countsOf(holder);
  if (counts) holder.closest(".tile").querySelector(".summary").textContent = counts.textContent;
  addUp();
});
document.addEventListener("change", addUp);
addEventListener("pageshow", addUp);
takeDrops(async (body) => {
  await ask(`/game/lists${location.search}`, body);
  location.hash = "lists";
  location.reload();
});
