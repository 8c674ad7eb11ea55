// Fetches the pictures of games and aids, which are drawn from their real PDFs.
import { all, ask, showRefusal } from "./page.js";

// More would only make the first ones later, and hold up the next screen.
const AT_ONCE = 2;

export function fetchPictures(onEach = () => {}, within = document) {
  const waiting = all("[data-picture]", within);

  async function fetchInTurn() {
    while (waiting.length) {
      const holder = waiting.shift();
      try {
        holder.replaceChildren(await ask(holder.dataset.picture), " ");
      } catch (error) {
        showRefusal(error, holder);
      }
      onEach(holder);
    }
  }

  for (let n = 0; n < AT_ONCE; n++) fetchInTurn();
}
