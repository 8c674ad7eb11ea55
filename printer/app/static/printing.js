// The page of printing: starts its job, follows it, and shows what came of it.
import { ask, byId, showRefusal } from "./page.js";

let job = null;
// The job whose files are on offer.
let made = null;
let isCancelled = false;

function cancel() {
  isCancelled = true;
  // A beacon is sent even as the page closes.
  if (job) navigator.sendBeacon(`${job}/cancel`);
}

async function make() {
  isCancelled = false;
  byId("working").hidden = false;
  byId("progress").removeAttribute("value");
  byId("printed").replaceChildren();
  try {
    ({ job } = await ask(location.href, new FormData()));
    if (isCancelled) cancel();
    for (let news = {}; !news.ended; ) {
      news = await ask(job);
      if (news.progress) byId("progress").value = news.progress;
    }
    byId("printed").replaceChildren(await ask(`${job}/result`));
    made = job;
    byId("said").textContent = byId("outcome").textContent;
    const then = new URLSearchParams({ then: location.pathname + location.search });
    if (byId("settings")) byId("settings").search = then;
  } catch (error) {
    showRefusal(error, byId("printed"));
  }
  job = null;
  byId("working").hidden = true;
}

// The choices go into the address, beside the order, so that it can be loaded again.
async function choose(form) {
  const address = new URL(location.href);
  const focused = document.activeElement.name;
  for (const { name } of form.elements) address.searchParams.delete(name);
  for (const [name, value] of new FormData(form)) if (value) address.searchParams.set(name, value);
  history.replaceState(null, "", address);
  await make();
  byId("choices")?.elements[focused]?.focus();
}

// No PDF stays on offer that differs from what the choices say.
byId("printed").addEventListener("change", (event) => choose(event.target.form));
byId("printed").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!job && event.target.isConnected) choose(event.target);
});
// A later reprint starts from the files that were last taken.
byId("printed").addEventListener("click", (event) => {
  if (event.target.closest("a[download]")) navigator.sendBeacon(`${made}/taken`);
});
byId("cancel").addEventListener("click", cancel);
addEventListener("pagehide", cancel);
addEventListener("pageshow", make);
