/* global bestColumn, counted, data, element, experimentLink, experiments, fdrColumn, fill, fromSteps, heading, joined,
   link, nesCell, numberCell, numberText, probabilityCell, selected, small, table, termColumn, termLink, terms,
   testsOf, textCell */
/* exported coverTable */

/** The first two of `count` terms, and a link to the card of `subject`, which has the rest. */
function termList(first, count, subject) {
  return [
    joined(first.slice(0, 2).map(termLink), "; "),
    count > 2 && ["; and ", link(`${numberText(count - 2)}\u00a0more`, subject)],
  ];
}

function shareCell(part, whole) {
  const bar = element("meter", { value: whole > 0 ? part / whole : 0 });
  return whole > 0 ? numberCell(part / whole, [`${Math.round((100 * part) / whole)}% `, bar]) : numberCell();
}

const bestTest = (term) => testsOf(term).find((test) => test.experiment === terms[term].best);

/** The columns that only the cover that the page explains can have. */
function explanationColumns() {
  const column = (title, cellOf) => [title, (term) => cellOf(selected.get(term))];
  const firmnessCell = (entry) => Object.assign(numberCell(entry.again, entry.firmness), { className: "number words" });
  return [
    data.selected.some((entry) => entry.weight !== 1) && column("Weight", (entry) => numberCell(entry.weight)),
    !data.fromScores && column("Own\u00a0p", (entry) => probabilityCell(entry.conditionalP)),
    column("Stands for", ({ term, standsFor }) => textCell(termList(standsFor, standsFor.length, { term }))),
    data.selected[0].firmness && column("How firm", firmnessCell),
  ];
}

function coverTable(view) {
  const isOwn = view === data.views[data.ownView];
  const nameCell = (term) => {
    const cell = termColumn[1](term);
    const otherNames = (isOwn && selected.get(term).otherNames) || [];
    if (otherNames.length > 0) cell.append(small("Also called ", termList(otherNames, otherNames.length, { term })));
    if (view.unpaid.includes(term)) cell.append(small("† Does not pay its price"));
    return cell;
  };
  const hitsCell = (test) => (test?.p ? numberCell(test.overlap, `${test.overlap} of ${test.size}`) : numberCell());
  const isRanked = bestTest(view.terms[0])?.nes !== undefined;
  return table(view.terms, [
    ["#", (term) => numberCell(view.terms.indexOf(term) + 1)],
    ["Term", nameCell],
    bestColumn,
    data.hasHits ? [isRanked ? "Leading edge" : "Hits", (term) => hitsCell(bestTest(term))]
      : ["Size", (term) => numberCell(terms[term].size)],
    isRanked && ["NES", (term) => nesCell(bestTest(term)?.nes)],
    fdrColumn,
    ...(isOwn ? explanationColumns() : [["Against this page's cover", (term) =>
      textCell(element("span", { className: selected.has(term) ? "kept" : "gained" },
        selected.has(term) ? "kept" : "gained"))]]),
  ]);
}

fill("further-table", data.further.map((cover, i) => [
  heading(`Round ${i + 2}: ${counted(cover.size, "term")}, with a score of ${numberText(cover.q_sum)}`),
  table(fromSteps(cover.terms).sort((a, b) => terms[b].details.gain - terms[a].details.gain), [
    termColumn, bestColumn, fdrColumn,
    ["Related selected terms", (term) => textCell(joined(terms[term].details.related.map(termLink), "; "))],
  ]),
]));

function leftOutCell({ missed, missedCount, whyNoTerm }, experiment) {
  if (whyNoTerm) return textCell(`No selected term: ${whyNoTerm}.`);
  return textCell(termList(missed.map(([term]) => term), missedCount, { within: [experiment] }));
}

fill("experiment-table", table([...experiments.keys()], [
  ["Experiment", (j) => textCell(experimentLink(j))],
  !data.fromScores && ["Hits", (j) => numberCell(experiments[j].hits.length)],
  !data.fromScores && ["Explained", (j) =>
    shareCell(experiments[j].hits.length - experiments[j].unexplained.length, experiments[j].hits.length)],
  ["Significant terms", (j) => numberCell(experiments[j].significantTerms)],
  ["In the cover", (j) => numberCell(experiments[j].selectedTerms)],
  ["Strongest terms that the cover leaves out", (j) => leftOutCell(experiments[j], j)],
]));
