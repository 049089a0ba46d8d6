// The choice of a phonics stage, which fills in the field of the taught letters.

import { setOption } from "./choosing.js";
import { byId, control, setup, showChoices } from "./dom.js";
import { inForce } from "./form.js";

const TAUGHT = "tiles.taught";
const OWN_LIST = "own";

/** @param {Page} page */
const stagesOf = (page) => (page.project.uploads.language ? [] : (setup.stages[inForce(page, "language")] ?? []));

/** @param {Page} page */
const chosenStage = (page) => stagesOf(page).find((stage) => stage.name === inForce(page, TAUGHT));

/** @param {Page} page */
export function showStages(page) {
  const [stages, chosen] = [stagesOf(page), chosenStage(page)];
  const titles = Object.fromEntries(stages.map((stage) => [stage.name, stage.title]));
  const value = chosen?.name ?? (inForce(page, TAUGHT) ? OWN_LIST : "");
  showChoices("stage", { "": "The whole alphabet", ...titles, [OWN_LIST]: "My own list" }, value);
  byId("stage-field").hidden = !stages.length;
}

/** @param {() => Page} now */
export function wireStages(now) {
  byId("stage").onchange = () => {
    const [page, { value }] = [now(), control("stage")];
    // A list of one's own starts from the stage that was chosen, or else from the first.
    const start = chosenStage(page) ?? stagesOf(page)[0];
    setOption(page, TAUGHT, value === OWN_LIST ? start.faces : value, false);
    if (value === OWN_LIST) control(TAUGHT).focus();
  };
}
