/* global bestColumn, changeText, commandLine, counted, data, element, fdrColumn, fill, heading, longTable, numberCell,
   paragraph, table, termColumn, terms, textCell, weightsOf */

// Choosing a point of the front compares its cover with the one that the page explains.
const frontChart = document.querySelector("#front svg");
const frontPoints = [...frontChart.querySelector(".series").children];
const ring = frontChart.appendChild(frontPoints[0].cloneNode());
ring.id = "ring";

const frontSlider = element("input", {
  type: "range", min: 1, max: data.front.length, ariaLabel: "Cover on the front",
  oninput: () => chooseCover(frontSlider.valueAsNumber - 1),
});
frontChart.parentNode.querySelector("figcaption").append(frontSlider);

function figuresTable(cover, isOwn) {
  const figures = [
    ["Terms", "size"],
    ["Enrichment (q_e)", "q_e"],
    ["Redundancy (q_r)", "q_r"],
    ...(data.fromScores ? [] : [["Hits outside its terms (q_u)", "q_u"], ["Non-hits in its terms (q_c)", "q_c"]]),
    ["Score (q_sum)", "q_sum"],
  ];
  const changeCell = (change) => numberCell(change, changeText(change));
  return table(figures, [
    ["Measure", ([name]) => textCell(name)],
    ["Value", ([, key]) => numberCell(cover[key])],
    !isOwn && ["Change", ([, key]) => changeCell(cover[key] - data.cover[key])],
  ]);
}

function termChanges(cover) {
  if (!cover.terms) return paragraph("The terms of this cover are in front_terms.tsv.");
  const [now, before] = [weightsOf(cover), weightsOf(data.cover)];
  const changeOf = (term) => (!before.has(term) ? "gained" : !now.has(term) ? "lost" : "kept");
  const order = { gained: 0, lost: 1, kept: 2 };
  const gainOf = (term) => terms[term].details?.gain ?? 0;
  const all = [...new Set([...now.keys(), ...before.keys()])]
    .sort((a, b) => order[changeOf(a)] - order[changeOf(b)] || gainOf(b) - gainOf(a));
  const count = (change) => all.filter((term) => changeOf(term) === change).length;
  return [
    paragraph(`Against this page's cover, it gains ${counted(count("gained"), "term")}, loses ${count("lost")} and `,
      `keeps ${count("kept")}. For its own report, run this in the results folder: `,
      commandLine(`termcover report . --cover ${frontSlider.value}`)),
    longTable(all, [
      ["Change", (term) => textCell(element("span", { className: changeOf(term) }, changeOf(term)))],
      termColumn,
      cover.weights && ["Weight", (term) => numberCell(now.get(term) ?? 0)],
      bestColumn,
      fdrColumn,
    ], 200),
  ];
}

function chooseCover(position) {
  const cover = data.front[position];
  const isOwn = position === data.shown;
  frontSlider.value = position + 1;
  for (const name of ["cx", "cy"]) ring.setAttribute(name, frontPoints[position].getAttribute(name));
  ring.setAttribute("r", 9);
  fill("choice",
    heading(`Cover ${position + 1} of ${data.front.length}`, position === data.optimum && ", with the lowest score"),
    figuresTable(cover, isOwn),
    isOwn ? element("p", { className: "hint screen-only" }, "Click another point to compare its cover with this one.")
      : element("div", { className: "screen-only" }, termChanges(cover)));
}

frontChart.addEventListener("click", (event) => {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(frontChart.getScreenCTM().inverse());
  const distances = frontPoints.map((point) => Math.hypot(point.cx.baseVal.value - x, point.cy.baseVal.value - y));
  const nearest = distances.reduce((best, distance, i) => (distance < distances[best] ? i : best), 0);
  // The optimum's mark hides its neighbours; the slider reaches them.
  chooseCover(distances[data.optimum] < 4 ? data.optimum : nearest);
});

chooseCover(data.shown < data.front.length ? data.shown : data.optimum);
