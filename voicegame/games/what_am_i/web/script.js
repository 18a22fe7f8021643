// The figure that the player tapped as their secret. It stays in this tab: nothing here sends anything.
"use strict";

{
  const KEY = `secret ${location.pathname}`;
  const round = () => document.querySelector("[data-round]")?.dataset.round;
  let mark = null;
  try {
    mark = JSON.parse(sessionStorage.getItem(KEY));
  } catch {} // where storage is blocked, the mark lasts until a reload

  const keep = (value) => {
    mark = value;
    try {
      sessionStorage.setItem(KEY, JSON.stringify(mark));
    } catch {}
  };

  const show = () => {
    if (mark && mark.round !== round()) keep(null);
    for (const each of document.querySelectorAll("[data-figure]")) {
      const mine = each.dataset.figure === mark?.figure;
      each.toggleAttribute("data-mine", mine);
      if (each.matches("[data-mark]")) each.ariaPressed = mine;
    }
  };

  document.addEventListener("click", (event) => {
    const tapped = event.target.closest("[data-mark]");
    if (!tapped) return;
    keep({ round: round(), figure: tapped.dataset.figure });
    show();
  });

  document.addEventListener("DOMContentLoaded", () => {
    show();
    const attributeFilter = ["data-round", "data-figure", "data-mine"];
    new MutationObserver(show).observe(document.body, { subtree: true, childList: true, attributeFilter });
  });
}
