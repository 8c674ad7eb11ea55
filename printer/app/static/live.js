// A screen that the app draws: sends each control's edit, and puts the new drawing in place.
// A control says what it does in `data-do`, and its other `data-` values are sent with it.
import { takeDrops } from "./dropping.js";
import { all, ask, byId, element, fromHtml, showRefusal } from "./page.js";
import { Saver, addressOf, formOf } from "./saving.js";

const AT_ONCE = 2;
let version = "";
let fetching = 0;

// Changes only what differs, so that the focus, the scrolling and the pictures stay.
function match(old, wanted) {
  const fresh = [...wanted.childNodes];
  for (const extra of [...old.childNodes].slice(fresh.length)) extra.remove();
  fresh.forEach((node, index) => {
    const own = old.childNodes[index];
    if (!own) old.append(node);
    else if (own.nodeName !== node.nodeName || own.id !== node.id) own.replaceWith(node);
    else if (node.nodeType === Node.ELEMENT_NODE) matchElement(own, node);
    else if (own.data !== node.data) own.data = node.data;
  });
}

function matchElement(own, node) {
  // A script fills these itself.
  if (own.hasAttribute("data-own")) return;
  const { value, checked } = node;
  for (const name of own.getAttributeNames()) {
    if (!node.hasAttribute(name) && !["open", "aria-busy"].includes(name)) own.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (own.getAttribute(name) !== value) own.setAttribute(name, value);
  }
  if (!own.dataset.fetch) match(own, node);
  if (!own.dataset.do || !own.matches("input, select, textarea")) return;
  // A file keeps no space at either end of a value, but someone who is typing needs it.
  if (own.value.trim() !== value.trim()) own.value = value;
  own.checked = checked;
}

// Fills each holder of pictures. One that is `data-once` does not follow the edits.
function fetchPictures() {
  for (const holder of all("[data-fetch]")) {
    const wanted = holder.dataset.fetch + ("once" in holder.dataset ? "" : `&version=${version}`);
    if (holder.fetched === wanted || holder.isBusy || fetching >= AT_ONCE) continue;
    fetchInto(holder, wanted);
  }
}

async function fetchInto(holder, address) {
  fetching++;
  Object.assign(holder, { fetched: address, isBusy: true, ariaBusy: "true" });
  try {
    match(holder, await ask(address));
  } catch (error) {
    showRefusal(error, holder);
  }
  fetching--;
  Object.assign(holder, { isBusy: false, ariaBusy: "false" });
  fetchPictures();
}

function filter() {
  const words = byId("filter")?.value.trim().toLowerCase() ?? "";
  for (const item of all("#filtered > *")) item.hidden = !item.textContent.toLowerCase().includes(words);
}

function follow({ open, said }) {
  if (open) setTimeout(() => location.assign(open));
  if (said) byId("drop-problems").append(element("p", { className: "done lines" }, said));
}

// `onState` is told of each new state, once it has been drawn.
export function live(onState = () => {}) {
  const saver = new Saver((state) => {
    version = state.version;
    const drawn = fromHtml(state.html);
    for (const region of [...drawn.children]) match(byId(region.id), region);
    // The page has one place for messages, which goes where the drawing wants it.
    if (byId("messages").parentNode !== byId("messages-here")) byId("messages-here").append(byId("messages"));
    filter();
    fetchPictures();
    onState(state);
  });
  const sender = (control, more) => async () => {
    const { do: action, ...values } = control.dataset;
    follow(await ask(addressOf(action), formOf({ ...values, ...more })));
  };
  const isTyped = (control) => control.matches("textarea, input:not([type])");
  const valueOf = (control) => (control.type === "checkbox" && !control.checked ? "" : control.value);
  const send = (control, more) => {
    saver.flush();
    return saver.save(sender(control, more));
  };

  document.addEventListener("input", ({ target }) => {
    if (target.id === "filter") filter();
    if (!target.dataset.do || !isTyped(target)) return;
    saver.typed(target, sender(target, { value: target.value, step: target.dataset.key }));
  });
  document.addEventListener("change", ({ target }) => {
    if (target.dataset.do && !isTyped(target)) send(target, { value: valueOf(target) });
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button[data-do]");
    if (button) send(button, {});
  });
  document.addEventListener("submit", (event) => {
    if (!event.target.dataset.do) return;
    event.preventDefault();
    send(event.target, Object.fromEntries(new FormData(event.target)));
    event.target.reset();
  });
  takeDrops((body) => saver.save(async () => follow(await ask(addressOf("drop"), body))));
  saver.watch();
  return saver;
}
