
// What the drawer shows for a term, a gene, an experiment or a cell.
const termLink = (term) => link(terms[term].name, () => termCard(term));
const entityLink = (entity) => link(labels[entity], () => entityCard(entity));
const experimentLink = (experiment) => link(experiments[experiment].name, () => experimentCard(experiment));
const byLabel = (entities) => [...entities].sort((a, b) => (labels[a] < labels[b] ? -1 : 1));

const termColumn = ["Term", (term) => textCell(termLink(term), terms[term].id !== terms[term].name && small(terms[term].id))];
const bestColumn = ["Best experiment", (term) => textCell(terms[term].best !== undefined && experimentLink(terms[term].best))];
const fdrColumn = ["FDR", (term) => probabilityCell(terms[term].fdr)];

function entityList(heading, entities) {
  return entities.length > 0 && [
    element("h3", {}, `${heading} (${numberText(entities.length)})`),
    paragraph(joined(byLabel(entities).map(entityLink), ", ")),
  ];
}

function fateOf(index) {
  const { fate, synonym, closest } = terms[index];
  const other = fate === Fate.synonym ? synonym : fate === Fate.represented ? closest : null;
  return [fate > Fate.notSignificant && "not considered: ", data.reasons[fate], other !== null && [" ", termLink(other)]];
}

function significantTests(tests, firstColumn) {
  const significant = tests.filter((test) => test.significant).sort((a, b) => b.p - a.p);
  return table(significant, [
    firstColumn,
    !data.fromScores && ["Hits", (test) => {
      const count = hitsOf(test).length;
      return numberCell(count, link(`${count} of ${test.size}`, () => testCard(test)));
    }],
    ["FDR", (test) => probabilityCell(test.fdr)],
  ]);
}

function selectedDetails(entry) {
  const row = data.matrix.terms.indexOf(entry.term);
  const tests = row < 0 ? [] : data.matrix.experiments.map((_, column) => testAt(row, column));
  return [
    paragraph(
      `Without it, q_sum changes by ${changeText(entry.loss)}.`,
      !entry.replaceable ? " No other candidate comes near it." : [
        " With its best replacement, ", termLink(entry.replacement),
        `, it changes by ${changeText(entry.replacementLoss)}.`,
      ],
    ),
    significantTests(tests, ["Significant in", (test) => textCell(experimentLink(test.experiment))]),
    entry.standsFor.length > 0 && element("h3", {}, `It stands for ${counted(entry.standsFor.length, "term")}`),
    table(entry.standsFor, [termColumn, fdrColumn]),
    entityList("Hits that it alone explains", entry.unique),
  ];
}

function termCard(index) {
  const term = terms[index];
  const closest = term.closest ?? null;
  return [
    element("h2", {}, term.name),
    element("p", { className: "hint" }, `${term.id}, with ${counted(term.size, "observed member")}`),
    element("p", { className: "fate" }, fateOf(index)),
    term.best !== undefined && paragraph(
      "Its best experiment is ", experimentLink(term.best), `, with an FDR of ${probabilityText(term.fdr)}.`,
      term.gain !== undefined && ` It is significant in ${counted(term.significantIn, "experiment")}, ` +
        `and gains ${numberText(term.gain)} against a price of ${numberText(data.price)}.`,
    ),
    closest !== null && term.fate !== Fate.represented && paragraph("The closest selected term is ", termLink(closest), "."),
    closest !== null && entityList("Hits that the two share", fromSteps(term.shared)),
    selected.has(index) && selectedDetails(selected.get(index)),
  ];
}

const holdersOf = (entity) => [...selected.values()].filter((entry) => entry.members.includes(entity)).map((entry) => entry.term);
const experimentsWith = (entity) => [...experiments.keys()].filter((j) => experiments[j].hits.includes(entity));

function entityFate(entity) {
  const count = experimentsWith(entity).length;
  const holders = holdersOf(entity);
  return [
    !data.fromScores && (count === 0 ? "not a hit, and " : `a hit in ${counted(count, "experiment")}, and `),
    holders.length === 0 ? "in no selected term" : ["a member of ", joined(holders.slice(0, 3).map(termLink), "; ")],
    holders.length > 3 && ` and ${holders.length - 3} more`,
  ];
}

function entityCard(entity) {
  return [
    element("h2", {}, labels[entity]),
    labels[entity] !== data.entities[entity] && element("p", { className: "hint" }, data.entities[entity]),
    element("p", { className: "fate" }, entityFate(entity)),
    table(holdersOf(entity), [termColumn, fdrColumn]),
    table(experimentsWith(entity), [["A hit in", (j) => textCell(experimentLink(j))]]),
  ];
}

function experimentCard(index) {
  const { name, hits, unexplained, significantTerms, selectedTerms } = experiments[index];
  const column = data.matrix.experiments.indexOf(index);
  const tests = column < 0 ? [] : data.matrix.terms.map((_, row) => testAt(row, column));
  return [
    element("h2", {}, name),
    paragraph(
      `${counted(significantTerms, "significant term")}, with ${selectedTerms} in the cover.`,
      !data.fromScores && ` The cover explains ${numberText(hits.length - unexplained.length)} of its ${counted(hits.length, "hit")}.`,
    ),
    significantTests(tests, ["Selected term", (test) => textCell(termLink(test.term))]),
    entityList("Hits that the cover leaves out", unexplained),
  ];
}

function testLines(test) {
  const { hits, universe } = experiments[test.experiment];
  if (!data.fromScores && (test.size === 0 || hits.length === 0)) {
    return [test.size === 0 ? "Not testable: the background holds none of its members." : "Not testable: there are no hits."];
  }
  const overlap = hitsOf(test).length;
  const verdict = 10 ** (-test.fdr / 1000) < 0.99 * data.maxFdr ? " (too few hits)" : " (not significant)";
  return [
    `p = ${probabilityText(test.p)}, FDR = ${probabilityText(test.fdr)}${test.significant ? "" : verdict}`,
    !data.fromScores && `Hits: ${overlap} of its ${test.size} members, against ${numberText(hits.length)} ` +
      `of all ${numberText(universe)} (${numberText(overlap / test.size / (hits.length / universe))}-fold)`,
  ].filter(Boolean);
}

function testCard(test) {
  return [
    element("h2", {}, termLink(test.term)),
    paragraph("in ", experimentLink(test.experiment)),
    testLines(test).map((line) => paragraph(line)),
    entityList("Hits in the term", hitsOf(test)),
  ];
}
