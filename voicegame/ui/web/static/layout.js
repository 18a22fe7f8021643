// The fitting that style sheets cannot do, because it depends on how many figures there are and how long the words are.
"use strict";

const SCALES = [1, 0.93, 0.86, 0.8, 0.75, 0.7];
const SMALLEST_LABEL = 9; // pixels
const chosenColumns = new Map(); // by the number of tiles

function layOut() {
  const talk = document.getElementById("talk");
  const { classList, style } = document.documentElement;
  const fits = () => talk.scrollHeight <= talk.clientHeight;
  classList.remove("crowded");
  document.querySelectorAll("[data-tiles]").forEach(chooseColumns);
  if (talk.querySelector("details[open]")) return fitWords(); // a long list scrolls
  for (const scale of SCALES) {
    style.setProperty("--scale", scale);
    fitWords();
    if (fits()) break;
  }
  classList.toggle("crowded", !fits());
  // Of a story that scrolls, the line that is being spoken is in view.
  const story = talk.querySelector("[data-playing] .story, .story:has(.notice)");
  if (story) story.scrollTop = story.scrollHeight;
}

// The number of columns that gives the biggest tiles. `data-tiles` is a tile's best width over its height.
function bestColumns(grid) {
  const count = grid.children.length;
  const { clientWidth: width, clientHeight: height } = grid;
  const size = (columns) => Math.min(width / columns / grid.dataset.tiles, height / Math.ceil(count / columns));
  const fullRows = (columns) => (count % columns ? 0.8 : 1);
  const options = Array.from({ length: count }, (_, index) => index + 1);
  return options.reduce((a, b) => (size(b) * fullRows(b) > size(a) * fullRows(a) ? b : a), 1);
}

// Chosen once for each size of window, so that no figure changes its place during a game.
function chooseColumns(grid) {
  const key = grid.children.length;
  if (!chosenColumns.has(key)) chosenColumns.set(key, bestColumns(grid));
  grid.style.setProperty("--columns", chosenColumns.get(key));
}

// A word that is too long gets smaller instead of breaking. Where that is unreadable, a tile keeps only its picture.
function fitWords() {
  const labels = [...document.querySelectorAll("[data-tiles] .name, .choice .words")].filter((label) => label.clientWidth > 1);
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
  function afresh() {
    chosenColumns.clear();
    again();
  }
  for (const event of ["resize", "load"]) addEventListener(event, afresh);
  document.head.addEventListener("load", afresh, true); // a game's style sheet
  again();
});
