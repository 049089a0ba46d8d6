// Cut the games on my laser.

import { call, runJob } from "../api.js";
import { setOption } from "../choosing.js";
import { all, byId, control, inputs, setText } from "../dom.js";
import { inForce } from "../form.js";
import { tasks } from "../tasks.js";
import { gamesOrder, only, wishOf } from "../wishes.js";

const [STYLE, DETAIL] = ["lettering.style", "artwork.detail"];

/** @type {Job} */
export const laser = {
  title: "Cut the games on my laser",
  scope: "options",
  steps: () => ["machine", "coupon", "letters", "look", "extras", "options"],
  applies: () => true,

  order(project, view) {
    const order = gamesOrder(wishOf(project, laser));
    return view.step === "coupon" ? { ...order, route: order.route && "coupon", kind: "coupon" } : order;
  },

  facts: ({ preview, built, order }) => [
    [order.kind === "coupon" ? "Material" : "Sheets", preview?.sheets],
    ["Open with", preview?.program],
    ["Laser time", built && `≈ ${built.time}`],
  ],

  download: ({ order }) => ({ title: order.kind === "coupon" ? "Download the coupon" : "Download the game" }),

  show(page) {
    byId("box-test").hidden = !control("box.enabled").checked;
    followLooks(page);
    if (page.view.step === "look") showLooks(page);
  },
};

/** The times are those of every style and detail, so choosing one needs no new ones. @param {Page} page */
function followLooks({ order, view, problems }) {
  const wish = { ...order.wish, options: only(order.wish.options, (key) => key !== STYLE && key !== DETAIL) };
  tasks.looks.follow(order.wish);
  tasks.times.follow(wish);
  const reply = tasks.preview.result?.reply;
  if (view.step !== "look" || problems.length || !reply || reply.needs_deriving) return;
  tasks.looks.start((signal) => call("looks", order.wish, signal));
  tasks.times.start((signal, onProgress) => runJob("times", wish, signal, onProgress));
}

/** @param {Page} page */
function showLooks(page) {
  const chosen = { [STYLE]: inForce(page, STYLE), [DETAIL]: inForce(page, DETAIL) };
  const soFar = tasks.times.status === "running" ? tasks.times.progress : tasks.times.result;
  for (const label of all(".pictured label")) {
    const [radio] = inputs("input", label);
    const { [STYLE]: style, [DETAIL]: detail } = { ...chosen, [radio.name]: radio.value };
    const times = soFar?.times?.[detail];
    const time = times?.[style === "auto" ? times.auto : style];
    setText(all("small", label)[0], time ?? (tasks.times.status === "running" ? "timing…" : "–"));
    const svg = tasks.looks.result?.[radio.value === "auto" ? (times?.auto ?? "filled") : radio.value];
    const [image] = all("img", label);
    const src = svg && `data:image/svg+xml,${encodeURIComponent(svg)}`;
    if (src && image.getAttribute("src") !== src) Object.assign(image, { src, hidden: false });
    radio.checked = chosen[radio.name] === radio.value;
    radio.oninput = () => setOption(page, radio.name, radio.value);
  }
}
