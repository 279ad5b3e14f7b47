
// The data that cover_page_data.cpp writes, with names for its parts.
const data = JSON.parse(document.getElementById("data").textContent);
const labels = data.labels ?? data.entities;

// In the order of the enum Fate.
const Fate = { selected: 0, synonym: 1, represented: 2, belowPrice: 3, leftOut: 4, notSignificant: 6 };

function fromSteps(steps = []) {
  let last = 0;
  return steps.map((step) => (last += step));
}

const terms = data.terms.map(([id, name, fate, size, best, fdr, significantIn, gain, closest, synonym, shared]) => (
  { id, name: name || id, fate, size, best, fdr, significantIn, gain, closest, synonym, shared }
));

const selected = new Map(data.selected.map((entry) => [
  entry.term,
  {
    ...entry,
    members: fromSteps(entry.members),
    unique: fromSteps(entry.unique),
    // A swap that does hardly better than leaving the gap brings in some unrelated term.
    replaceable: entry.loss - entry.replacementLoss > 0.05 * Math.abs(entry.loss),
  },
]));

const covered = new Set([...selected.values()].flatMap((entry) => entry.members));

const experiments = data.experiments.map(([name, universe, significantTerms, selectedTerms, steps]) => {
  const hits = fromSteps(steps);
  const unexplained = hits.filter((hit) => !covered.has(hit));
  return { name, universe, significantTerms, selectedTerms, hits, unexplained };
});

/** The test in one cell of the heatmap. `p` and `fdr` are -log10, in thousandths. */
function testAt(row, column) {
  const { matrix } = data;
  const term = matrix.terms[row];
  const fdr = matrix.fdr[column][row];
  return {
    term,
    experiment: matrix.experiments[column],
    size: matrix.sizes?.[column][row] ?? terms[term].size,
    p: matrix.p[column][row],
    fdr: Math.floor(fdr / 2),
    significant: fdr % 2 === 1,
  };
}

function hitsOf(test) {
  const members = new Set(selected.get(test.term).members);
  return experiments[test.experiment].hits.filter((hit) => members.has(hit));
}

/** The terms of a cover on the front, with their weights. */
function weightsOf(cover) {
  return new Map(fromSteps(cover.terms).map((term, i) => [term, cover.weights?.[i] ?? 1]));
}

function probabilityText(thousandths) {
  const digits = -thousandths / 1000;
  if (digits > -3) return String(Number((10 ** digits).toPrecision(2)));
  const exponent = Math.floor(digits + 1 - Math.log10(9.95));
  return `${(10 ** (digits - exponent)).toFixed(1)}e${exponent}`;
}

function numberFormat(signDisplay) {
  const short = new Intl.NumberFormat("en", { signDisplay, maximumSignificantDigits: 3 });
  const whole = new Intl.NumberFormat("en", { signDisplay, maximumFractionDigits: 0 });
  return (value) => (Math.abs(value) < 100 ? short : whole).format(value).replace("-", "−");
}

const numberText = numberFormat("auto");
const changeText = numberFormat("exceptZero");

const counted = (count, noun) => `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;
