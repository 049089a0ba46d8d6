// Games in the browser's storage. A project has one that is played and one that is watched.

import { ifPossible } from "../storage.js";
import { forLetters, only } from "../wishes.js";

const PREFIX = "fabgen-game-1:";
const OPEN = "fabgen-open-game";

/** @param {string} project @param {boolean} isWatched */
export const slotOf = (project, isWatched) => `${PREFIX}${project}${isWatched ? ":watched" : ""}`;

/** @param {string} slot @returns {SavedGame | undefined} */
export const readGame = (slot) => ifPossible(() => JSON.parse(localStorage.getItem(slot) ?? ""));

/** False if it could not be stored. @param {string} slot @param {SavedGame} game */
export const writeGame = (slot, game) =>
  !!ifPossible(() => {
    localStorage.setItem(slot, JSON.stringify(game));
    return true;
  });

/** The slot of the game that fills this tab, to which a reload returns. */
export const openSlot = () => ifPossible(() => sessionStorage.getItem(OPEN)) ?? "";

/** @param {string} slot */
export const keepOpenSlot = (slot) => ifPossible(() => sessionStorage.setItem(OPEN, slot));

/** A number that changes with the choices on which a game's moves depend. @param {Wish} wish @param {string} game */
export function fingerprintOf(wish, game) {
  const { options, uploads } = forLetters(wish);
  const rules = only(wish.options, (key) => key.startsWith("rules."));
  const text = JSON.stringify([{ ...options, games: game }, uploads, wish.tables?.[game], rules]);
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}
