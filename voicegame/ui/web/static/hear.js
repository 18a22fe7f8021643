// Has the game read a button out without choosing it: by a tap on its loudspeaker, or when Tab reaches it.
"use strict";

{
  const hear = (button) => {
    const body = JSON.stringify({ words: button.dataset.say, turn: Number(document.body.dataset.turn) });
    fetch("hear", { method: "POST", headers: { "Content-Type": "application/json" }, body }).catch(() => {});
  };

  // Caught on the way down, so that the button never sees the click.
  window.addEventListener("click", (event) => {
    if (!event.target.matches?.(".hear")) return;
    event.stopPropagation();
    hear(event.target.parentElement);
  }, true);

  window.addEventListener("keyup", (event) => {
    if (event.key === "Tab" && event.target.querySelector?.(":scope > .hear")) hear(event.target);
  });
}
