// A deck's name, design, size, theme, back and colours.
import { all, byId, element } from "./page.js";
import { fetchPictures } from "./pictures.js";
import { addressOf } from "./saving.js";

// `rowInHand` gives the row whose card the samples show.
export function offerLooks(saver, rowInHand) {
  const choose = (key, value, more) => saver.post("choose", { key, value, ...more });

  for (const button of all("[data-look]")) {
    const key = button.dataset.look;
    const dialog = byId(`dialog-${key}`);
    button.addEventListener("click", async () => {
      await saver.flush();
      for (const holder of all(".art", dialog)) {
        const query = { key, value: holder.parentNode.value, row: rowInHand() };
        holder.dataset.picture = addressOf("sample", Object.entries(query));
        holder.replaceChildren();
      }
      dialog.returnValue = "";
      dialog.showModal();
      fetchPictures(undefined, dialog);
    });
    dialog.addEventListener("close", () => dialog.returnValue && choose(key, dialog.returnValue));
  }
  byId("overflow").addEventListener("change", (event) => choose("overflow", event.target.value));
  byId("title").addEventListener("change", (event) => choose("title", event.target.value));
  byId("colours").addEventListener("change", ({ target }) =>
    choose("colours", target.value, { type: target.name }),
  );
}

export function showLooks({ looks, overflow, title, colours }) {
  for (const [key, value] of Object.entries(looks)) {
    const tiles = all(".tile", byId(`dialog-${key}`));
    for (const tile of tiles) tile.ariaPressed = String(tile.value === value);
    const words = tiles.find((tile) => tile.value === value)?.lastChild.textContent ?? value;
    byId(`look-${key}`).textContent = words.replace(/ \(.*/, "");
  }
  byId("overflow").value = overflow;
  if (document.activeElement !== byId("title")) byId("title").value = title;
  if (byId("colours").contains(document.activeElement)) return;
  const swatches = colours.map(([name, value]) =>
    element("label", { className: "ticked" }, element("input", { type: "color", name, value }), name),
  );
  byId("colours").replaceChildren(...swatches);
}
