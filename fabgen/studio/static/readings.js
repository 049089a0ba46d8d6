// The coupon's readings for the materials that some parts have of their own. They are kept in those parts' options.

import { all, byId, fill, inputs, make, setup } from "./dom.js";
import { isPartsMaterial } from "./equipment.js";
import { change } from "./store.js";

const ONE_MATERIAL = /{[^}]*}|[^,[\]{}\s][^,[\]{}]*/g;
const ONE_PAIR = /(\w+)["']?\s*:\s*("[^"]*"|'[^']*'|[^,}]*)/g;

/** @param {string} text */
const quoted = (text) => (/^\w[\w ./-]*$/.test(text) ? text : JSON.stringify(text));
const unquoted = (text = "") => text.replace(/^(["'])(.*)\1$/, "$2");

/** Reads "mdf", "{name: mdf, kerf: 0.1}" or the worms' list of these. Values keep their quotes. @returns {Options[]} */
function materialsIn(text = "") {
  return (text.match(ONE_MATERIAL) ?? ["{}"]).map((one) =>
    one.startsWith("{")
      ? Object.fromEntries([...one.matchAll(ONE_PAIR)].map(([, name, value]) => [name, value.trim()]))
      : { name: quoted(unquoted(one.trim())) },
  );
}

/** @param {Options[]} materials */
function asTyped(materials) {
  const each = materials.map((material) => {
    const pairs = Object.entries(material).map(([name, value]) => `${name}: ${value}`);
    return pairs.length === 1 && material.name ? material.name : `{${pairs.join(", ")}}`;
  });
  return each.length > 1 ? `[${each.join(", ")}]` : each[0];
}

/** @param {OtherMaterial} material @param {string} name @param {string} value */
function setReading({ title, places }, name, value) {
  /** @param {Project} project */
  const edit = ({ options }) => {
    for (const [key, index] of places) {
      const materials = materialsIn(options[key]);
      if (value) materials[index][name] = quoted(value);
      else delete materials[index][name];
      options[key] = asTyped(materials);
      if (options[key] === "{}") delete options[key];
    }
  };
  change(`the change of ${setup.fields[`material.${name}`].label} in ${title}`, edit, { isTyping: true });
}

/** @param {OtherMaterial} material @param {string} name */
function field(material, name) {
  const { label, unit } = setup.fields[`material.${name}`];
  const input = make("input", { type: "text", name, autocomplete: "off", ariaLabel: `${label} in ${material.title}` });
  input.oninput = () => setReading(material, name, input.value.trim());
  const caption = make("span", {}, label, " ", make("span", { className: "unit" }, unit && `(${unit})`));
  return make("label", { className: "field" }, caption, input);
}

/** @param {OtherMaterial} material */
function panel(material) {
  const fields = Object.keys(material.readings).map((name) => field(material, name));
  return make(
    "fieldset",
    {},
    make("legend", {}, `${material.title}, for the ${new Intl.ListFormat("en-GB").format(material.groups)}`),
    make("div", { className: "pair" }, ...fields),
    make("p", { className: "error", role: "alert" }),
  );
}

/** @type {OtherMaterial[]} */
let materials = [];

/** @param {Page} page */
export function showReadings({ project, order, preview, problems }) {
  // A preview leaves out a material with a bad reading, whose fields must stay so that it can be corrected.
  const keys = Object.keys(order.wish.options).filter(isPartsMaterial);
  if (!preview) materials = [];
  else if (keys.every((key) => key in preview.wish.options)) materials = preview.other_materials ?? [];
  byId("main-material").hidden = !materials.length;
  const withoutValues = materials.map((each) => ({
    ...each,
    readings: Object.fromEntries(Object.keys(each.readings).map((name) => [name, ""])),
  }));
  fill(byId("other-materials"), withoutValues, panel);
  all("#other-materials fieldset").forEach((node, number) => {
    const { places, readings } = materials[number];
    const [[key, index]] = places;
    const typed = materialsIn(project.options[key])[index] ?? {};
    for (const input of inputs("input", node)) {
      if (input.value.trim() !== unquoted(typed[input.name])) input.value = unquoted(typed[input.name]);
      input.placeholder = `auto: ${readings[input.name]}`;
    }
    all(".error", node)[0].textContent = problems.find((each) => each.key === key)?.message ?? "";
  });
}
