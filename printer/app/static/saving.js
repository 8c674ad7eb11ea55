// Saves a screen's edits one at a time, and keeps what it shows in step with its files.
import { ask, byId, showRefusal } from "./page.js";

const GLANCE = 1000;

export function formOf(values) {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) body.append(name, value);
  return body;
}

// The address of one of a screen's own requests, which are all about the file that it is of.
export function addressOf(action, query = []) {
  const search = new URLSearchParams([...new URLSearchParams(location.search), ...query]);
  return `${location.pathname}/${action}?${search}`;
}

export class Saver {
  #queue = Promise.resolve();
  // What is being typed and has not been sent, by its box.
  #typing = new Map();
  #unsaved = 0;
  #edits = 0;
  #version = "";
  #show;

  // `show` is given the screen's state whenever that has changed.
  constructor(show) {
    this.#show = show;
    byId("undo").addEventListener("click", () => {
      if (byId("undo").ariaDisabled !== "true") this.post("undo");
    });
    // A page of printing must have every edit, so a link waits for them.
    document.addEventListener("click", async (event) => {
      const link = event.target.closest("a[href]");
      if (!link || !this.#isBusy()) return;
      event.preventDefault();
      await this.flush();
      if (!byId("drop-problems").querySelector(".error")) location.assign(link.href);
    });
    addEventListener("beforeunload", (event) => this.#isBusy() && event.preventDefault());
  }

  // Looks at the files now and then, since another program may change them.
  async watch() {
    for (;;) {
      if (!document.hidden) await this.refresh();
      await new Promise((done) => setTimeout(done, GLANCE));
    }
  }

  #isBusy() {
    return this.#unsaved > 0 || this.#typing.size > 0;
  }

  // Does `work` after the edits before it.
  save(work) {
    this.#unsaved++;
    this.#edits++;
    byId("saved").textContent = "Saving…";
    this.#queue = this.#queue.then(async () => {
      try {
        byId("drop-problems").replaceChildren();
        await work();
        byId("saved").textContent = "Saved.";
      } catch (error) {
        byId("saved").textContent = "Not saved.";
        this.#version = "";
        showRefusal(error, byId("drop-problems"));
        byId("drop-problems").scrollIntoView({ block: "nearest" });
      } finally {
        this.#unsaved--;
      }
      this.refresh();
    });
    return this.#queue;
  }

  post(action, values = {}) {
    this.flush();
    return this.save(() => ask(addressOf(action), formOf(values)));
  }

  // The same as `save`, once the typing in a box has paused.
  typed(box, work) {
    clearTimeout(this.#typing.get(box)?.timer);
    const send = () => {
      this.#typing.delete(box);
      this.save(work);
    };
    this.#edits++;
    this.#typing.set(box, { send, timer: setTimeout(send, 300) });
  }

  flush() {
    for (const { send, timer } of [...this.#typing.values()]) {
      clearTimeout(timer);
      send();
    }
    return this.#queue;
  }

  async refresh() {
    if (this.#isBusy()) return;
    const edits = this.#edits;
    try {
      const state = await ask(addressOf("state", [["known", this.#version]]));
      // An answer that an edit has overtaken would put old text back.
      if (edits !== this.#edits || !state.version || state.version === this.#version) return;
      this.#version = state.version;
      byId("undo").ariaDisabled = String(!state.canUndo);
      this.#show(state);
    } catch (error) {
      this.#version = "";
      showRefusal(error, byId("problems"));
    }
  }
}
