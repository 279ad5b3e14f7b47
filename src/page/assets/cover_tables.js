
function standsForCell(term) {
  const others = selected.get(term).standsFor;
  return textCell(
    joined(others.slice(0, 2).map(termLink), "; "),
    others.length > 2 && small(link(`and ${numberText(others.length - 2)} more`, () => termCard(term))),
  );
}

function shareCell(part, whole) {
  const bar = element("meter", { value: whole > 0 ? part / whole : 0 });
  return whole > 0 ? numberCell(part / whole, [`${Math.round((100 * part) / whole)}% `, bar]) : numberCell();
}

const selectedColumn = (heading, cellOf) => [heading, (term) => cellOf(selected.get(term))];
const ranks = new Map([...selected.keys()].map((term, i) => [term, i + 1]));

fill("cover-table", table([...selected.keys()], [
  ["#", (term) => numberCell(ranks.get(term))],
  termColumn,
  data.selected.some((entry) => entry.weight !== 1) && selectedColumn("Weight", (entry) => numberCell(entry.weight)),
  ["Size", (term) => numberCell(terms[term].size)],
  bestColumn,
  fdrColumn,
  !data.fromScores && selectedColumn("Hits of its own", (entry) => numberCell(entry.unique.length)),
  ["Stands for", standsForCell],
  selectedColumn("Loss if dropped", (entry) => numberCell(entry.loss)),
  selectedColumn("Best replacement", (entry) => textCell(entry.replaceable ? termLink(entry.replacement) : small("none comes near"))),
  selectedColumn("Loss if replaced", (entry) => numberCell(entry.replaceable ? entry.replacementLoss : undefined)),
  data.resamples > 0 && selectedColumn("Chosen again", (entry) => shareCell(entry.again, data.resamples)),
  data.resamples > 0 && selectedColumn("It, or one it stands for", (entry) => shareCell(entry.againOrRelated, data.resamples)),
]));

fill("further-table", data.further.map((cover, i) => [
  element("h3", {}, `Round ${i + 2}: ${counted(cover.size, "term")}, q_sum ${numberText(cover.q_sum)}`),
  table(fromSteps(cover.terms).sort((a, b) => terms[b].gain - terms[a].gain), [
    termColumn, bestColumn, fdrColumn,
    ["Closest selected term", (term) => textCell(terms[term].closest !== null && termLink(terms[term].closest))],
  ]),
]));

fill("experiment-table", table([...experiments.keys()], [
  ["Experiment", (j) => textCell(experimentLink(j))],
  ["Significant terms", (j) => numberCell(experiments[j].significantTerms)],
  ["In the cover", (j) => numberCell(experiments[j].selectedTerms)],
  ...(data.fromScores ? [] : [
    ["Hits", (j) => numberCell(experiments[j].hits.length)],
    ["Explained", (j) => shareCell(experiments[j].hits.length - experiments[j].unexplained.length, experiments[j].hits.length)],
    ["Left out", (j) => {
      const count = experiments[j].unexplained.length;
      return numberCell(count, link(numberText(count), () => experimentCard(j)));
    }],
  ]),
]));
