// A handout's screen. Its own part is the button that makes some words secret.
import { live } from "./live.js";
import { byId } from "./page.js";

live();

function asSecret(words, before, after) {
  const isWholeLines = /(^|\n)$/.test(before) && /^(\n|$)/.test(after);
  if (!isWholeLines && !words.includes("\n")) return `||${words}||`;
  // Its two marks must each have a line to themselves.
  return `${/(^|\n)$/.test(before) ? "" : "\n"}::: gm\n${words}\n:::${/^(\n|$)/.test(after) ? "" : "\n"}`;
}

document.addEventListener("click", ({ target }) => {
  if (target.id !== "make-secret") return;
  const box = byId("text");
  const chosen = box.value.slice(box.selectionStart, box.selectionEnd);
  const start = box.selectionStart + (chosen.length - chosen.trimStart().length);
  const end = start + chosen.trim().length;
  const secret = asSecret(chosen.trim() || "A secret", box.value.slice(0, start), box.value.slice(end));
  box.setRangeText(secret, start, end, "end");
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
});
