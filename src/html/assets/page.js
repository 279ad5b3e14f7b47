"use strict";

// Sorts a table by the column whose heading was clicked. Cells with no number go last in both directions.
document.addEventListener("click", (event) => {
  const heading = event.target.closest("th");
  if (!heading) return;
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.children) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";

  const body = heading.closest("table").tBodies[0];
  const numeric = heading.classList.contains("number");
  const collator = new Intl.Collator("en", { numeric: true });
  const keyOf = (cell) => (numeric ? Number(cell?.dataset.value?.replace("inf", "Infinity")) : cell?.textContent);
  const rows = [...body.rows].map((row) => ({ row, key: keyOf(row.cells[heading.cellIndex]) }));
  rows.sort((a, b) =>
    numeric ? isNaN(a.key) - isNaN(b.key) || direction * (a.key - b.key) : direction * collator.compare(a.key, b.key),
  );
  body.replaceChildren();
  for (const { row } of rows) body.append(row);
});
