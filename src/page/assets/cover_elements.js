/* global button, data, element, experiments, labels, logOf, numberText, terms */
/* exported bestColumn, cardAddress, commandLine, copyButton, entityLink, experimentLink, fdrColumn, fill, heading,
   joined, link, longTable, nesCell, numberCell, paragraph, probabilityCell, small, table, termColumn, termLink,
   textCell */

// Links, cells and tables.
const paragraph = (...children) => element("p", {}, children);
const heading = (...children) => element("h3", {}, children);
const small = (...children) => element("small", {}, children);
const fill = (id, ...children) => document.getElementById(id)?.replaceChildren(element("div", {}, children));
const joined = (nodes, separator) => nodes.flatMap((node, i) => (i === 0 ? [node] : [separator, node]));

/** Cards are found by name and not by position, so that a link outlives a new report of the same study. */
function cardAddress({ term, entity, within = [] }) {
  return `#${new URLSearchParams([
    ...(term === undefined ? [] : [["term", terms[term].id]]),
    ...(entity === undefined ? [] : [["gene", data.entities[entity]]]),
    ...within.map((experiment) => ["experiment", experiments[experiment].name]),
  ])}`;
}

function link(text, subject) {
  // A long name may break after an underscore or within a long word, so that it does not push a table's other
  // columns out of view.
  const parts = text.length > 24 ? text.match(/[^_]*?[^\s_]{28}|[^_]*_|[^_]+/gu) : [text];
  return element("a", { href: cardAddress(subject), className: "card-link" },
    parts.map((part, i) => [i > 0 && element("wbr"), part]));
}

const termLink = (term) => link(terms[term].name, { term });
const entityLink = (entity) => link(labels[entity], { entity });
const experimentLink = (experiment) => link(experiments[experiment].name, { within: [experiment] });

const textCell = (...children) => element("td", {}, children);

function numberCell(value, content) {
  const cell = element("td", { className: "number" }, value === undefined ? "–" : (content ?? numberText(value)));
  cell.dataset.value = value;
  return cell;
}

const nesCell = (nes) => numberCell(nes, nes?.toFixed(2).replace("-", "−"));
const probabilityCell = (text) => (text === undefined ? numberCell() : numberCell(logOf(text), text));

const termColumn = ["Term", (term) =>
  textCell(termLink(term), terms[term].id !== terms[term].name && small(terms[term].id))];
const bestColumn = experiments.length > 1 && ["Best experiment", (term) =>
  textCell(terms[term].best !== undefined && experimentLink(terms[term].best))];
const fdrColumn = ["FDR", (term) => probabilityCell(terms[term].fdr)];

/** `columns` are pairs of a heading and the cell of an item; a column that is false is left out. */
function table(items, columns) {
  const shown = columns.filter(Boolean);
  const rows = items.map((item) => element("tr", {}, shown.map(([, cellOf]) => cellOf(item))));
  const headings = shown.map(([title], i) =>
    element("th", { className: rows[0]?.cells[i].className ?? "" }, element("button", {}, title)));
  const body = [element("thead", {}, element("tr", {}, headings)), element("tbody", {}, rows)];
  return items.length > 0 && element("div", { className: "table" }, element("table", {}, body));
}

/** The first rows of a table, and a button for all of them. */
function longTable(items, columns, first) {
  const holder = element("div", { tabIndex: -1 }, table(items.slice(0, first), columns));
  if (items.length > first) {
    holder.append(button(`Show all ${numberText(items.length)}`, () => {
      holder.replaceChildren(table(items, columns));
      holder.focus();
    }));
  }
  return holder;
}

function copyButton(label, text) {
  // Where the browser keeps its clipboard to itself, the reader gets the text to copy by hand.
  const copy = button(label, () => Promise.resolve().then(() => navigator.clipboard.writeText(text))
    .then(() => (copy.textContent = "Copied"), () => prompt("Copy this:", text)));
  return copy;
}

function commandLine(command) {
  return element("span", { className: "command" }, element("code", {}, command), " ", copyButton("Copy", command));
}
