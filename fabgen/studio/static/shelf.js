// What was typed for one machine or material goes on a shelf while another is chosen, and comes back with its own.

import { setup } from "./dom.js";
import { equipmentOf, isPartsMaterial, isSame, isVariant, MATERIAL, ownersOf, withoutBurn } from "./equipment.js";

const MOST_SHELVED = 500;

/** @param {Shelved} entry @param {Options} equipment */
const suits = ({ owners }, equipment) =>
  Object.entries(owners).every(([owner, value]) => isSame(owner, value, equipment[owner]));

/**
 * The shelf with the values that are in force at its front. One that is there already keeps the owners that it was
 * typed for, so that many small corrections of a thickness cannot add up to a large one.
 * @param {Shelved[]} shelf @param {Options} options @param {Options} equipment
 */
function withValuesOf(shelf, options, equipment) {
  let entries = shelf;
  for (const key of Object.keys(setup.fields)) {
    const known = entries.find((entry) => entry.key === key && suits(entry, equipment));
    entries = entries.filter((entry) => entry !== known);
    const value = options[key];
    const owners = Object.fromEntries(ownersOf(key, value).map((owner) => [owner, equipment[owner] ?? ""]));
    if (value && Object.keys(owners).length) entries.unshift(known?.value === value ? known : { key, value, owners });
  }
  return entries.slice(0, MOST_SHELVED);
}

/**
 * A part keeps its own material, and only what was said of the beam or of the usual material comes and goes.
 * @param {string | undefined} typed @param {Shelved[]} suited @param {boolean} isOtherMaterial
 */
function partsMaterial(typed, suited, isOtherMaterial) {
  const left = isOtherMaterial && isVariant(typed) ? "" : withoutBurn(typed);
  const found = suited.find(({ value }) => (left ? withoutBurn(value) === left : isVariant(value)));
  return found?.value ?? left;
}

/**
 * Makes a change, and exchanges the values that belong to what it changes.
 * @param {Options} before @param {Shelved[]} shelfBefore
 * @param {Options} changes An empty value unsets its option.
 * @param {Options} earlier What the earlier build was cut with, for lost pieces.
 */
export function exchange(before, shelfBefore, changes, earlier) {
  const oldEquipment = equipmentOf(before, earlier);
  const shelf = withValuesOf(shelfBefore, before, oldEquipment);
  /** @type {Options} */
  const options = { ...before };
  /** @param {string} key @param {string | undefined} value */
  const put = (key, value) => {
    if (value) options[key] = value;
    else delete options[key];
  };
  for (const [key, value] of Object.entries(changes)) put(key, value);

  // Watts and a thickness come back first, since they decide which speeds do.
  const keys = Object.keys(setup.fields).filter((key) => !(key in changes));
  const first = keys.filter((key) => ownersOf(key, "").length === 1);
  const parts = keys.filter(isPartsMaterial);
  const last = keys.filter((key) => ownersOf(key, "").length > 1);
  for (const key of [...first, ...parts, ...last]) {
    const equipment = equipmentOf(options, earlier);
    const suited = shelf.filter((entry) => entry.key === key && suits(entry, equipment));
    const isOtherMaterial = equipment[MATERIAL] !== oldEquipment[MATERIAL];
    put(key, isPartsMaterial(key) ? partsMaterial(before[key], suited, isOtherMaterial) : suited[0]?.value);
  }

  const moved = keys.filter((key) => options[key] !== before[key]);
  /** Whether a value is more than what a part's material has been stripped to. @param {Options} one @param {Options} other */
  const onlyIn = (one, other) => moved.filter((key) => key in one && one[key] !== withoutBurn(other[key]));
  return { options, shelf, setAside: onlyIn(before, options), broughtBack: onlyIn(options, before) };
}
