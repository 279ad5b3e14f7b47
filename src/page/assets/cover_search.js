
// Everything that can be looked up. `keys` are its names in lower case; lower `order` comes first.
function buildIndex() {
  const entry = (keys, order, kind, name, fate) => (
    { keys: keys.map((key) => key.toLowerCase()), order, kind, name, fate }
  );
  const entityGenes = labels.map((label) => label.split(";"));
  const seen = new Set(entityGenes.flat());
  return [
    ...terms.map((term, i) =>
      entry([term.id, term.name], term.fate - (term.fdr ?? 0) / 1e9, "term", () => termColumn[1](i), () => fateOf(i))),
    ...entityGenes.map((genes, i) =>
      entry([...genes, ...data.entities[i].split(";"), data.entities[i]], 5, "gene", () => textCell(entityLink(i)), () => entityFate(i))),
    ...data.dropped.map(([id, reason, list]) =>
      entry([id], 20, "id", () => textCell(id), () => `dropped from ${data.lists[list]}: ${reason.replace("_", " ")}`)),
    ...(data.genes ?? []).filter((gene) => !seen.has(gene)).map((gene) =>
      entry([gene], 21, "gene", () => textCell(gene), () => "annotated, but not observed in this study")),
  ];
}

let searchIndex;

document.getElementById("query").addEventListener("input", (event) => {
  const most = 30;
  const query = event.target.value.trim().toLowerCase();
  if (query === "") return fill("matches");
  searchIndex ??= buildIndex();
  const words = query.split(/\s+/);
  const inexact = (entry) => !entry.keys.includes(query);
  const found = searchIndex
    .filter((entry) => words.every((word) => entry.keys.some((key) => key.includes(word))))
    .sort((a, b) => inexact(a) - inexact(b) || a.order - b.order);
  fill(
    "matches",
    table(found.slice(0, most), [
      ["Match", (entry) => entry.name()],
      ["Kind", (entry) => textCell(entry.kind)],
      ["Fate", (entry) => textCell(entry.fate())],
    ]),
    found.length === 0 && paragraph("No loaded term, annotated gene or supplied id has this name."),
    found.length > most && paragraph(`These are the first ${most} of ${numberText(found.length)} matches.`),
  );
});
