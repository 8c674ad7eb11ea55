// An event's screen. Its own part is the table of the schedule, or of the sign-ups.
import { live } from "./live.js";
import { all, byId } from "./page.js";
import { addressOf } from "./saving.js";
import { Table } from "./table.js";

let table = null;

function menuFor(column) {
  const menu = byId("uses").cloneNode(true);
  Object.assign(menu, { id: "", hidden: false, ariaLabel: `What ${column} is` });
  Object.assign(menu.dataset, { do: "column", column });
  return menu;
}

const saver = live((state) => {
  if (!state.table) return;
  table ??= new Table(byId("table"), saver, { address: addressOf("edit"), heading: menuFor });
  table.show(state.table);
  all("#table thead select").forEach((menu, column) => (menu.value = state.uses[column]));
});

document.addEventListener("click", ({ target }) => {
  if (target.id === "remove-row") table?.removeCurrentRow();
});
