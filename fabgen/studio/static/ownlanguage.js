// A language of the user's own, which is kept as one upload and stands in the list of languages.

import { call } from "./api.js";
import { byId, setText } from "./dom.js";
import { onChosen } from "./files.js";
import { change, tell } from "./store.js";

const ownChoice = new Option("", "own");

/** @param {Page} page */
export function showOwnLanguage({ project }) {
  const upload = project.uploads.language;
  if (!upload) return ownChoice.remove();
  setText(ownChoice, `Your own: ${upload.name}`);
  if (!ownChoice.isConnected) byId("language").append(ownChoice);
  ownChoice.selected = true;
}

/** @param {Upload[]} files */
async function useLanguage(files) {
  const upload = await call("language", files);
  change(`choosing ${upload.name}`, (project) => {
    project.uploads.language = upload;
    delete project.options.language;
  });
  tell(`The language is now your own ${upload.name}.`);
}

onChosen("own-language", useLanguage, { title: "Your language" });
