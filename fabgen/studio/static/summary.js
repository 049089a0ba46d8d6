// What will be downloaded, whether it has passed its check, and what stands in the way.

import { byId, control, fill, make, setText, setup, showNotes } from "./dom.js";
import { goTo, stepWith } from "./steps.js";
import { tasks } from "./tasks.js";
import { canRetry, download, isDownloadWaiting, retry } from "./work.js";

const derivation = () => [tasks.deriving, tasks.newSet].find((task) => task.status === "running");

/** @param {Page} page */
function verdictOn({ built, problems, order }) {
  if (problems.length) return problems.length > order.needs.length ? "Not checked" : "Waiting for you";
  if (built) return "Passed";
  if (tasks.deriving.status === "cancelled") return "No letters yet";
  return tasks.deriving.status === "running" ? "Waiting for the letters" : "Checking…";
}

/** @param {Page} page */
function showProblems(page) {
  const problems = page.problems.map((each) => ({
    ...each,
    step: stepWith(page, each.key),
    isNeed: page.order.needs.includes(each),
  }));
  fill(byId("problems"), problems, ({ key, message, step, isNeed }) => {
    const label = setup.fields[key]?.label ?? (key.endsWith(".file") ? "Letters" : "");
    const text = label ? `${label}: ${message}` : message;
    const link = step
      ? [" ", make("button", { type: "button", className: "reset", onclick: () => goTo(step, key) }, "Go there")]
      : [];
    return make("li", { className: isNeed ? "error need" : "error" }, text, ...link);
  });
}

/** @param {Page} page */
export function showSummary(page) {
  const { job, order, built, preview, problems } = page;
  const isWaiting = !!problems.length || !!tasks.preview.result?.reply?.needs_deriving;
  fill(byId("facts"), job.facts(isWaiting ? { ...page, preview: undefined } : page), ([title, value]) =>
    make("div", {}, make("dt", {}, title), make("dd", {}, value ?? (isWaiting ? "–" : "…"))),
  );
  byId("take").classList.toggle("no-files", !!order.hasNoFiles);
  const verdict = verdictOn(page);
  setText(byId("check"), verdict);
  byId("check").className = verdict === "Passed" ? "passed" : "";

  const { title, file } = job.download(page);
  setText(byId("download"), isDownloadWaiting() ? "Checking first…" : title);
  for (const id of ["download", "download-all"])
    control(id).disabled = !!problems.length || tasks.deriving.status === "cancelled";
  byId("download").onclick = () => download(order, file);
  byId("download-all").onclick = () => download(order);
  byId("download-all").hidden = !file || order.kind === "hunt";
  byId("retry").hidden = !canRetry();

  const running = derivation();
  byId("deriving").hidden = !running;
  setText(byId("task"), running?.progress.task ?? "");
  byId("progress").setAttribute("value", `${running?.progress.done ?? 0}`);

  showProblems(page);
  const notes = [...new Set([...(preview?.notes ?? []), ...(built?.notes ?? [])])];
  const general = notes.filter((note) => !preview?.list_notes?.includes(note));
  if (order.kind === "hunt" || isWaiting) showNotes("remarks", []);
  else showNotes("remarks", general, built?.warnings ?? preview?.warnings);
}

byId("retry").onclick = retry;
byId("cancel").onclick = () => derivation()?.end("cancelled");
