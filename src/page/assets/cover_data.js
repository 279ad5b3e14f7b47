/* exported changeText, counted, data, experiments, fromSteps, hitsOf, labels, logOf, numberText, scoreText, selected,
   terms, testsOf, weightsOf */

// The data that page_data.cpp writes, with names for its parts. Probabilities arrive as text, rounded already.
const data = JSON.parse(document.getElementById("data").textContent);
const labels = data.labels ?? data.entities;

function fromSteps(steps = []) {
  let last = 0;
  return steps.map((step) => (last += step));
}

// Only a term that is significant, or that a figure draws, has `details`.
const terms = data.terms.map(([id, name, fate, size, best, fdr, details]) => (
  { id, name: name || id, reason: details?.reason ?? data.reasons[fate], size, best, fdr: data.probabilities[fdr],
    details }
));

const selected = new Map(data.selected.map((entry) => [
  entry.term,
  {
    ...entry,
    members: new Set(fromSteps(terms[entry.term].details.members)),
    // A swap that does hardly better than leaving the gap brings in some unrelated term.
    replaceable: entry.loss - entry.replacementLoss > 0.05 * Math.abs(entry.loss),
  },
]));

const experiments = data.experiments.map((entry) => ({ ...entry, hits: fromSteps(entry.hits) }));

/** The tests of a term that the page holds. One that was not made has no `p`. */
function testsOf(term) {
  return (terms[term].details?.tests ?? []).map(([experiment, size, overlap, p, fdr, significant, nes, edge]) => (
    { term, experiment, size, overlap, p: data.probabilities[p], fdr: data.probabilities[fdr],
      significant: significant === 1, nes: nes ?? undefined, edge }
  ));
}

/** Empty for a term that no figure draws, since the page does not hold its members. */
function hitsOf(test) {
  if (data.fromScores) return fromSteps(test.edge);
  const members = new Set(fromSteps(terms[test.term].details.members));
  return experiments[test.experiment].hits.filter((hit) => members.has(hit));
}

/** The terms of a cover on the front, with their weights. */
function weightsOf(cover) {
  return new Map(fromSteps(cover.terms).map((term, i) => [term, cover.weights?.[i] ?? 1]));
}

/** log10 of a probability's text, which may be far too small for a number. */
function logOf(text = "1") {
  const [digits, exponent = 0] = text.split("e");
  return Math.log10(digits) + Number(exponent);
}

function numberFormat(signDisplay) {
  const short = new Intl.NumberFormat("en", { signDisplay, maximumSignificantDigits: 3 });
  const whole = new Intl.NumberFormat("en", { signDisplay, maximumFractionDigits: 0 });
  return (value) => (Math.abs(value) < 100 ? short : whole).format(value).replace("-", "−");
}

const numberText = numberFormat("auto");
const scoreText = (value) => value.toLocaleString("en", { maximumSignificantDigits: 6 }).replace("-", "−");
const changeText = numberFormat("exceptZero");

const counted = (count, noun) => `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
