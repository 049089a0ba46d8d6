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

/**
 * Of the picked pieces, those that the chosen game has stay picked.
 * @param {string} what @param {{earlier: Upload | null, parts: string[]}} game @param {string} id
 */
function keep(what, { earlier, parts }, id) {
  /** @param {Project} project */
  const edit = (project) => {
    const lost = Object.fromEntries(Object.entries(project.lost).filter(([name]) => parts.includes(name)));
    Object.assign(project, { earlier, lost, recutOptions: {} });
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
byId("forget-earlier").onclick = () => keep("removing the ZIP", { earlier: null, parts: [] }, state().view.project);
