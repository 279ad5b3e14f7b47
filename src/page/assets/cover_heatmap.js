
// The heatmap is drawn already. This keeps its names in view while it scrolls, and explains its cells.
function pane(whole, className, content, x, y, width, height) {
  const svg = whole.cloneNode(false);
  svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  svg.setAttribute("width", width);
  svg.setAttribute("height", height);
  svg.append(content);
  return element("div", { className }, svg);
}

/** All significant cells at a glance, with a box around those in view. A click goes there. */
function overviewMap(svg, panes) {
  const map = svg.cloneNode(false);
  map.setAttribute("preserveAspectRatio", "none");
  for (const path of svg.querySelectorAll('path:not([fill="none"], [fill="#d2d2d2"])')) {
    map.appendChild(path.cloneNode()).setAttribute("stroke", path.getAttribute("fill"));
  }
  const box = element("div", {});
  const inView = () => {
    const [all, names, view] = [svg, panes.firstChild, panes].map((node) => node.getBoundingClientRect());
    return { all, names, width: view.right - names.right, height: view.bottom - names.bottom };
  };
  const follow = () => {
    const { all, names, width, height } = inView();
    Object.assign(box.style, {
      left: `${(100 * (names.right - all.left)) / all.width}%`,
      top: `${(100 * (names.bottom - all.top)) / all.height}%`,
      width: `${(100 * width) / all.width}%`,
      height: `${(100 * height) / all.height}%`,
    });
  };
  panes.addEventListener("scroll", follow);
  requestAnimationFrame(follow);
  const onclick = (event) => {
    const { all, width, height } = inView();
    const shown = map.getBoundingClientRect();
    panes.scrollTo(
      ((event.clientX - shown.left) / shown.width) * all.width - width / 2,
      ((event.clientY - shown.top) / shown.height) * all.height - height / 2,
    );
    map.scrollIntoView({ behavior: "smooth" });
  };
  return [
    small("All significant cells. Click to move the view below."),
    element("div", { className: "overview-map", onclick }, map, box),
  ];
}

function splitIntoPanes(cells, left, top) {
  const whole = cells.closest("svg");
  const [legendPart, columns, rows] = ["legend", "column-labels", "row-labels"].map((name) => whole.querySelector(`.${name}`));
  // Measuring lays out all that is in the page, so the large parts leave it first.
  for (const part of [columns, rows, cells]) part.remove();
  const key = legendPart.getBBox();
  const width = whole.width.baseVal.value - left + 1;
  const height = key.y - top - 6;
  const legend = pane(whole, "", legendPart, key.x - 2, key.y - 2, key.width + 8, key.height + 4);
  const panes = element("div", { className: "panes", tabIndex: 0 },
    element("div", { className: "corner" }),
    pane(whole, "top", columns, left - 1, 0, width, top - 1),
    pane(whole, "left", rows, 0, top - 1, left - 1, height),
    pane(whole, "", cells, left - 1, top - 1, width, height));
  whole.replaceWith(legend, ...(width > 2000 ? overviewMap(cells.closest("svg"), panes) : []), panes);
}

function animateHeatmap(cells) {
  const figure = cells.closest("figure");
  const whole = cells.closest("svg");
  const [left, top, columnWidth, ...edges] = cells.dataset.layout.split(" ").map(Number);
  if (whole.height.baseVal.value > 900 || whole.width.baseVal.value > 1200) splitIntoPanes(cells, left, top);
  if (figure.querySelector(".overview-map")) {
    // The corner of a very large heatmap is mostly blank, so start at the strongest term.
    const { term } = data.selected[0];
    const [row, column] = [data.matrix.terms.indexOf(term), data.matrix.experiments.indexOf(terms[term].best)];
    figure.querySelector(".panes").scrollTo(column * columnWidth - 400, edges[row] - 200);
  }

  const tip = element("div", { id: "tip", hidden: true });
  const outline = element("div", { id: "outline", hidden: true });
  document.body.append(tip, outline);

  /** The row and the column under the pointer, each -1 if there is none. */
  function locate(event) {
    const svg = event.target.closest("svg");
    if (!svg?.querySelector(".cells, .row-labels, .column-labels")) return { row: -1, column: -1 };
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    const column = Math.floor((x - left) / columnWidth);
    return {
      row: Math.max(edges.findIndex((edge) => edge > y - top) - 1, -1),
      column: column < data.matrix.experiments.length ? Math.max(column, -1) : -1,
    };
  }

  const hide = () => (tip.hidden = outline.hidden = true);
  figure.addEventListener("pointerleave", hide);
  document.addEventListener("scroll", hide, true);

  figure.addEventListener("pointermove", (event) => {
    const { row, column } = locate(event);
    if (row < 0 || column < 0) return hide();
    const test = testAt(row, column);
    const genes = byLabel(hitsOf(test)).map((entity) => labels[entity]);
    const most = 24;
    tip.replaceChildren(
      element("b", {}, terms[test.term].name),
      paragraph(`in ${experiments[test.experiment].name}`),
      ...testLines(test).map((line) => paragraph(line)),
      small(genes.slice(0, most).join(", "), genes.length > most && ` and ${genes.length - most} more`),
    );
    tip.hidden = outline.hidden = false;
    const beside = (at, size, room) => `${Math.max(0, at + size + 30 > room ? at - size - 16 : at + 16)}px`;
    tip.style.left = beside(event.clientX, tip.offsetWidth, innerWidth);
    tip.style.top = beside(event.clientY, tip.offsetHeight, innerHeight);
    const screen = cells.getScreenCTM();
    const corner = new DOMPoint(left + column * columnWidth, top + edges[row]).matrixTransform(screen);
    Object.assign(outline.style, {
      left: `${corner.x}px`,
      top: `${corner.y}px`,
      width: `${columnWidth * screen.a}px`,
      height: `${(edges[row + 1] - edges[row]) * screen.d}px`,
    });
  });

  figure.addEventListener("click", (event) => {
    const label = event.target.closest(".column-labels text");
    // A slanted name leans over its neighbours, so its column is where it starts.
    const { row, column } = label
      ? { row: -1, column: Math.floor((label.x.baseVal[0].value - left) / columnWidth) }
      : locate(event);
    if (label) showCard(experimentCard(data.matrix.experiments[column]));
    else if (row >= 0) showCard(column >= 0 ? testCard(testAt(row, column)) : termCard(data.matrix.terms[row]));
  });
}

document.querySelectorAll("#heatmap .cells").forEach(animateHeatmap);
