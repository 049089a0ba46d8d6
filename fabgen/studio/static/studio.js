// Joins the form, the preview, the letters and the jobs.

import { asUpload, call, newestOnly, pause, runJob } from "./api.js";
import * as faces from "./faces.js";
import { project, replace, save, state, tables } from "./store.js";
import * as viewer from "./viewer.js";

const $ = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const [nextChange, nextPicture, nextRating, nextDerivation] = [newestOnly(), newestOnly(), newestOnly(), newestOnly()];
const kinds = JSON.parse(document.body.dataset.kinds);
const tableKey = (kind) => `${kind?.pieces}.file`;
const TYPING_PAUSE = 60;
const CHECK_PAUSE = 600;
let preview, checked, notice;
let builtStyle = "filled";

function showError(error) {
  if (error.name === "AbortError") return;
  const isTable = Object.values(kinds).some((kind) => error.key === tableKey(kind));
  const beside = isTable ? $("table-error") : error.key && $(`${error.key}-error`);
  const general = beside ? "The last good preview stays until the marked field is put right." : error.message;
  $("general-error").textContent = error.key && !beside ? `${error.key}: ${general}` : general;
  if (!beside) return;
  const isOnShow = error.key === tableKey(kinds[state.game]);
  const row = isOnShow && error.message.match(/^row (\d+): /);
  if (row) faces.mark(Number(row[1]));
  beside.textContent = row ? error.message.slice(row[0].length) : error.message;
  if ($(error.key)) $(error.key).ariaInvalid = "true";
  for (let fold = beside.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function clearErrors() {
  for (const node of all(".error")) node.textContent = "";
  for (const node of all("[aria-invalid]")) node.ariaInvalid = null;
}

const reporting = (work) => (event) => Promise.resolve(event).then(work).catch(showError);

function showForm() {
  for (const control of all("[data-option]")) {
    const value = state.options[control.id] ?? (control.type === "text" ? "" : control.dataset.default);
    if (control.type === "checkbox") control.checked = /^(true|yes|on|1)$/i.test(value);
    else if (control.type === "text") control.value = value;
    else {
      if (![...control.options].some((option) => option.value === value)) control.add(new Option(value, value));
      control.value = value;
    }
  }
  for (const button of all("[data-forget]")) {
    const upload = state.uploads[button.dataset.forget];
    Object.assign(button, { hidden: !upload, textContent: `Remove ${upload?.name}` });
  }
  $("spelling").value = state.spelling;
}

function showChoices(select, titles, chosen) {
  const options = Object.entries(titles).map(([value, title]) => new Option(title, value));
  if (String(options.map((each) => each.value)) !== String([...select.options].map((each) => each.value))) {
    select.replaceChildren(...options);
  }
  select.value = chosen;
}

function showRemarks(warnings) {
  const item = (className) => (textContent) => Object.assign(document.createElement("li"), { className, textContent });
  const alerts = notice ? [notice, ...warnings] : warnings;
  $("remarks").replaceChildren(...alerts.map(item("warning")), ...preview.notes.map(item("")));
}

function showLetters() {
  const table = tables()[state.game] ?? preview?.letters[state.game];
  if (table) faces.show(kinds[state.game], table);
  $("restore").disabled = !tables()[state.game];
}

function showAuto(control, text) {
  const choice = control.querySelector("option[value='']");
  if (choice) choice.textContent = text;
  else control.placeholder = text;
}

// False if the letters must be derived first.
async function drawPicture() {
  const query = new URLSearchParams({ view: state.view, style: builtStyle });
  const reply = await call(`preview?${query}`, { body: project(), signal: nextPicture() });
  if (reply.needs_deriving) return false;
  preview = reply;
  viewer.show(preview);
  const games = Object.keys(preview.letters);
  if (!games.includes(state.game)) state.game = games[0];
  showChoices($("view"), preview.views, preview.view);
  showChoices($("game"), Object.fromEntries(games.map((game) => [game, preview.views[game]])), state.game);
  for (const [key, value] of Object.entries(preview.auto)) showAuto($(key), `auto: ${value}`);
  $("sheets").textContent = preview.sheets;
  $("program").textContent = preview.program;
  $("formats").textContent = preview.formats.join(", ");
  showRemarks(preview.warnings);
  showLetters();
  return true;
}

// The server's template has escaped every face in this.
async function rate() {
  $("rating").ariaBusy = "true";
  const reply = await call(`rating/${state.game}`, { body: project(), signal: nextRating() });
  if (reply.needs_deriving) return derive(project()).then(rate);
  Object.assign($("rating"), { innerHTML: reply.html, ariaBusy: "false" });
}

async function derive(candidate) {
  const signal = nextDerivation();
  const showProgress = ({ task, done }) => {
    $("task").textContent = task;
    $("progress").value = done;
  };
  showProgress({ task: "Getting ready", done: 0 });
  $("deriving").hidden = false;
  try {
    await runJob("derive", candidate, signal, showProgress);
  } finally {
    if (!signal.aborted) $("deriving").hidden = true;
  }
}

function stopDeriving() {
  nextDerivation();
  $("deriving").hidden = true;
}

function showCheck(text, time = "…") {
  Object.assign($("check"), { textContent: text, className: text === "Passed" ? "passed" : "" });
  $("time").textContent = time;
}

async function bringUpToDate(signal, delay) {
  await pause(delay);
  signal.throwIfAborted();
  if (!(await drawPicture())) {
    showCheck("Waiting for the letters");
    await derive(project());
    await drawPicture();
  }
  await Promise.all([rate(), pause(CHECK_PAUSE)]);
  const build = await runJob("build", project(), signal);
  // Only a build times the styles, and a sheet's layout follows the style.
  const isStale = preview.sheet && build.lettering !== builtStyle;
  builtStyle = build.lettering;
  if (isStale) await drawPicture();
  showCheck("Passed", `about ${build.time}, with ${build.lettering} letters`);
  showRemarks(build.warnings);
  return build.job;
}

function changed(delay = 0) {
  const signal = nextChange();
  nextPicture();
  nextRating();
  stopDeriving();
  clearErrors();
  showCheck("Checking…");
  $("resume").hidden = true;
  $("download").disabled = false;
  checked = bringUpToDate(signal, delay).catch((error) => {
    if (signal.aborted) return;
    showError(error);
    showCheck("Not checked", "–");
    $("rating").ariaBusy = "false";
    $("download").disabled = true;
    $("resume").hidden = error.name !== "AbortError";
  });
  reporting(save)();
}

// Another view or game needs no new check, unless one is waiting for the reply that this would abort.
async function lookAgain(draw) {
  save();
  if ($("check").textContent === "Passed") await draw();
  else changed();
}

function chosenFiles(input) {
  const files = [...input.files];
  input.value = "";
  return files;
}

async function keepUpload(key, file) {
  const most = Number(document.body.dataset.mostBytes);
  if (file.size > most) {
    const message = `${file.name} is larger than the studio's limit of ${most / 2 ** 20} MB. Use the command line for it.`;
    throw Object.assign(new Error(message), { key });
  }
  state.uploads[key] = await asUpload(file);
  showForm();
  changed();
}

for (const control of all("[data-option]")) {
  control.oninput = () => {
    const value = control.type === "checkbox" ? String(control.checked) : control.value.trim();
    if (value === "" || value === control.dataset.default) delete state.options[control.id];
    else state.options[control.id] = value;
    changed(control.type === "text" ? TYPING_PAUSE : 0);
  };
}
for (const input of all("[data-upload]")) {
  input.onchange = reporting(() => Promise.all(chosenFiles(input).map((file) => keepUpload(input.id, file))));
}
for (const button of all("[data-picks]")) button.onclick = () => $(button.dataset.picks).click();
for (const button of all("[data-forget]")) {
  button.onclick = () => {
    delete state.uploads[button.dataset.forget];
    showForm();
    changed();
  };
}

$("view").onchange = reporting(() => {
  state.view = $("view").value;
  return lookAgain(drawPicture);
});
$("game").onchange = reporting(() => {
  state.game = $("game").value;
  showLetters();
  return lookAgain(rate);
});

function setTable(rows, delay) {
  if (rows) tables()[state.game] = rows;
  else delete tables()[state.game];
  $("restore").disabled = !rows;
  changed(delay);
}
faces.onEdit((rows) => setTable(rows, TYPING_PAUSE));
$("add").onclick = faces.add;
$("restore").onclick = () => setTable(null);
$("table").onchange = reporting(async () => {
  for (const file of chosenFiles($("table"))) {
    const body = { project: project(), upload: await asUpload(file) };
    await call(`table/${state.game}`, { body }).then(setTable, (error) => {
      $("table-error").textContent = `${file.name}: ${error.message}`;
    });
  }
});
// The project changes only once the new set is there, so cancelling costs no edit.
$("derive").onclick = reporting(async () => {
  const [candidate, game] = [project(), state.game];
  candidate.options.seed = String((Number(state.options.seed) || 1) + 1);
  delete candidate.tables[game];
  await derive(candidate);
  state.options.seed = candidate.options.seed;
  delete tables()[game];
  showForm();
  changed();
});
$("cancel").onclick = stopDeriving;
$("resume").onclick = () => changed();
$("spelling").oninput = reporting(() => {
  state.spelling = $("spelling").value;
  save();
});
$("use-words").onclick = reporting(() => keepUpload("words.file", new File([state.spelling], "the pasted list")));

$("download").onclick = reporting(async () => {
  let awaited, job;
  $("download").textContent = "Checking first…";
  while (awaited !== checked) job = await (awaited = checked);
  $("download").textContent = "Download the ZIP";
  if (job) Object.assign(document.createElement("a"), { href: `/api/jobs/${job}/download`, download: "" }).click();
});
$("open").onchange = reporting(async () => {
  const files = chosenFiles($("open"));
  if (!files.length) return;
  const opened = await call("open", { body: await Promise.all(files.map(asUpload)) });
  replace(opened);
  notice = opened.notice;
  showForm();
  changed();
});
$("reset").onclick = () => {
  if (!confirm("Forget all choices and edits?")) return;
  replace();
  notice = "";
  showForm();
  changed();
};

showForm();
showLetters();
changed();
