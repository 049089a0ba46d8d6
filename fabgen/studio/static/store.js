// The one owner of the projects and of this tab's view. The exported functions are all the ways in which they change.

import { changed } from "./changes.js";
import { newProject } from "./project.js";
import * as storage from "./storage.js";

const MOST_UNDONE = 100;
const NOT_STORED = "This browser will not store the project, so a reload would lose it. Download its ZIP to keep it.";

/** @type {Map<string, Project>} */
const projects = new Map();
/** @type {{what: string, id: string, before: Project, isTyping: boolean}[]} */
let past = [];
/** @type {View} */
let view = { project: "first", job: "", step: "", picture: "", page: 1, game: "", ...storage.lastView() };
/** @type {Notice} */
let notice = { text: "" };

const current = () => /** @type {Project} */ (projects.get(view.project));

/** Nothing in it may be changed. */
export const state = () => ({ project: current(), view, notice, projects, undoable: past.at(-1)?.what });

/** Takes over what other tabs did. Undoing across that would overwrite their work. */
function catchUp() {
  for (const [id, project] of storage.news()) {
    if (project) projects.set(id, project);
    else if (id !== view.project) projects.delete(id);
    past = past.filter((step) => step.id !== id);
    if (id === view.project && notice.offer) notice = { text: "" };
  }
}

/** @param {string} id @param {Project} project */
function keep(id, project) {
  projects.set(id, project);
  if (!storage.write(id, project)) notice = { text: NOT_STORED };
  changed();
}

/** Returns the project as an undo would leave it. @param {string} what @param {string} id @param {boolean} isTyping */
function remember(what, id, isTyping = false) {
  const [before, last] = [projects.get(id), past.at(-1)];
  const goesOn = isTyping && last?.isTyping && last.what === what && last.id === id;
  if (before && !goesOn) past = [...past.slice(-MOST_UNDONE), { what, id, before, isTyping }];
  notice = { text: "" };
  return goesOn ? last.before : before;
}

/**
 * @param {string} what Names the change for the undo.
 * @param {(project: Project, start: Project) => void} edit Changes a copy. `start` is from before the typing began.
 * @param {{isTyping?: boolean, id?: string}} how Keystrokes in one field are undone together.
 */
export function change(what, edit, { isTyping = false, id = view.project } = {}) {
  catchUp();
  const project = structuredClone(projects.get(id));
  if (!project) return;
  edit(project, remember(what, id, isTyping) ?? project);
  keep(id, project);
}

/** Never writes a project. @param {Partial<View>} changes */
export function look(changes) {
  view = { ...view, ...changes };
  storage.keepView(view);
  changed();
}

/** @param {string} text @param {Notice["offer"]} [offer] */
export function tell(text, offer) {
  notice = { text, offer };
  changed();
}

/** @param {string} job */
export function begin(job) {
  catchUp();
  notice = { text: "" };
  keep(view.project, { ...current(), job });
  look({ job, step: "", picture: "", page: 1 });
}

/** @param {string} id */
export function switchTo(id) {
  if (notice.offer) notice = { text: "" };
  look({ project: id, job: projects.get(id)?.job ?? "", step: "", picture: "", page: 1 });
}

/** Beside the others, under a name of its own. @param {string} what @param {Project} project */
export function add(what, project) {
  catchUp();
  remember(what, view.project);
  const names = new Set([...projects.values()].map((each) => each.name));
  let name = project.name;
  for (let number = 2; names.has(name); number++) name = `${project.name} ${number}`;
  const id = crypto.randomUUID();
  keep(id, { ...project, name });
  switchTo(id);
}

export function remove() {
  catchUp();
  remember(`deleting ${current().name}`, view.project);
  projects.delete(view.project);
  storage.erase(view.project);
  showAny();
}

export function undo() {
  catchUp();
  const last = past.pop();
  if (!last) return changed();
  notice = { text: `Undone: ${last.what}.` };
  keep(last.id, last.before);
  if (last.id !== view.project) switchTo(last.id);
}

function showAny() {
  if (!projects.size) projects.set("first", newProject("My game"));
  switchTo([...projects.keys()][0]);
}

export function load() {
  catchUp();
  const id = crypto.randomUUID();
  const migrated = storage.migrate(id);
  if (migrated) {
    projects.set(id, migrated);
    switchTo(id);
  } else if (!projects.has(view.project)) {
    showAny();
  }
  addEventListener("storage", () => {
    catchUp();
    changed();
  });
  changed();
}
