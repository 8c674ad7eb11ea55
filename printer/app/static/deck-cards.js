// A deck's cards, beside its table. Only those in view are drawn, so a large deck stays quick.
import { ask, byId, element, showRefusal } from "./page.js";
import { addressOf } from "./saving.js";

const AT_ONCE = 9;

export class Cards {
  // By row. Each has its `item`, its `pieces`, and the `version` of the deck that those are of.
  #tiles = new Map();
  #inView = new Set();
  #version = "";
  #isDrawing = false;
  #first = null;
  #watcher;
  #events;

  // `events` has `onPick(row)`, `onProblems(rows, problems)` and `onDrawn()`.
  constructor(events) {
    this.#events = events;
    const arrive = (entries) => {
      for (const { target, isIntersecting } of entries) {
        this.#inView[isIntersecting ? "add" : "delete"](Number(target.dataset.row));
      }
      this.#draw();
    };
    this.#watcher = new IntersectionObserver(arrive, { root: byId("page"), rootMargin: "150px" });
    byId("backs").addEventListener("change", () => this.#tiles.forEach((tile) => this.#fill(tile)));
    byId("cards").addEventListener("click", (event) => this.#clicked(this.rowAt(event.target)));
  }

  rowAt(node) {
    return Number(node.closest("[data-row]")?.dataset.row ?? -1);
  }

  show(version, rows) {
    this.#version = version;
    const wanted = new Set(rows);
    for (const [row, { item }] of this.#tiles) {
      if (wanted.has(row)) continue;
      item.remove();
      this.#tiles.delete(row);
      this.#inView.delete(row);
    }
    let next = null;
    for (const row of rows.toReversed()) {
      if (!this.#tiles.has(row)) {
        const item = element("li", { className: row === this.#first ? "picked" : "" });
        item.dataset.row = row;
        byId("cards").insertBefore(item, next);
        this.#tiles.set(row, { item, pieces: [] });
        this.#watcher.observe(item);
      }
      next = this.#tiles.get(row).item;
    }
    this.#draw();
  }

  pick(row) {
    this.#first = row;
    byId("cards").querySelector(".picked")?.classList.remove("picked");
    const item = this.#tiles.get(row)?.item;
    item?.classList.add("picked");
    item?.scrollIntoView({ block: "nearest" });
  }

  markChanged(rows) {
    const changed = new Set(rows);
    for (const [row, { item }] of this.#tiles) item.classList.toggle("changed", changed.has(row));
  }

  #waiting() {
    const stale = [...this.#inView].filter((row) => this.#tiles.get(row)?.version !== this.#version);
    // The card that is being edited comes alone, and so comes soonest.
    if (stale.includes(this.#first)) return [this.#first];
    return stale.filter((row) => this.#tiles.has(row)).sort((a, b) => a - b).slice(0, AT_ONCE);
  }

  async #draw() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    byId("cards").ariaBusy = "true";
    try {
      for (let rows; (rows = this.#waiting()).length; ) await this.#fetch(rows);
      this.#events.onDrawn();
    } catch (error) {
      showRefusal(error, byId("problems"));
    }
    this.#isDrawing = false;
    byId("cards").ariaBusy = "false";
  }

  async #fetch(rows) {
    const version = this.#version;
    const answer = await ask(addressOf("cards", rows.map((row) => ["row", row])));
    const filling = [];
    for (const row of rows) {
      const tile = this.#tiles.get(row);
      if (!tile) continue;
      // If the files have changed meanwhile, the screen will soon hear of it and ask again.
      tile.version = version;
      if (answer.version !== version) continue;
      tile.pieces = answer.cards[row] ?? [];
      filling.push(this.#fill(tile));
    }
    await Promise.all(filling);
    if (answer.version === this.#version) this.#events.onProblems(rows, answer.problems);
  }

  async #fill(tile) {
    if (!tile.version) return;
    const { pieces } = tile;
    const pictures = pieces.map(({ front, back }) => {
      const side = byId("backs").checked ? back : front;
      if (!side) return element("span", { className: "blank-card" });
      return element("img", { src: side.src, alt: side.name });
    });
    // The old picture stays until the new one has come.
    await Promise.allSettled(pictures.map((picture) => picture.decode?.()));
    if (pieces !== tile.pieces) return;
    const buttons = pictures.map((each) => element("button", { className: "card" }, each));
    const none = element("span", { className: "blank-card" }, "This card cannot be drawn.");
    tile.item.replaceChildren(...(buttons.length ? buttons : [none]));
  }

  // The first click goes to a card's row, and a second shows the card large.
  #clicked(row) {
    const tile = this.#tiles.get(row);
    if (!tile) return;
    if (!tile.item.classList.contains("picked") || !tile.pieces.length) {
      this.#events.onPick(row);
      return;
    }
    const sides = tile.pieces.flatMap(({ front, back }) => (back ? [front, back] : [front]));
    const pictures = sides.map(({ large, name }) => element("img", { src: large, alt: name }));
    byId("large-name").textContent = sides[0].name;
    byId("large-sides").replaceChildren(...pictures);
    byId("large").showModal();
  }
}
