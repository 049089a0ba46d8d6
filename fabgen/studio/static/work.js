// Keeps the server's work in step with the project: a preview, any derivation, and then the checked files.

import { call, fileOf, pause, problemsOf, Refusal, runJob, send } from "./api.js";
import { changed } from "./changes.js";
import { save } from "./files.js";
import { tell } from "./store.js";
import { tasks } from "./tasks.js";
import { forLetters, without } from "./wishes.js";

const TYPING_PAUSE = 20;
const CHECK_PAUSE = 600;
const { preview, build, deriving, newSet, rating } = tasks;

/** @type {{owner: string, reply?: Preview}} */
let newest = { owner: "" };
/** A download that waits for its build. @type {{kind: string, file?: string, isSecondTry?: boolean} | undefined} */
let wanted;
// Only a build times the styles, and a sheet's layout follows the style.
let builtStyle = "filled";

/**
 * Each bad value is set aside, so that the others show, and so that there is still a picture.
 * @param {string} path @param {Wish} wish @param {AbortSignal} signal @param {Problem[]} problems
 * @returns {Promise<{reply?: Preview, problems: Problem[]}>}
 */
async function previewOf(path, wish, signal, problems = []) {
  try {
    return { reply: { ...(await call(path, wish, signal)), wish }, problems };
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 422) throw error;
    const groups = problems.map((each) => each.key.split(".")[0]);
    const found = [...problems, ...error.problems.filter((each) => !groups.includes(each.key.split(".")[0]))];
    const rest = without(wish, error.problems);
    const isStuck = JSON.stringify(rest) === JSON.stringify(without(wish, []));
    return isStuck ? { problems: found } : previewOf(path, rest, signal, found);
  }
}

/** @param {Order} order @param {View} view */
function followPreview({ route, wish }, view) {
  const style = view.picture.includes("/sheet") ? builtStyle : "filled";
  const query = { view: view.picture, page: `${view.page}`, style, in_order: `${view.ordered === view.picture}` };
  const path = `${route}?${new URLSearchParams(query)}`;
  const owner = `${view.project} ${view.job} ${route}`;
  preview.follow([owner, path, wish, deriving.status === "done"]);
  if (route) preview.start((signal) => pause(TYPING_PAUSE, signal).then(() => previewOf(path, wish, signal)));
  const reply = preview.result?.reply;
  if (reply && !reply.needs_deriving) newest = { owner, reply };
  if (newest.owner !== owner) newest = { owner };
}

/** A derivation outlives every change that has nothing to do with the letters. @param {Wish} wish */
function followLetters(wish) {
  const { tables = {} } = wish;
  deriving.follow([forLetters(wish), Object.keys(tables)]);
  if (newSet.follow(forLetters(wish)))
    tell("The new set was not finished: the choices that decide the letters changed.");
}

/** @param {Order} order @param {View} view @returns {Pick<Page, "problems" | "preview" | "built">} */
export function advance(order, view) {
  const { wish, kind, route, needs } = order;
  followLetters(wish);
  followPreview(order, view);
  const { reply, problems = [] } = preview.result ?? {};
  if (!problems.length && (reply?.needs_deriving || rating.result?.needs_deriving)) {
    deriving.start((signal, onProgress) =>
      runJob("derive", { ...forLetters(wish), tables: wish.tables }, signal, onProgress),
    );
  }
  const whole = { ...wish, ...order.more };
  build.follow([kind, whole]);
  if (!order.hasNoFiles && !needs.length && !problems.length && (!route || (reply && !reply.needs_deriving))) {
    build.start((signal) => pause(CHECK_PAUSE, signal).then(() => runJob(kind, whole, signal)));
  }
  if (build.result?.lettering && build.result.lettering !== builtStyle) {
    builtStyle = build.result.lettering;
    changed();
  }
  const failures = [preview, deriving, newSet, build].flatMap((task) => (task.error ? problemsOf(task.error) : []));
  const found = [...needs, ...problems, ...failures];
  if (found.length || wanted?.kind !== kind || deriving.status === "cancelled") wanted = undefined;
  return { problems: found, preview: newest.reply, built: build.result };
}

export const isDownloadWaiting = () => !!wanted;

/** It is saved as soon as its build has passed. @param {Order} order @param {string} [file] */
export function download(order, file) {
  wanted = { kind: order.kind, file };
  changed();
}

/** @param {Page} page */
export async function deliver({ built, project }) {
  if (!wanted || !built) return;
  const { kind, file, isSecondTry } = wanted;
  wanted = undefined;
  try {
    const blob = await (await send(fileOf(built.job, file))).blob();
    save(blob, file?.split("/").at(-1) ?? `${project.name}${kind === "build" ? "" : ` ${kind}`}.zip`);
  } catch (error) {
    // The server keeps only its last few builds, and none across a restart.
    const isGone = error instanceof Refusal && error.status === 404 && !isSecondTry;
    if (isGone) wanted = { kind, file, isSecondTry: true };
    if (build.result === built) build.end(isGone ? "idle" : "failed", isGone ? {} : { error });
  }
}

const stopped = () => Object.values(tasks).filter((task) => ["failed", "cancelled"].includes(task.status));

export const canRetry = () => stopped().length > 0;

export function retry() {
  for (const task of stopped()) task.end("idle");
}
