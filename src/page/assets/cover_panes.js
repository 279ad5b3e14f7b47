/* global data, element, explainCells, layoutOf, small, terms */

// The heatmap of a large study scrolls under its names, and a very wide one has a map above it.
function pane(whole, className, content, [x, y, width, height]) {
  const svg = whole.cloneNode(false);
  svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  svg.setAttribute("width", width);
  svg.setAttribute("height", height);
  svg.append(content);
  return element("div", { className }, svg);
}

/** All significant cells at a glance, with a box around those in view. A click goes there. */
function overviewMap(svg, panes) {
  const map = svg.cloneNode(false);
  map.setAttribute("preserveAspectRatio", "none");
  for (const path of svg.querySelectorAll('path:not([fill="none"], [fill="#f1f1f1"])')) {
    map.appendChild(path.cloneNode()).setAttribute("stroke", path.getAttribute("fill"));
  }
  const box = element("div", {});
  const inView = () => {
    const [all, names, view] = [svg, panes.firstChild, panes].map((node) => node.getBoundingClientRect());
    return { all, names, width: view.right - names.right, height: view.bottom - names.bottom };
  };
  const follow = () => {
    const { all, names, width, height } = inView();
    Object.assign(box.style, {
      left: `${(100 * (names.right - all.left)) / all.width}%`,
      top: `${(100 * (names.bottom - all.top)) / all.height}%`,
      width: `${(100 * width) / all.width}%`,
      height: `${(100 * height) / all.height}%`,
    });
  };
  panes.addEventListener("scroll", follow);
  requestAnimationFrame(follow);
  const onclick = (event) => {
    const { all, width, height } = inView();
    const shown = map.getBoundingClientRect();
    panes.scrollTo(
      ((event.clientX - shown.left) / shown.width) * all.width - width / 2,
      ((event.clientY - shown.top) / shown.height) * all.height - height / 2,
    );
  };
  return [
    small("All significant cells. Click to move the view below."),
    element("div", { className: "overview-map", onclick }, map, box),
  ];
}

function showWholeHeatmap(holder) {
  const whole = document.getElementById("whole-heatmap").content.firstElementChild;
  const [key, columns, rows, cells] =
    ["legend", "column-labels", "row-labels", "cells"].map((name) => whole.querySelector(`.${name}`));
  const { left, top, columnWidth, edges } = layoutOf(cells);
  // The extra room is for slanted names and for the trees.
  const [width, height] = [data.whole.columns.length * columnWidth + 90, edges.at(-1) + 32];

  // Measuring lays out all that is in the page, so the legend goes in first.
  const legend = pane(whole, "", key, [0, 0, 1, 1]);
  const figure = holder.appendChild(element("figure", { className: "whole" }, legend));
  const box = key.getBBox();
  legend.replaceWith(pane(whole, "", key, [box.x - 2, box.y - 2, box.width + 8, box.height + 4]));

  const panes = element("div", { className: "panes", tabIndex: -1 },
    element("div", { className: "corner" }),
    pane(whole, "top", columns, [left - 1, 0, width, top - 1]),
    pane(whole, "left", rows, [0, top - 1, left - 1, height]),
    pane(whole, "", cells, [left - 1, top - 1, width, height]));
  const isWide = width > 2000;
  figure.append(...(isWide ? overviewMap(cells.closest("svg"), panes) : []), panes);
  explainCells(figure, data.whole);
  if (isWide) {
    // The corner of a very large heatmap is mostly blank, so it starts at the strongest term.
    const { term } = data.selected[0];
    const column = data.whole.columns.findIndex((within) => within.includes(terms[term].best));
    panes.scrollTo(column * columnWidth - 400, edges[data.whole.rows.indexOf(term)] - 200);
  }
}

if (document.getElementById("whole")) {
  // It is the slowest part of the page to lay out, so it waits until the reader comes near.
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    showWholeHeatmap(document.getElementById("whole"));
  }, { rootMargin: "300px" });
  watcher.observe(document.getElementById("whole"));
} else if (document.getElementById("heatmap")) {
  explainCells(document.querySelector("#heatmap figure"), data.views[data.ownView].matrix);
}
