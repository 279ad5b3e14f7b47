/* exported button, element, presentFigure, saveFile */
"use strict";

// What every page does. A page's own scripts follow in the same scope, and each lists the names that it takes from
// the others and gives to them.

/** Elements are built from nodes and never from markup, so that every name stays text. False children are skipped. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
}

const button = (label, onclick) => element("button", { className: "action", type: "button", onclick }, label);

/** Cells with no number go last in both directions. */
function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.children) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";

  const body = heading.closest("table").tBodies[0];
  const numeric = heading.classList.contains("number");
  const collator = new Intl.Collator("en", { numeric: true });
  const keyOf = (cell) => (numeric ? Number(cell?.dataset.value?.replace("inf", "Infinity")) : cell?.textContent);
  const rows = [...body.rows].map((row) => ({ row, key: keyOf(row.cells[heading.cellIndex]) }));
  rows.sort((a, b) =>
    numeric ? isNaN(a.key) - isNaN(b.key) || direction * (a.key - b.key) : direction * collator.compare(a.key, b.key),
  );
  body.replaceChildren();
  for (const { row } of rows) body.append(row);
}

function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function pngOf(svgText, millimetres) {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svgText)}` });
  await image.decode();
  const [width, height] = millimetres.map((length) => Math.round((length / 25.4) * 300));
  const canvas = element("canvas", { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Enlarges a figure's small print for the screen, and adds buttons that save it as it was drawn. */
function presentFigure(figure, name) {
  const svg = figure.querySelector("svg");
  const text = new XMLSerializer().serializeToString(svg);
  const millimetres = ["width", "height"].map((side) => parseFloat(svg.getAttribute(side)));
  figure.style.setProperty("--width", `${1.25 * svg.viewBox.baseVal.width}px`);
  figure.append(element("div", { className: "actions" },
    button("Save SVG", () => saveFile(`${name}.svg`, text)),
    button("Save PNG", async () => saveFile(`${name}.png`, await pngOf(text, millimetres)))));
}

/** Paper cannot scroll sideways, so a table that would be too wide for it is printed smaller. */
function fitTablesToPaper() {
  const paperWidth = 660;
  const tables = [...document.querySelectorAll("main table")];
  for (const table of tables) table.classList.add("measured");
  const widths = tables.map((table) => table.offsetWidth);
  tables.forEach((table, i) => {
    table.classList.remove("measured");
    table.style.setProperty("--fit", Math.min(1, paperWidth / widths[i]));
  });
}

document.addEventListener("click", (event) => {
  const heading = event.target.closest("th");
  if (heading) sortBy(heading);
});
window.addEventListener("beforeprint", fitTablesToPaper);
for (const figure of document.querySelectorAll("figure")) presentFigure(figure, figure.closest("section").id);
