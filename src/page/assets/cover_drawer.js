/* global button, cellCard, copyButton, data, element, entityCard, experimentCard, experiments, termCard, terms */
/* exported openCard */

// The drawer shows the card that the page's address names. So a card can be linked, and the browser's Back works.
const drawer = element("aside", { id: "drawer", hidden: true, tabIndex: -1, ariaLabel: "Details" });
document.body.append(drawer);

const noCard = "#/";
const trail = [];  // The addresses of the cards since the drawer opened.
let cardOpener = null;  // What gets the focus back when it closes.

function cardAt(address) {
  const names = new URLSearchParams(address.slice(1));
  const term = terms.findIndex(({ id }) => id === names.get("term"));
  const entity = data.entities.indexOf(names.get("gene"));
  const within = names.getAll("experiment")
    .map((name) => experiments.findIndex((experiment) => experiment.name === name))
    .filter((experiment) => experiment >= 0);
  if (term >= 0) return within.length > 0 ? cellCard(term, within) : termCard(term);
  if (entity >= 0) return entityCard(entity);
  return within.length > 0 && within.map(experimentCard);
}

function showAddress() {
  const address = location.hash;
  if (address === trail.at(-1)) return;
  const card = cardAt(address);
  if (!card) {
    if (!drawer.hidden && (address === noCard || address === "")) cardOpener?.focus({ preventScroll: true });
    drawer.hidden = true;
    trail.length = 0;
    return;
  }
  if (address === trail.at(-2)) trail.pop();
  else trail.push(address);
  drawer.replaceChildren(
    element("div", { className: "actions" },
      trail.length > 1 && button("← Back", () => openCard(trail.at(-2))),
      copyButton("Copy link", location.href),
      button("Close", () => openCard(noCard))),
    element("div", {}, card));
  drawer.hidden = false;
  drawer.scrollTop = 0;
  drawer.focus({ preventScroll: true });
}

/** `from` is the element that asked for the card. */
function openCard(address, from) {
  if (from && !drawer.contains(from)) cardOpener = from;
  location.hash = address;
  showAddress();
}

document.addEventListener("click", (event) => {
  const anchor = event.target.closest("a.card-link");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  openCard(anchor.getAttribute("href"), anchor);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !drawer.hidden) openCard(noCard);
});
window.addEventListener("hashchange", showAddress);
showAddress();
