// The screen on which a game is played: the scene, the scores, the buttons and the story.

import { changed } from "../changes.js";
import { byId, fill, make, setText, setup } from "../dom.js";
import { keepOpenSlot } from "./saved.js";
import { clearScene, focusScene, showScene, wireScene } from "./scene.js";
import { Sitting } from "./sitting.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("game-screen"));
/** @type {Sitting} */
let sitting;

export const isPlaying = () => dialog.open;

/** @param {string} slot @param {SavedGame} saved @param {Wish} wish */
export async function sitDown(slot, saved, wish) {
  sitting = new Sitting(slot, saved, wish, draw);
  keepOpenSlot(slot);
  clearScene();
  dialog.showModal();
  await sitting.ask();
  focusScene();
}

function leave() {
  sitting.stop();
  keepOpenSlot("");
  dialog.close();
  changed();
}

/** A button that is off keeps the focus, which a disabled one would drop. @param {string} id @param {boolean} isOn */
function enable(id, isOn) {
  byId(id).ariaDisabled = `${!isOn}`;
}

function showStandings() {
  const { position, saved, art = {} } = sitting;
  const rows = (position?.standings ?? []).map((standing, player) => ({
    ...standing,
    name: saved.seats[player].name,
    hasTurn: player === position?.player && !position.is_over,
  }));
  fill(byId("standings"), rows, ({ name, score, detail, art: pawn, hasTurn }) =>
    make(
      "li",
      { ariaCurrent: hasTurn ? "true" : null },
      pawn ? make("img", { src: art[pawn].url, alt: "" }) : "",
      make("bdi", {}, name),
      make("small", {}, detail),
      make("strong", {}, `${score}`),
    ),
  );
}

function showWordSoFar() {
  const { position, pickedSpots, art = {} } = sitting;
  byId("spelt").dir = position?.is_right_to_left ? "rtl" : "ltr";
  byId("spelt").hidden = !position || position.is_over;
  fill(byId("spelt"), pickedSpots, (spot) => make("img", { src: art[spot.art].url, alt: spot.label }));
  byId("joined").hidden = byId("spelt").hidden || !position?.joins_letters;
  setText(byId("joined"), sitting.joinedWord());
}

function showButtons() {
  const { position, isPersonsTurn, isWatched } = sitting;
  const [wasAsking, isAsking] = [!byId("table-vote").hidden, !!position?.question];
  byId("table-vote").hidden = !isAsking;
  byId("turn-buttons").hidden = isWatched || !position || position.is_over;
  if (isAsking && !wasAsking) byId("disagree").focus();
  if (wasAsking && !isAsking) focusScene();
  enable("take-word", isPersonsTurn && sitting.picked.length > 0);
  enable("pass", isPersonsTurn);
  enable("hint", isPersonsTurn);
  enable("take-back", sitting.canUndo);
  byId("pause").hidden = !isWatched || !position || position.is_over;
  setText(byId("pause"), sitting.isPaused ? "Go on" : "Pause");
  byId("game-retry").hidden = !sitting.hasFailed;
}

function taskInWords() {
  const { position, saved, hasFailed } = sitting;
  if (!position) return hasFailed ? "" : "Setting the table…";
  return position.computers_move ? `It is ${saved.seats[position.player].name}'s turn.` : position.task;
}

function draw() {
  const { position, art, picked, saved } = sitting;
  const story = position?.story ?? [];
  dialog.ariaBusy = `${sitting.isWaiting}`;
  setText(byId("game-title"), setup.kinds[saved.game].title);
  if (position && art) showScene(position.scene, art, picked, position.hint?.move);
  showStandings();
  setText(byId("game-task"), taskInWords());
  byId("game-task").classList.toggle("result", !!position?.is_over);
  showWordSoFar();
  setText(byId("game-says"), sitting.message);
  showButtons();
  fill(byId("story"), story.toReversed(), (line) => make("li", {}, line));
  setText(byId("latest"), story.at(-1) ?? "");
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  "take-word": () => sitting.takeWord(),
  agree: () => sitting.takeWord(true),
  disagree: () => sitting.pick([]),
  pass: () => sitting.attempt({ kind: "pass", places: [] }),
  hint: () => sitting.isWaiting || sitting.ask({ wants_hint: true }),
  "take-back": () => sitting.undo(),
  pause: () => sitting.togglePause(),
  "game-retry": () => sitting.ask(),
  "leave-game": leave,
};
for (const [id, act] of Object.entries(BUTTONS)) byId(id).onclick = () => byId(id).ariaDisabled === "true" || act();
wireScene((spot) => sitting.press(spot));
dialog.addEventListener("keydown", (event) => {
  if (event.key === "Backspace" && sitting.isPersonsTurn) sitting.pick(sitting.picked.slice(0, -1));
  // The page's own keys, such as its undo, would change the project behind the game.
  event.stopPropagation();
});
dialog.oncancel = leave;
