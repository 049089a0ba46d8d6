// The project, kept in the browser so that a reload loses nothing.

const KEY = "fabgen-project-1";
const FORMAT = 2;
const fresh = () => ({ format: FORMAT, options: {}, uploads: {}, tablesByLanguage: {}, spelling: "", view: "", game: "bookworms" });

function stored() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY));
    // The first release stored no format. Its projects keep their look, so that later pieces match.
    return kept && !kept.format ? { ...kept, options: { ...kept.options, format: "1" } } : kept;
  } catch {
    return null;
  }
}

export const state = { ...fresh(), ...stored() };

// Each language keeps its own edits, so that looking at another loses none.
export const tables = () => (state.tablesByLanguage[`in ${state.options.language ?? "en"}`] ??= {});

export const project = () => structuredClone({ options: state.options, uploads: state.uploads, tables: tables() });

export function replace({ options = {}, uploads = {}, tables: edits = {} } = {}) {
  Object.assign(state, fresh(), { options, uploads });
  Object.assign(tables(), edits);
}

export function save() {
  try {
    localStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    throw new Error("This browser will not store the project, so a reload would lose it. Download the ZIP to keep it.");
  }
}
