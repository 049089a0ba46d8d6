// The earlier game that lost pieces and word hunts are made for.

import { call } from "./api.js";
import { byId, setText } from "./dom.js";
import { LARGEST_ZIP, onChosen } from "./files.js";
import { change, state } from "./store.js";

/** @param {Project} project */
export function showEarlier({ earlier }) {
  byId("forget-earlier").hidden = !earlier;
  setText(byId("forget-earlier"), `Remove ${earlier?.name}`);
}

/** Another game has other pieces. @param {string} what @param {Upload | null} earlier @param {string} id */
function keep(what, earlier, id) {
  /** @param {Project} project */
  const edit = (project) => {
    Object.assign(project, { earlier, lost: {}, recutOptions: {} });
    project.shelves.recutOptions = [];
  };
  change(what, edit, { id });
}

/** @param {Upload[]} files */
async function open([zip]) {
  const id = state().view.project;
  keep(`opening ${zip.name}`, await call("earlier", zip), id);
}

onChosen("earlier", open, { mostBytes: LARGEST_ZIP });
byId("forget-earlier").onclick = () => keep("removing the ZIP", null, state().view.project);
