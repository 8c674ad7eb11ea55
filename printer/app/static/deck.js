// A deck's screen: joins its table, its choices and its cards.
import { Cards } from "./deck-cards.js";
import { offerLooks, showLooks } from "./deck-looks.js";
import { takeDrops } from "./dropping.js";
import { all, ask, byId, counted, element, showRefusal } from "./page.js";
import { Saver, addressOf } from "./saving.js";
import { Table } from "./table.js";

let state = null;
// The problems that came to light as cards were drawn, by their row. Those of no row are under -1.
const drawnProblems = new Map();
let countedAt = "";

const saver = new Saver(show);
const table = new Table(byId("table"), saver, {
  address: addressOf("edit"),
  heading: menuFor,
  onPick: (row) => cards.pick(row),
});
const cards = new Cards({
  onPick: (row) => table.boxAt(row, table.current?.column ?? 0).focus(),
  onProblems(rows, problems) {
    for (const row of [...rows, -1]) {
      drawnProblems.set(row, problems.filter(({ cell }) => (cell?.[0] ?? -1) === row));
    }
    showProblems();
  },
  onDrawn: countChanges,
});

function menuFor(column) {
  const menu = byId("roles").content.firstElementChild.cloneNode(true);
  menu.ariaLabel = `What ${column} is`;
  menu.addEventListener("change", () => saver.post("choose", { key: "role", column, value: menu.value }));
  return menu;
}

function show(next) {
  if (state?.table.rows.length !== next.table.rows.length) drawnProblems.clear();
  state = next;
  table.show(state.table);
  all("#table thead select").forEach((menu, column) => (menu.value = state.roles[column]));
  byId("tools").hidden = !state.table.canEdit;
  showLooks(state);
  const isRead = state.count !== null;
  const isEmpty = !state.table.rows.length;
  byId("count").textContent = isRead ? `${counted(state.count, "card")}.` : "";
  byId("stale").textContent = isRead ? "" : isEmpty ? "Type a name, and its card appears here." : "The cards will follow once the problem is put right.";
  if (isRead || isEmpty) cards.show(state.version, state.drawn);
  for (const row of drawnProblems.keys()) if (!state.drawn.includes(row)) drawnProblems.delete(row);
  showProblems();
}

function showProblems() {
  const problems = [...state.problems, ...[...drawnProblems.values()].flat()];
  const onCells = problems.filter(({ cell }) => cell);
  table.showProblems(onCells);
  const items = problems
    .filter(({ cell }) => !cell)
    .map(({ text, isWarning }) => element("li", { className: isWarning ? "warning" : "error" }, text));
  const errors = onCells.filter(({ isWarning }) => !isWarning);
  if (errors.length) {
    const go = element("button", { className: "link" }, "Go to the first");
    go.addEventListener("click", () => table.boxAt(...errors[0].cell).focus());
    const words = `${counted(errors.length, "cell")} must be put right before you print. `;
    items.push(element("li", { className: "error" }, words, go));
  }
  byId("problems").replaceChildren(items.length ? element("ul", { className: "problems" }, ...items) : "");
}

// This looks at every card, so it waits until those in view are drawn.
async function countChanges() {
  if (countedAt === state.version) return;
  countedAt = state.version;
  try {
    const { version, changes } = await ask(addressOf("changes"));
    if (version !== state.version) return;
    cards.markChanged(changes?.rows ?? []);
    byId("changed").textContent = changes ? inWords(changes) : "";
    byId("only-changed").hidden = !(changes?.new || changes?.gone);
  } catch (error) {
    showRefusal(error, byId("problems"));
  }
}

function inWords(changes) {
  const has = (count) => `${counted(count, "card")} ${count === 1 ? "has" : "have"}`;
  if (changes.new) return `${has(changes.new)} changed since you last printed.`;
  return changes.gone ? `${has(changes.gone)} gone since you last printed.` : "All are as you last printed them.";
}

// Icons go where the caret was, or are all that a column of icons holds.
async function findIcons() {
  const words = byId("icon-words").value;
  const found = await ask(addressOf("icons", [["words", words]]));
  if (words === byId("icon-words").value) byId("icon-choices").replaceChildren(found);
}

function putIcon(name) {
  const { box, column } = table.current;
  if (state.roles[column] === "icon") box.value = name;
  else box.setRangeText(`:${name}:`, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.focus();
}

function withCell(work) {
  return () => {
    if (table.current && !table.current.box.readOnly) return work();
    const hint = element("p", { className: "fault warning" }, "Choose a cell of the table first.");
    return byId("drop-problems").replaceChildren(hint);
  };
}

byId("add-icon").addEventListener("click", withCell(() => {
  byId("icon-dialog").showModal();
  findIcons();
}));
byId("icon-words").addEventListener("input", findIcons);
byId("icon-choices").addEventListener("click", (event) => {
  const name = event.target.closest("[data-icon]")?.dataset.icon;
  if (!name) return;
  byId("icon-dialog").close();
  putIcon(name);
});
byId("remove-row").addEventListener("click", withCell(() => table.removeCurrentRow()));
byId("add-column").addEventListener("click", () => {
  byId("column-name").value = byId("column-dialog").returnValue = "";
  byId("column-dialog").showModal();
});
byId("column-dialog").addEventListener("close", ({ target }) => {
  if (target.returnValue) saver.post("edit", { action: "add-column", text: byId("column-name").value });
});
byId("open")?.addEventListener("click", () => saver.post("open"));

// The one chooser of files serves the cards and their back.
let isForBack = false;
byId("choose").addEventListener("click", () => (isForBack = false));
byId("own-back").addEventListener("click", () => {
  isForBack = true;
  byId("chosen").click();
});
takeDrops((body, target) => {
  const row = target ? Math.max(table.rowAt(target), cards.rowAt(target)) : table.current?.row;
  saver.flush();
  return saver.save(async () => {
    body.append("row", table.keyOf(row) ?? "");
    body.append("for", isForBack && !target ? "back" : "cards");
    const { said } = await ask(addressOf("drop"), body);
    if (said) byId("drop-problems").append(element("p", { className: "done" }, said));
  });
});

offerLooks(saver, () => table.current?.row ?? -1);
// Coming back from the page of printing, what was last printed is no longer the same.
addEventListener("pageshow", (event) => event.persisted && location.reload());
saver.watch();
