/* global button, commandLine, counted, coverTable, data, element, explainCells, fill, numberText, paragraph,
   presentFigure, saveFile, scoreText */

// The reader picks a cover by its size, and the dot plot and the cover's table follow.
const sizeSlider = element("input", {
  type: "range", min: 0, max: data.views.length - 1, ariaLabel: "Size of the cover",
  oninput: () => showView(sizeSlider.valueAsNumber),
});

function viewTitle(position) {
  const view = data.views[position];
  const kind = position === data.ownView ? data.coverTitle
    : view.isOptimum ? "The best cover found of any size" : "The best cover found of its size";
  return [element("b", {}, counted(view.terms.length, "term")), `. ${kind}, with a score of ${scoreText(view.q_sum)}.`,
    view.unpaid.length > 0 && ` The usual price would leave out ${numberText(view.unpaid.length)}, marked †.`];
}

function dotPlot(position, name) {
  const drawn = document.getElementById(`dot-plot-${position}`);
  if (!drawn) return paragraph("No term of this cover is significant in the experiments that are shown.");
  const figure = element("figure", {}, drawn.content.cloneNode(true));
  presentFigure(figure, name);
  explainCells(figure, data.views[position].matrix);
  return figure;
}

function showView(position) {
  const view = data.views[position];
  const isOwn = position === data.ownView;
  const suffix = isOwn ? "" : `_${view.terms.length}_terms`;
  Object.assign(sizeSlider, { value: position, ariaValueText: counted(view.terms.length, "term") });
  const reset = () => {
    showView(data.ownView);
    sizeSlider.focus();
  };
  fill("size-title", paragraph(viewTitle(position), " ",
    !isOwn && data.ownView !== null && button(`Back to ${counted(data.selected.length, "term")}`, reset)));
  fill("dot-plot", dotPlot(position, `dot_plot${suffix}`), !isOwn && element("p", { className: "hint screen-only" },
    "To write this cover's figures and tables, run this in the results folder: ",
    commandLine(`termcover report . --size ${view.terms.length}`)));
  fill("cover-table",
    !isOwn && paragraph(viewTitle(position), " The cards and the rest of the page explain the cover of ",
      `${counted(data.selected.length, "term")}.`),
    coverTable(view),
    element("div", { className: "actions" }, button("Save table", () => saveFile(`cover${suffix}.tsv`, view.tsv))));
}

if (data.views.length > 0) {
  fill("size-picker",
    data.views.length > 1 && element("label", { className: "screen-only" }, "Shorter ", sizeSlider, " Longer"),
    element("div", { id: "size-title" }));
  showView(data.ownView ?? 0);
}
