
// Choosing a point of the front compares its cover with the one that the page explains.
const frontChart = document.querySelector("#front svg");
const frontPoints = [...frontChart.querySelector(".series").children];
const ring = frontPoints[0].cloneNode();
ring.id = "ring";
frontChart.append(ring);

const slider = element("input", {
  type: "range", min: 1, max: data.front.length, ariaLabel: "Cover on the front",
  oninput: () => chooseCover(slider.valueAsNumber - 1),
});
frontChart.parentNode.querySelector("figcaption").append(slider);

function figuresTable(cover, base) {
  const figures = [
    ["Terms", "size"],
    ["Enrichment (q_e)", "q_e"],
    ["Redundancy (q_r)", "q_r"],
    ...(data.fromScores ? [] : [["Uncovered hits (q_u)", "q_u"], ["Covered non-hits (q_c)", "q_c"]]),
    ["Score (q_sum)", "q_sum"],
  ];
  return table(figures, [
    ["Figure", ([name]) => textCell(name)],
    ["Value", ([, key]) => numberCell(cover[key])],
    cover !== base && ["Change", ([, key]) => numberCell(cover[key] - base[key], changeText(cover[key] - base[key]))],
  ]);
}

function termChanges(cover, base) {
  if (!cover.terms) return paragraph("The terms of this cover are in front_terms.tsv.");
  const [now, before] = [weightsOf(cover), weightsOf(base)];
  const changeOf = (term) => (!before.has(term) ? "gained" : !now.has(term) ? "lost" : "kept");
  const order = { gained: 0, lost: 1, kept: 2 };
  const all = [...new Set([...now.keys(), ...before.keys()])]
    .sort((a, b) => order[changeOf(a)] - order[changeOf(b)] || terms[b].gain - terms[a].gain);
  const count = (change) => all.filter((term) => changeOf(term) === change).length;
  const reference = data.shown === data.optimum ? "the optimum" : `cover ${data.shown + 1}`;
  return [
    cover !== base && paragraph(
      `Against ${reference}, it gains ${counted(count("gained"), "term")}, loses ${count("lost")} and keeps ${count("kept")}. `,
      "For its own report, run ", element("code", {}, `termcover report DIR --cover ${slider.value}`), ".",
    ),
    table(all, [
      cover !== base && ["Change", (term) => textCell(element("span", { className: changeOf(term) }, changeOf(term)))],
      termColumn,
      cover.weights && ["Weight", (term) => numberCell(now.get(term) ?? 0)],
      bestColumn,
      fdrColumn,
    ]),
  ];
}

const frontFigures = element("div", {});
slider.after(frontFigures);

function chooseCover(position) {
  const [cover, base] = [data.front[position], data.front[data.shown]];
  slider.value = position + 1;
  for (const name of ["cx", "cy"]) ring.setAttribute(name, frontPoints[position].getAttribute(name));
  ring.setAttribute("r", 9);
  frontFigures.replaceChildren(figuresTable(cover, base));
  fill(
    "choice",
    element("h3", {}, `Cover ${position + 1} of ${data.front.length}`, position === data.optimum && ", the optimum"),
    termChanges(cover, base),
  );
}

frontChart.addEventListener("click", (event) => {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(frontChart.getScreenCTM().inverse());
  const distances = frontPoints.map((point) => Math.hypot(point.cx.baseVal.value - x, point.cy.baseVal.value - y));
  const nearest = distances.reduce((best, distance, i) => (distance < distances[best] ? i : best), 0);
  // The optimum's mark hides its neighbours; the slider reaches them.
  chooseCover(distances[data.optimum] < 4 ? data.optimum : nearest);
});

chooseCover(data.shown);
