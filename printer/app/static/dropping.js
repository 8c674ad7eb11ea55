// Takes the files that are dropped anywhere on a screen, or chosen with its button.
import { Refusal, byId, showRefusal } from "./page.js";

const limits = JSON.parse(document.body.dataset.limits);
const MOST_FILES = 500;

// Each file of a dropped folder is named with the folders that it is in.
async function filesIn(entry) {
  if (entry.name.startsWith(".") || entry.name.startsWith("~$")) return [];
  if (entry.isFile) {
    const file = await new Promise((done, failed) => entry.file(done, failed));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = entry.createReader();
  const files = [];
  // A folder is read in batches, until one is empty.
  while (files.length <= MOST_FILES) {
    const batch = await new Promise((done, failed) => reader.readEntries(done, failed));
    if (!batch.length) break;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
  return files;
}

const named = (files) => [...files].map((file) => ({ name: file.name, file }));

async function dropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return named(transfer.files);
  return (await Promise.all(entries.map(filesIn))).flat();
}

// What is too large is refused before any of it is sent.
function bodyOf(files) {
  const megabytes = (bytes) => `${bytes / 1e6} MB`;
  const body = new FormData();
  let total = 0;
  for (const { name, file } of files) {
    const most = limits.each[name.toLowerCase().match(/\.[^./]*$/)?.[0]] ?? limits.each[""];
    if (file.size > most) throw Refusal.saying(`${name} is over ${megabytes(most)}. Use a smaller one.`);
    total += file.size;
    body.append("files", file, name);
  }
  if (total > limits.all || files.length > MOST_FILES) {
    const most = `${megabytes(limits.all)} or ${MOST_FILES} files`;
    throw Refusal.saying(`That is over ${most}. Drop fewer at a time.`);
  }
  return body;
}

// `send` is given the body of a request that holds the files, and whatever they were dropped on.
export function takeDrops(send) {
  async function take(files, target) {
    const said = byId("drop-problems");
    said.replaceChildren();
    try {
      await send(bodyOf(await files), target);
    } catch (error) {
      showRefusal(error, said);
    }
    if (said.firstChild) said.scrollIntoView({ block: "nearest" });
  }

  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dragging");
    take(dropped(event.dataTransfer), event.target);
  });
  const chosen = byId("chosen");
  document.addEventListener("click", (event) => {
    if (event.target.id === "choose") chosen.click();
  });
  chosen.addEventListener("change", async () => {
    await take(named(chosen.files));
    // Otherwise the same file could not be chosen again.
    chosen.value = "";
  });
}
