// "Stop sharing" is no answer to a question, so it goes its own way, and counts whatever the game is doing.
"use strict";

document.addEventListener("click", (event) => {
  if (event.target.closest("#stop-sharing")) fetch("stop-sharing", { method: "POST" });
});
