// The table of faces. Whatever users type goes into values, never into markup.

const $ = (id) => document.getElementById(id);
const list = $("faces");
let pointsName;

const inputsOf = (item) => [...item.querySelectorAll("input")];

export const rows = () => [...list.children].map((item) => inputsOf(item).map((input) => input.value.trim()));

function describe() {
  for (const item of list.children) {
    const [face, count, points] = inputsOf(item);
    const name = face.value || "the new face";
    face.ariaLabel = `Face ${face.value}`.trim();
    count.ariaLabel = `Count of ${name}`;
    points.ariaLabel = `${pointsName} of ${name}`;
  }
  $("total").textContent = `${rows().reduce((sum, [, count]) => sum + (Number(count) || 0), 0)} pieces`;
}

function item(row) {
  const node = document.createElement("li");
  row.forEach((value, column) => {
    const input = Object.assign(document.createElement("input"), { type: "text", value, maxLength: 12 });
    if (column) input.inputMode = "numeric";
    input.setAttribute("aria-describedby", "table-error");
    node.append(input);
  });
  return node;
}

export function show({ points, bonuses }, table) {
  pointsName = points[0].toUpperCase() + points.slice(1);
  const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format([0, ...bonuses].map(String));
  const missing = bonuses.length ? `A ${points} is ${choices}.` : `An empty ${points} is found by playing.`;
  $("legend").textContent = `Below each face are its count and its ${points}. A count of 0 leaves it out. ${missing}`;
  // Rebuilding would take the cursor away from someone who is typing.
  if (JSON.stringify(table) !== JSON.stringify(rows())) list.replaceChildren(...table.map(item));
  describe();
}

export function add() {
  list.append(item(["", "", ""]));
  describe();
  inputsOf(list.lastChild)[0].focus();
}

// Row 1 of the table that the server reads is its header.
export function mark(row) {
  for (const input of list.children[row - 2]?.children ?? []) input.ariaInvalid = "true";
}

export function onEdit(edited) {
  list.oninput = () => {
    describe();
    edited(rows());
  };
}
