// The preview: zoom, pan, a sheet's layers, and its cuts played back in order.

const $ = (id) => document.getElementById(id);
const frame = $("picture");
const layers = [...document.querySelectorAll("[data-layer]")];
let svg, whole, box, shownView, playing;

function element(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

function sheetPicture({ size: [width, height], colour, burnt, engrave, filled, score, cuts }) {
  return element(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, fill: "none", "stroke-linejoin": "round" },
    element("rect", { width, height, fill: colour }),
    element("path", { id: "layer-engrave", d: engrave, fill: burnt, "fill-rule": "evenodd" }),
    element(
      "g",
      { id: "layer-score" },
      element("path", { d: filled, fill: "#1b4fb8", "fill-rule": "evenodd" }),
      element("path", { d: score, stroke: "#1b4fb8", "stroke-width": 0.3 }),
    ),
    element("g", { id: "layer-cut", stroke: "#d01c0c", "stroke-width": 0.6 }, ...cuts.map((d) => element("path", { d }))),
  );
}

export function show(preview) {
  svg = preview.sheet
    ? sheetPicture(preview.sheet)
    : new DOMParser().parseFromString(preview.svg, "image/svg+xml").documentElement;
  const size = svg.getAttribute("viewBox").split(" ").map(Number);
  // The same view keeps its zoom, so that a change can be watched closely.
  if (preview.view !== shownView || String(size) !== String(whole)) box = [...size];
  [whole, shownView] = [size, preview.view];
  frame.replaceChildren(svg);
  move(0, 0);
  stop();
  $("sheet-tools").hidden = !preview.sheet;
  if (preview.sheet) {
    $("step").max = preview.sheet.cuts.length;
    $("step").value = $("step").max;
    showLayers();
  }
}

function move(right, down) {
  if (!svg) return;
  [right, down].forEach((by, axis) => {
    box[axis] = Math.min(Math.max(box[axis] + by, -box[axis + 2] / 2), whole[axis + 2] - box[axis + 2] / 2);
  });
  svg.setAttribute("viewBox", box.join(" "));
}

function zoom(factor) {
  if (!svg) return;
  const [, , width, height] = box;
  box[2] = Math.min(Math.max(width / factor, whole[2] / 40), whole[2]);
  box[3] = (box[2] * height) / width;
  move((width - box[2]) / 2, (height - box[3]) / 2);
}

function showLayers() {
  for (const layer of layers) $(`layer-${layer.dataset.layer}`).setAttribute("display", layer.checked ? "inline" : "none");
}

function showCuts() {
  const made = Number($("step").value);
  [...$("layer-cut").children].forEach((cut, index) => {
    cut.setAttribute("opacity", index < made ? 1 : 0.12);
    cut.setAttribute("stroke-width", index === made - 1 && made < $("step").max ? 2 : 0.6);
  });
}

function stop() {
  clearInterval(playing);
  playing = null;
  $("play").textContent = "Play the cuts";
}

$("play").onclick = () => {
  if (playing) return stop();
  const step = $("step");
  if (step.value === step.max) step.value = 0;
  $("play").textContent = "Pause";
  playing = setInterval(() => {
    step.stepUp();
    showCuts();
    if (step.value === step.max) stop();
  }, Math.min(500, 12000 / step.max));
};
$("step").oninput = showCuts;
for (const layer of layers) layer.onchange = showLayers;
$("zoom-in").onclick = () => zoom(1.5);
$("zoom-out").onclick = () => zoom(1 / 1.5);
$("zoom-fit").onclick = () => {
  box = whole && [...whole];
  move(0, 0);
};

// The plain wheel is left to scroll the page; with Ctrl, as a pinch sends it, it zooms.
frame.onwheel = (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15);
};
frame.onpointerdown = (down) => {
  frame.setPointerCapture(down.pointerId);
  let last = down;
  frame.onpointermove = (event) => {
    const scale = svg?.getScreenCTM().a;
    move((last.clientX - event.clientX) / scale, (last.clientY - event.clientY) / scale);
    last = event;
  };
};
frame.onlostpointercapture = () => (frame.onpointermove = null);
frame.onkeydown = (event) => {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
  if (!svg || event.ctrlKey || event.metaKey || !(way || factor)) return;
  event.preventDefault();
  if (way) move((way[0] * box[2]) / 8, (way[1] * box[3]) / 8);
  else zoom(factor);
};
