// A table whose cells can be typed in. Its rows are made only as they come near the view.
import { ask, element } from "./page.js";
import { formOf } from "./saving.js";

// So many rows are made at a time. Those that are not yet made take about this many pixels each.
const CHUNK = 25;
const ROW_HEIGHT = 46;

export class Table {
  #holder;
  #saver;
  #options;
  #columns = [];
  #canEdit = false;
  // Each has its `key`, its `cells` and, once it is made, its `tr`. The last is for a new row.
  #rows = [];
  #problems = [];
  #chunks = [];
  #watcher;
  // The cell that was last in hand.
  current = null;

  // `options` has the `address` for edits, and may have `heading(column)` and `onPick(row)`.
  constructor(holder, saver, options) {
    [this.#holder, this.#saver, this.#options] = [holder, saver, options];
    const arrive = (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) this.#make(target);
    };
    this.#watcher = new IntersectionObserver(arrive, { root: holder, rootMargin: "600px" });
    holder.addEventListener("focusin", (event) => this.#picked(event.target));
    holder.addEventListener("input", (event) => this.#typed(event.target));
    holder.addEventListener("keydown", (event) => this.#pressed(event));
  }

  keyOf(index) {
    return this.#rows[index]?.key;
  }

  rowAt(node) {
    return this.#rows.findIndex((row) => row.tr?.contains(node));
  }

  show({ columns, rows, canEdit }) {
    const blank = { key: "", cells: columns.map(() => ""), locked: [] };
    const wanted = canEdit ? [...rows, blank] : rows;
    if (String(columns) !== String(this.#columns) || canEdit !== this.#canEdit) {
      [this.#columns, this.#canEdit] = [columns, canEdit];
      this.#start(rows);
    }
    for (const row of this.#rows.splice(wanted.length)) row.tr?.remove();
    wanted.forEach((row, index) => {
      this.#rows[index] = Object.assign(this.#rows[index] ?? {}, row);
      if (this.#rows[index].tr) this.#fill(index);
    });
    if (this.current && this.current.row >= wanted.length) this.current = null;
    this.#fitChunks();
  }

  #start(rows) {
    this.#watcher.disconnect();
    [this.#rows, this.#chunks, this.current] = [[], [], null];
    const heads = this.#columns.map((name, column) => {
      const longest = Math.max(0, ...rows.slice(0, 200).map((row) => row.cells[column].length));
      const isWide = longest > 28 || (!longest && /text|flavou?r/i.test(name));
      const className = isWide ? "wide" : longest > 6 || !longest ? "middling" : "narrow-cell";
      const more = this.#options.heading?.(name) ?? "";
      return element("th", { scope: "col", className }, element("span", {}, name), more);
    });
    const head = element("thead", {}, element("tr", {}, ...heads));
    this.#holder.replaceChildren(element("table", {}, head));
  }

  #fitChunks() {
    const count = Math.ceil(this.#rows.length / CHUNK);
    for (const chunk of this.#chunks.splice(count)) chunk.remove();
    while (this.#chunks.length < count) {
      const room = element("tr", { className: "room" }, element("td", {}));
      room.style.height = `${CHUNK * ROW_HEIGHT}px`;
      const chunk = element("tbody", {}, room);
      this.#chunks.push(chunk);
      this.#holder.firstChild.append(chunk);
      this.#watcher.observe(chunk);
    }
    // The first is wanted at once, and one that is made already may have gained rows.
    for (const [number, chunk] of this.#chunks.entries()) {
      if (!number || !chunk.querySelector(".room")) this.#make(chunk);
    }
  }

  #make(chunk) {
    const first = this.#chunks.indexOf(chunk) * CHUNK;
    if (first < 0) return;
    chunk.querySelector(".room")?.remove();
    this.#rows.slice(first, first + CHUNK).forEach((row, offset) => {
      if (row.tr) return;
      const cells = this.#columns.map(() => element("td", {}, element("textarea", { rows: 1 })));
      row.tr = element("tr", {}, ...cells);
      chunk.append(row.tr);
      this.#fill(first + offset);
    });
  }

  #fill(index) {
    const { tr, key, cells, locked } = this.#rows[index];
    tr.classList.toggle("picked", this.current?.row === index);
    this.#columns.forEach((name, column) => {
      const box = tr.cells[column].firstChild;
      // The file keeps no space at either end of a cell, but someone who is typing needs it.
      if (box.value.trim() !== cells[column]) box.value = cells[column];
      box.readOnly = !this.#canEdit || locked.includes(column);
      box.ariaLabel = `${name}, ${key ? `row ${index + 1}` : "new row"}`;
      box.placeholder = key || column ? "" : "Add a row";
    });
    this.#mark(index);
  }

  // Each problem has its `cell`, as a row and a column.
  showProblems(problems) {
    const rows = new Set([...this.#problems, ...problems].map(({ cell }) => cell[0]));
    this.#problems = problems;
    for (const index of rows) if (this.#rows[index]?.tr) this.#mark(index);
  }

  #mark(index) {
    const own = this.#problems.filter(({ cell }) => cell[0] === index);
    [...this.#rows[index].tr.cells].forEach((td, column) => {
      const here = own.filter(({ cell }) => cell[1] === column);
      const notes = here.map(({ text, isWarning }) =>
        element("p", { className: `fault ${isWarning ? "warning" : "error"}` }, text),
      );
      for (const old of td.querySelectorAll(".fault")) old.remove();
      td.append(...notes);
      td.firstChild.ariaInvalid = String(here.some(({ isWarning }) => !isWarning));
    });
  }

  boxAt(row, column) {
    if (!this.#rows[row]) return null;
    this.#make(this.#chunks[Math.floor(row / CHUNK)]);
    return this.#rows[row].tr.cells[column].firstChild;
  }

  #picked(box) {
    const row = this.rowAt(box);
    if (row < 0) return;
    this.#holder.querySelector(".picked")?.classList.remove("picked");
    this.#rows[row].tr.classList.add("picked");
    this.current = { row, column: box.parentNode.cellIndex, box };
    this.#options.onPick?.(row);
  }

  #typed(box) {
    const row = this.#rows[this.rowAt(box)];
    if (!row) return;
    const column = this.#columns[box.parentNode.cellIndex];
    // All that is typed into one cell at a go is undone together.
    const step = `${this.rowAt(box)} ${column}`;
    this.#saver.typed(box, async () => {
      const edit = { action: "type", row: row.key, column, text: box.value, step };
      row.key = (await ask(this.#options.address, formOf(edit))).key;
    });
  }

  // Enter goes down a row, as in a spreadsheet, and with Shift it starts a new line.
  #pressed(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !this.current) return;
    if (event.target !== this.current.box) return;
    event.preventDefault();
    this.#saver.flush();
    this.boxAt(this.current.row + 1, this.current.column)?.focus();
  }

  removeCurrentRow() {
    const row = this.#rows[this.current?.row];
    this.#saver.flush();
    const remove = () => ask(this.#options.address, formOf({ action: "remove", row: row.key }));
    if (row?.key) this.#saver.save(remove);
  }
}
