// The fields of the options, and the errors beside them.

import { all, byId, control, setText, setup } from "./dom.js";
import { onChosen, textOf } from "./files.js";
import { defaultOf, keysOfTheMachine } from "./project.js";
import { change, tell } from "./store.js";

/** @param {Page} page @param {string} key */
export const isSet = ({ project, job }, key) =>
  key in project[job.scope] || (job.scope === "options" && key in project.uploads);

/** @param {Page} page @param {string} key */
export function inForce({ project, job, preview }, key) {
  // Lost pieces follow the earlier build, and not the defaults.
  const usual = job.scope === "options" ? defaultOf(project, key) : (preview?.auto[key] ?? "");
  return project[job.scope][key] ?? usual;
}

/** @param {Page} page @param {string} key @param {string} value */
export function setOption({ project, job }, key, value) {
  const { label, control: kind } = setup.fields[key];
  const outdated = key === "machine.name" ? keysOfTheMachine(project[job.scope]) : [];
  const isUsual = value === "" || (job.scope === "options" && kind !== "text" && value === defaultOf(project, key));
  /** @param {Project} copy */
  const edit = (copy) => {
    for (const each of [key, ...outdated]) delete copy[job.scope][each];
    if (!isUsual) copy[job.scope][key] = value;
  };
  change(`the change of ${label}`, edit, { isTyping: kind === "text" });
  const labels = new Intl.ListFormat("en-GB").format(outdated.map((each) => setup.fields[each].label));
  if (labels) tell(`What you had set for the other machine is cleared: ${labels}. Undo brings it back.`);
}

/** @param {Page} page @param {string} what @param {string[]} keys */
export function reset({ job }, what, keys) {
  change(`resetting ${what}`, (project) => {
    const options = project[job.scope];
    for (const key of [...keys, ...(keys.includes("machine.name") ? keysOfTheMachine(options) : [])]) {
      delete options[key];
      delete project.uploads[key];
    }
  });
}

/** @param {Page} page @param {string} key */
function showSelect(page, key) {
  const select = /** @type {HTMLSelectElement} */ (byId(key));
  const { choices } = setup.fields[key];
  const [value, auto] = [inForce(page, key), page.preview?.auto[key]];
  if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
  if (choices[""] === "Auto") setText(select.options[0], auto && !value ? `Auto: ${choices[auto] ?? auto}` : "Auto");
  select.value = value;
}

/** @param {Page} page @param {string} key */
function showField(page, key) {
  const [input, { control: kind }] = [control(key), setup.fields[key]];
  const typed = page.project[page.job.scope][key] ?? "";
  byId(`${key}-reset`).hidden = !isSet(page, key);
  if (kind === "file") setText(byId(`${key}-name`), page.project.uploads[key]?.name ?? "");
  if (kind === "select") showSelect(page, key);
  if (kind === "checkbox") input.checked = /^(true|yes|on|1)$/i.test(inForce(page, key));
  if (kind === "text") {
    if (input.value.trim() !== typed) input.value = typed;
    const auto = typed ? undefined : page.preview?.auto[key];
    input.placeholder = auto ? `auto: ${auto}` : defaultOf(page.project, key);
  }
}

/** @param {Page} page */
export function showForm(page) {
  for (const key of Object.keys(setup.fields)) showField(page, key);
  for (const node of all("[data-for]")) {
    const keys = node.dataset.for?.split(" ") ?? [];
    const problem = page.problems.find((each) => keys.includes(each.key));
    const isNeed = !!problem && page.order.needs.includes(problem);
    // A row of the letters is marked, so its number would only confuse.
    setText(node, keys.length > 1 ? (problem?.message.replace(/^row \d+: /, "") ?? "") : (problem?.message ?? ""));
    node.classList.toggle("need", isNeed);
    const input = document.getElementById(keys[0]);
    if (input) input.ariaInvalid = problem && !isNeed ? "true" : null;
  }
}

/** @param {string} key @param {Upload} upload */
function keepUpload(key, upload) {
  change(`choosing ${upload.name}`, (project) => {
    project.uploads[key] = upload;
    if (key === "words.file") project.spelling = textOf(upload) || project.spelling;
  });
}

/** @param {() => Page} now */
export function wireForm(now) {
  for (const [key, field] of Object.entries(setup.fields)) {
    const input = control(key);
    if (field.control === "file") onChosen(key, ([upload]) => keepUpload(key, upload));
    else
      input.oninput = () =>
        setOption(now(), key, field.control === "checkbox" ? `${input.checked}` : input.value.trim());
    byId(`${key}-reset`).onclick = () => {
      reset(now(), field.label, [key]);
      input.focus();
    };
  }
}
