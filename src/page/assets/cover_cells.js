/* global byLabel, cardAddress, element, experiments, hitsOf, labels, logOf, openCard, paragraph, small, terms,
   testLines, testsOf */
/* exported explainCells, layoutOf */

// The figures are drawn already. This explains their cells to the pointer and to the keyboard.
const tip = element("div", { id: "tip", hidden: true, role: "status" });
const outline = element("div", { id: "outline", hidden: true });
document.body.append(tip, outline);

const hideTip = () => (tip.hidden = outline.hidden = true);

function layoutOf(cells) {
  const [left, top, columnWidth, ...edges] = cells.dataset.layout.split(" ").map(Number);
  return { left, top, columnWidth, edges };
}

/** Where the origin of a drawing is in the window, and how many pixels one of its units takes. */
function placeOf(svg) {
  const [shown, box] = [svg.getBoundingClientRect(), svg.viewBox.baseVal];
  const scale = shown.width / box.width;
  return { x: shown.left - box.x * scale, y: shown.top - box.y * scale, scale };
}

/** Of the two directions of a contrast: those that are significant, or else those that have a result. */
function experimentsToShow(term, column) {
  const tests = testsOf(term).filter((test) => column.includes(test.experiment));
  const shown = [tests.filter((test) => test.significant), tests.filter((test) => logOf(test.p) < 0)]
    .find((found) => found.length > 0);
  return shown?.map((test) => test.experiment) ?? column;
}

function describeCell(term, column) {
  const most = 24;
  return element("div", {}, element("b", {}, terms[term].name), experimentsToShow(term, column).map((experiment) => {
    const test = testsOf(term).find((other) => other.experiment === experiment);
    const genes = test ? byLabel(hitsOf(test)).map((entity) => labels[entity]) : [];
    return [
      paragraph(`in ${experiments[experiment].name}`),
      testLines(test).map((line) => paragraph(line)),
      small(genes.slice(0, most).join(", "), genes.length > most && ` and ${genes.length - most} more`),
    ];
  }));
}

function boxOf(cells, { row, column }) {
  const { left, top, columnWidth, edges } = layoutOf(cells);
  const { x, y, scale } = placeOf(cells.closest("svg"));
  return new DOMRect(x + (left + column * columnWidth) * scale, y + (top + edges[row]) * scale,
    columnWidth * scale, (edges[row + 1] - edges[row]) * scale);
}

function showTip(box, content) {
  tip.replaceChildren(content);
  tip.hidden = outline.hidden = false;
  const beside = (start, end, size, room) => `${Math.max(0, end + size + 24 > room ? start - size - 6 : end + 6)}px`;
  tip.style.left = beside(box.left, box.right, tip.offsetWidth, innerWidth);
  tip.style.top = beside(box.top, box.bottom, tip.offsetHeight, innerHeight);
  for (const side of ["left", "top", "width", "height"]) outline.style[side] = `${box[side]}px`;
}

/** The row and the column under the pointer, each -1 if there is none. */
function locate(event, cells, matrix) {
  const svg = event.target.closest("svg");
  if (!svg?.querySelector(".cells, .row-labels, .column-labels")) return { row: -1, column: -1 };
  const { left, top, columnWidth, edges } = layoutOf(cells);
  const { x, y, scale } = placeOf(svg);
  const label = event.target.closest(".column-labels text");
  // A slanted name leans over its neighbours, so its column is where it starts.
  const across = label ? label.x.baseVal[0].value : (event.clientX - x) / scale;
  const column = Math.max(Math.floor((across - left) / columnWidth), -1);
  const row = Math.max(edges.findIndex((edge) => edge > (event.clientY - y) / scale - top) - 1, -1);
  return column < matrix.columns.length && (row >= 0 || label) ? { row, column } : { row: -1, column: -1 };
}

/** Scrolls the figure, and then the window, until a cell is clear of the names and the top bar. */
function reveal(figure, cells, cell) {
  const outside = (start, end, from, to) => Math.min(start - from, 0) + Math.max(end - to, 0);
  const panes = figure.querySelector(".panes");
  if (panes) {
    const [names, view] = [panes.firstChild, panes].map((node) => node.getBoundingClientRect());
    const { left, right, top, bottom } = boxOf(cells, cell);
    panes.scrollBy(outside(left, right, names.right, view.right - 20),
      outside(top, bottom, names.bottom, view.bottom - 20));
  }
  const box = boxOf(cells, cell);
  scrollBy(0, outside(box.top, box.bottom, 60, innerHeight - 20));
}

/** `matrix` has the term of each row of the figure, and the experiments of each column. */
function explainCells(figure, matrix) {
  const cells = figure.querySelector(".cells");
  let cursor = { row: 0, column: 0 };
  let byKeyboard = false;
  const explain = (cell) =>
    showTip(boxOf(cells, cell), describeCell(matrix.rows[cell.row], matrix.columns[cell.column]));
  const open = ({ row, column }) => {
    const [term, within] = [matrix.rows[row], matrix.columns[column]];
    if (row < 0 && column < 0) return;
    openCard(cardAddress({ term, within: row >= 0 && within ? experimentsToShow(term, within) : within }), figure);
  };
  Object.assign(figure, { tabIndex: 0, ariaLabel: "The arrow keys move between cells, and Enter opens one" });
  figure.classList.add("explained");
  figure.addEventListener("pointermove", (event) => {
    const cell = locate(event, cells, matrix);
    byKeyboard = false;
    if (cell.row >= 0 && cell.column >= 0) explain(cell);
    else hideTip();
  });
  figure.addEventListener("click", (event) => open(locate(event, cells, matrix)));
  figure.addEventListener("pointerleave", hideTip);
  figure.addEventListener("blur", hideTip);
  figure.addEventListener("focus", () => {
    byKeyboard = figure.matches(":focus-visible");
    if (byKeyboard) explain(cursor);
  });
  figure.addEventListener("keydown", (event) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (event.target !== figure || event.altKey) return;
    if (event.key === "Enter") open(cursor);
    if (!step) return;
    event.preventDefault();
    const clamp = (position, items) => Math.max(0, Math.min(position, items.length - 1));
    cursor = { row: clamp(cursor.row + step[0], matrix.rows), column: clamp(cursor.column + step[1], matrix.columns) };
    byKeyboard = true;
    reveal(figure, cells, cursor);
    explain(cursor);
  });
  figure.followScroll = () => byKeyboard && explain(cursor);
}

// The tip is placed in the window, so it has to follow the keyboard's cell, or else go.
document.addEventListener("scroll", () => {
  hideTip();
  document.activeElement?.followScroll?.();
}, true);
