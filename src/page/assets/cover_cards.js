/* global changeText, counted, data, element, entityLink, experimentLink, experiments, fdrColumn, fromSteps, heading,
   hitsOf, joined, labels, link, logOf, longTable, nesCell, numberCell, numberText, paragraph, presentFigure,
   probabilityCell, selected, table, termColumn, termLink, terms, testsOf, textCell */
/* exported byLabel, cellCard, entityCard, entityFate, experimentCard, experimentFate, holdersOf, termCard,
   testLines */

// What the drawer shows for a term, a gene, an experiment or a cell.
const byLabel = (entities) => [...entities].sort((a, b) => (labels[a] < labels[b] ? -1 : 1));
const fateLine = (...children) => element("p", { className: "fate" }, children);

function entityList(title, entities) {
  return entities.length > 0 && [
    heading(`${title} (${numberText(entities.length)})`),
    paragraph(joined(byLabel(entities).map(entityLink), ", ")),
  ];
}

function significantTests(tests, firstColumn) {
  const significant = tests.filter((test) => test.significant).sort((a, b) => logOf(a.p) - logOf(b.p));
  const countOf = (test) => link(`${test.overlap} of ${test.size}`, { term: test.term, within: [test.experiment] });
  return longTable(significant, [
    firstColumn,
    data.hasHits && ["Hits", (test) => numberCell(test.overlap, countOf(test))],
    significant.some((test) => test.nes !== undefined) && ["NES", (test) => nesCell(test.nes)],
    ["FDR", (test) => probabilityCell(test.fdr)],
  ], 12);
}

function runningScore(term) {
  const drawn = document.getElementById(`running-score-${term}`);
  if (!drawn) return false;
  const figure = element("figure", {}, drawn.content.cloneNode(true));
  presentFigure(figure, "running_score");
  return figure;
}

function selectedDetails(entry) {
  return [
    entry.otherNames.length > 0 && paragraph("Also called ", joined(entry.otherNames.map(termLink), "; "), "."),
    entry.firmness && paragraph(`It was ${entry.firmness}.`),
    entry.conditionalP &&
      paragraph(`Among the genes that no stronger selected term holds, its p-value is ${entry.conditionalP}.`),
    paragraph(
      `Without it, the cover's score changes by ${changeText(entry.loss)}; lower is better.`,
      !entry.replaceable ? " No other candidate comes near it." : [
        " With its best replacement, ", termLink(entry.replacement),
        `, it changes by ${changeText(entry.replacementLoss)}.`,
      ],
    ),
    entry.standsFor.length > 0 && heading(`It stands for ${counted(entry.standsFor.length, "term")}`),
    longTable(entry.standsFor, [termColumn, fdrColumn], 8),
    entityList("Hits that it alone explains", fromSteps(entry.unique)),
  ];
}

function termDetails(term) {
  const { significantIn, gain, related, shared } = terms[term].details;
  const tests = testsOf(term).filter((test) => test.significant);
  return [
    related.length > 0 && paragraph("See ", joined(related.map(termLink), "; "), "."),
    paragraph(
      `It is significant in ${counted(significantIn, "experiment")}, and gains ${numberText(gain)} against a price `,
      `of ${numberText(data.price)}.`,
      tests.length < significantIn && ` These are the strongest ${tests.length}; enrichment.tsv has all.`,
    ),
    runningScore(term),
    significantTests(tests, ["Significant in", (test) => textCell(experimentLink(test.experiment))]),
    entityList(data.hasHits ? "Its hits that the cover holds" : "Its members that the cover holds", fromSteps(shared)),
  ];
}

function termCard(index) {
  const term = terms[index];
  return [
    element("h2", {}, term.name),
    element("p", { className: "hint" }, `${term.id}, with ${counted(term.size, "observed member")}`),
    fateLine(term.reason),
    term.details ? termDetails(index) : term.best !== undefined &&
      paragraph("It comes nearest in ", experimentLink(term.best), `, with an FDR of ${term.fdr}.`),
    selected.has(index) && selectedDetails(selected.get(index)),
  ];
}

const holdersOf = (entity) => [...selected.keys()].filter((term) => selected.get(term).members.has(entity));

/** In a study of scores, only the hits of the selected terms are known. */
function experimentsWith(entity) {
  if (!data.fromScores) return [...experiments.keys()].filter((j) => experiments[j].hits.includes(entity));
  const tests = holdersOf(entity).flatMap(testsOf).filter((test) => test.significant && hitsOf(test).includes(entity));
  return [...new Set(tests.map((test) => test.experiment))];
}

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
  const title = data.fromScores ? "A selected term's hit in" : "A hit in";
  return [
    element("h2", {}, labels[entity]),
    labels[entity] !== data.entities[entity] && element("p", { className: "hint" }, data.entities[entity]),
    fateLine(entityFate(entity)),
    table(holdersOf(entity), [termColumn, fdrColumn]),
    longTable(experimentsWith(entity), [[title, (j) => textCell(experimentLink(j))]], 12),
  ];
}

function experimentFate(index) {
  const { significantTerms, selectedTerms, whyNoTerm } = experiments[index];
  return whyNoTerm ? `no selected term: ${whyNoTerm}`
    : `${counted(significantTerms, "significant term")}, with ${numberText(selectedTerms)} in the cover`;
}

function experimentCard(index) {
  const { name, hits, unexplained, missed, missedCount } = experiments[index];
  const tests = [...selected.keys()].flatMap(testsOf).filter((test) => test.experiment === index);
  return [
    element("h2", {}, name),
    fateLine(experimentFate(index)),
    hits.length > 0 && paragraph(
      `The cover explains ${numberText(hits.length - unexplained.length)} of its ${counted(hits.length, "hit")}.`),
    significantTests(tests, ["Selected term", (test) => textCell(termLink(test.term))]),
    missedCount > 0 && heading(`Significant terms that the cover leaves out (${numberText(missedCount)})`),
    missed.length < missedCount && paragraph(`These are the strongest ${missed.length}.`),
    table(missed, [["Term", ([term]) => termColumn[1](term)], ["FDR", ([, fdr]) => probabilityCell(fdr)]]),
    entityList("Hits that the cover does not explain", fromSteps(unexplained)),
  ];
}

/** `test` is undefined where the page does not hold it, which is never so for a significant one. */
function testLines(test) {
  if (!test) return ["Not significant."];
  if (!test.p) return [`Not tested: this experiment's background has ${counted(test.size, "member")} of the term.`];
  const { hits, universe } = experiments[test.experiment];
  if (!data.fromScores && hits.length === 0) return ["Not tested: the experiment has no hits."];
  const verdict = Number(test.fdr) <= data.maxFdr ? " (too few hits)" : " (not significant)";
  return [
    `p = ${test.p}, FDR = ${test.fdr}${test.significant ? "" : verdict}`,
    test.nes !== undefined && `NES = ${numberText(test.nes)}`,
    data.fromScores && test.overlap > 0 &&
      `${test.nes === undefined ? "Hits" : "Leading edge"}: ${test.overlap} of its ${test.size} members`,
    !data.fromScores && `Hits: ${test.overlap} of its ${test.size} members, against ${numberText(hits.length)} of ` +
      `all ${numberText(universe)} (${numberText(test.overlap / test.size / (hits.length / universe))}-fold)`,
  ].filter(Boolean);
}

function cellCard(term, within) {
  return [
    element("h2", {}, termLink(term)),
    within.map((experiment) => {
      const test = testsOf(term).find((other) => other.experiment === experiment);
      return element("div", { className: "test" },
        paragraph("in ", experimentLink(experiment)),
        test || selected.has(term) ? testLines(test).map((line) => paragraph(line))
          : paragraph("The page does not hold this test; see enrichment.tsv."),
        test && entityList("Hits in the term", hitsOf(test)));
    }),
  ];
}
