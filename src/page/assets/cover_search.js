/* global data, element, entityFate, entityLink, experimentFate, experimentLink, experiments, fill, holdersOf, joined,
   labels, logOf, longTable, numberCell, numberText, paragraph, selected, small, table, termColumn, terms, textCell */

const dropReasons = new Map(data.dropReasons);

/** `losses` has a list and a reason in turn. */
function lossText(losses) {
  const listsOf = new Map();
  for (let i = 0; i < losses.length; i += 2) {
    if (!listsOf.has(losses[i + 1])) listsOf.set(losses[i + 1], []);
    listsOf.get(losses[i + 1]).push(data.lists[losses[i]]);
  }
  return [...listsOf].map(([reason, lists]) =>
    `dropped from ${lists.join(", ")}: ${dropReasons.get(reason).replaceAll("_", " ")}`).join("; ");
}

/** Everything that can be looked up. `keys` are its names in lower case, and a lower `order` comes first. */
function buildIndex() {
  const parts = (text) => [text, ...text.split(/[;,]/)];
  const entry = (keys, order, kind, name, fate) =>
    ({ keys: [...new Set(keys)].filter(Boolean).map((key) => key.toLowerCase()), order, kind, name, fate });
  const known = new Set([...labels, ...data.dropped.flatMap(([id, genes]) => [id, genes])].flatMap(parts));
  const termOrder = (term, i) => (selected.has(i) ? 1 : term.details ? 2 : term.fdr ? 5 : 6) + logOf(term.fdr) / 1e6;
  return [
    ...experiments.map(({ name }, j) =>
      entry([name], 0, "experiment", () => textCell(experimentLink(j)), () => experimentFate(j))),
    ...terms.map((term, i) =>
      entry([term.id, term.name], termOrder(term, i), "term", () => termColumn[1](i), () => term.reason)),
    ...labels.map((label, entity) => ({
      ...entry([...parts(label), ...parts(data.entities[entity])], 3, "gene",
        () => textCell(entityLink(entity)), () => entityFate(entity)),
      entity,
    })),
    ...data.dropped.map(([id, genes, ...losses]) =>
      entry([...parts(id), ...parts(genes)], 4, "dropped id",
        () => textCell(id, genes !== id && small(genes)), () => lossText(losses))),
    ...(data.genes ?? []).filter((gene) => !known.has(gene)).map((gene) =>
      entry([gene], 7, "gene", () => textCell(gene), () => "annotated, but not observed in this study")),
  ];
}

let searchIndex;

const matchTable = (found, first) => longTable(found, [
  ["Match", (entry) => entry.name()],
  ["Kind", (entry) => textCell(entry.kind)],
  ["Fate", (entry) => textCell(entry.fate())],
], first);

/** Each gene or id of a pasted list, and the selected terms that hold several of them. */
function geneListResults(found, unknown) {
  const held = new Map();
  for (const { entity } of found) {
    for (const term of holdersOf(entity)) held.set(term, [...(held.get(term) ?? []), entity]);
  }
  const holders = [...held].filter(([, genes]) => genes.length > 1).sort((a, b) => b[1].length - a[1].length);
  return [
    matchTable(found, 30),
    unknown.length > 0 && paragraph(`Not found: ${unknown.join(", ")}.`),
    table(holders, [
      ["Selected term", ([term]) => termColumn[1](term)],
      ["Genes", ([, genes]) => numberCell(genes.length)],
      ["Which", ([, genes]) => textCell(joined(genes.map(entityLink), ", "))],
    ]),
  ];
}

function search(typed) {
  searchIndex = searchIndex ?? buildIndex();
  const query = typed.toLowerCase();
  const words = new Set(query.split(/[\s,;]+/).filter(Boolean));
  const wanted = [...words];
  const inexact = (entry) => !entry.keys.includes(query);
  const found = searchIndex
    .filter((entry) => wanted.every((word) => entry.keys.some((key) => key.includes(word))))
    .sort((a, b) => inexact(a) - inexact(b) || a.order - b.order);

  const named = words.size < 2 ? [] : searchIndex.filter((entry) => entry.keys.some((key) => words.has(key)));
  const keys = new Set(named.flatMap((entry) => entry.keys));
  const unknown = typed.split(/[\s,;]+/).filter((word) => word && !keys.has(word.toLowerCase()));
  // Words that each name something are a list. A phrase such as "MYC targets" has a word that names nothing.
  if (named.length > 0 && (found.length === 0 || (unknown.length === 0 && inexact(found[0])))) {
    return geneListResults(named, unknown);
  }
  if (found.length === 0) return paragraph("No term, experiment, annotated gene or supplied id has this name.");
  const count = `${numberText(found.length)} ${found.length === 1 ? "match" : "matches"}`;
  return [element("p", { className: "hint" }, count), matchTable(found, 20)];
}

document.getElementById("query").addEventListener("input", (event) => {
  const typed = event.target.value.trim();
  fill("matches", typed !== "" && search(typed));
});
