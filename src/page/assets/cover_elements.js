
// Elements are built from nodes and never from markup, so that every name stays text.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
}

const paragraph = (...children) => element("p", {}, children);
const small = (...children) => element("small", {}, children);
const fill = (id, ...children) => document.getElementById(id)?.replaceChildren(element("div", {}, children));

const drawer = element("aside", { id: "drawer", hidden: true, tabIndex: -1, ariaLabel: "Details" });
document.body.append(drawer);
document.addEventListener("keydown", (event) => (drawer.hidden ||= event.key === "Escape"));

function showCard(...children) {
  const close = element("button", { className: "close", ariaLabel: "Close", onclick: () => (drawer.hidden = true) }, "×");
  drawer.replaceChildren(close, element("div", {}, children));
  drawer.hidden = false;
  drawer.scrollTop = 0;
  drawer.focus({ preventScroll: true });
}

function link(text, card) {
  const onclick = (event) => {
    event.preventDefault();
    showCard(card());
  };
  // A long name may break after an underscore, so that it does not push a table's other columns out of view.
  const parts = text.length > 24 ? text.split(/(?<=_)/) : [text];
  return element("a", { href: "#drawer", onclick }, parts.map((part, i) => [i > 0 && element("wbr"), part]));
}

function joined(nodes, separator) {
  return nodes.flatMap((node, i) => (i === 0 ? [node] : [separator, node]));
}

const textCell = (...children) => element("td", {}, children);

function numberCell(value, content) {
  const cell = element("td", { className: "number" }, value === undefined ? "–" : (content ?? numberText(value)));
  cell.dataset.value = value;
  return cell;
}

const probabilityCell = (thousandths) =>
  thousandths === undefined ? numberCell() : numberCell(-thousandths, probabilityText(thousandths));

/** `columns` are pairs of a heading and the cell of an item; a column that is false is left out. */
function table(items, columns) {
  const shown = columns.filter(Boolean);
  const rows = items.map((item) => element("tr", {}, shown.map(([, cellOf]) => cellOf(item))));
  const headings = shown.map(([heading], i) =>
    element("th", { className: rows[0]?.cells[i].className ?? "" }, element("button", {}, heading)));
  const body = [element("thead", {}, element("tr", {}, headings)), element("tbody", {}, rows)];
  return items.length > 0 && element("div", { className: "table" }, element("table", {}, body));
}
