// The list of events, where spreadsheets start a new one. Anything else opens as it would anywhere.
import { takeDrops } from "./dropping.js";
import { ask } from "./page.js";

takeDrops(async (body) => {
  const hasItsOwnFile = body.getAll("files").some((file) => /\.ya?ml$/i.test(file.name));
  location.assign((await ask(hasItsOwnFile ? "/files" : "/events/new", body)).open);
});
