// The fitting that style sheets cannot do, because it depends on how many figures there are and how long the words are.
"use strict";

const SCALES = [1, 0.93, 0.86, 0.8, 0.75];
const SMALLEST_LABEL = 9; // pixels

function layOut() {
  const talk = document.getElementById("talk");
  if (talk.querySelector("details[open]")) return fitWords(); // a long list scrolls
  for (const scale of SCALES) {
    document.documentElement.style.setProperty("--scale", scale);
    document.querySelectorAll("[data-tiles]").forEach(chooseColumns);
    fitWords();
    if (talk.scrollHeight <= talk.clientHeight) break;
  }
}

// The number of columns that gives the biggest tiles. `data-tiles` is a tile's best width over its height.
function chooseColumns(grid) {
  const count = grid.children.length;
  const { clientWidth: width, clientHeight: height } = grid;
  const size = (columns) => Math.min(width / columns / grid.dataset.tiles, height / Math.ceil(count / columns));
  const fullRows = (columns) => (count % columns ? 0.8 : 1);
  const options = Array.from({ length: count }, (_, index) => index + 1);
  grid.style.setProperty("--columns", options.reduce((a, b) => (size(b) * fullRows(b) > size(a) * fullRows(a) ? b : a), 1));
}

// A word that is too long gets smaller instead of breaking. Where that is unreadable, a tile keeps only its picture.
function fitWords() {
  const labels = [...document.querySelectorAll("[data-tiles] .name, .buttons .words")];
  for (const label of labels) label.removeAttribute("style");
  const sizes = labels.map((label) => {
    const size = parseFloat(getComputedStyle(label).fontSize);
    return label.scrollWidth > label.clientWidth ? (size * (label.clientWidth - 1)) / label.scrollWidth : null;
  });
  labels.forEach((label, index) => {
    if (!sizes[index]) return;
    label.style.fontSize = `${sizes[index]}px`;
    if (sizes[index] < SMALLEST_LABEL && label.matches(".name")) label.style.visibility = "hidden";
  });
}

document.addEventListener("DOMContentLoaded", () => {
  const changes = new MutationObserver(again);
  function again() {
    layOut();
    changes.takeRecords(); // our own
  }
  changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["style", "open"] });
  for (const event of ["resize", "load"]) addEventListener(event, again);
  document.head.addEventListener("load", again, true); // a game's style sheet
  again();
});
