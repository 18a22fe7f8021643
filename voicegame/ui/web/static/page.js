// Sends taps, and makes the page match what the game sends back. It knows no rule and no word.
"use strict";

const root = document.documentElement;
const OURS = ["open", "aria-pressed"]; // attributes that the player sets, and an update leaves alone

// Taps

function send(words) {
  const turn = Number(document.body.dataset.turn);
  if (!turn || !words.trim()) return;
  const body = JSON.stringify({ words: words.replace(/\s+/g, " "), turn });
  fetch("tap", { method: "POST", headers: { "Content-Type": "application/json" }, body }).catch(() => setOffline(true));
}

document.addEventListener("click", (event) => {
  const tapped = event.target.closest("[data-say]");
  // The game answers so fast that the second click of a pair would land on the next question.
  if (tapped && event.detail <= 1) send(tapped.dataset.say);
  if (event.target.closest("#contrast")) chooseContrast(!root.classList.contains("contrast"));
});

document.addEventListener("keydown", (event) => {
  const pressed = event.target.closest("[data-say]");
  if (!pressed || !["Enter", " "].includes(event.key)) return;
  const drawn = pressed instanceof SVGElement;
  if (drawn || event.repeat) event.preventDefault();
  if (drawn && !event.repeat) send(pressed.dataset.say);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target.elements.words.value);
  if (!root.classList.contains("offline")) event.target.reset();
});

// Updates. Elements are kept where they can be, so that focus stays put and changes are seen to happen.

function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (OURS.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const wanted = [...fresh.childNodes].filter(matters);
  const ids = new Set(wanted.map((child) => child.id));
  for (const child of [...old.childNodes]) {
    if (!matters(child) || (child.id && !ids.has(child.id))) child.remove();
  }
  let next = old.firstChild;
  for (const child of wanted) {
    if (next?.nodeName === child.nodeName && next.id === child.id) {
      morph(next, child);
      next = next.nextSibling;
    } else {
      old.insertBefore(child, next);
    }
  }
  while (next) {
    const spare = next;
    next = next.nextSibling;
    spare.remove();
  }
}

function matters(node) {
  return node.nodeType === Node.ELEMENT_NODE || node.nodeValue.trim() !== "";
}

function update(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement;
  const byKeyboard = focused.matches(":focus-visible");
  root.lang = fresh.documentElement.lang;
  if (root.dataset.contrast !== fresh.documentElement.dataset.contrast) {
    root.dataset.contrast = fresh.documentElement.dataset.contrast;
    showContrast(wantsContrast());
  }
  morph(document.head, fresh.head);
  morph(document.body, fresh.body);
  if (!focused.isConnected) document.querySelector(".choices button")?.focus({ preventScroll: !byKeyboard });
  fitDrawings();
}

// Zooms in on the drawings that ask for it. Only the browser knows how big a path is.
function fitDrawings() {
  for (const drawing of document.querySelectorAll("svg[data-fit]")) {
    const { x, y, width, height } = drawing.getBBox();
    if (width) drawing.setAttribute("viewBox", [x, y, width, height].join(" "));
  }
}

let events = null;

// A hidden tab lets go of its connection, since a browser allows only six to one address.
function follow() {
  events?.close();
  if (document.hidden || document.body.dataset.activity === "gone") return;
  events = new EventSource("events");
  events.onerror = () => setOffline(true);
  events.onmessage = (event) => {
    setOffline(false);
    update(JSON.parse(event.data));
    if (document.body.dataset.activity === "gone") events.close();
  };
}

function setOffline(offline) {
  root.classList.toggle("offline", offline);
}

// The theme: the system's, until the player chooses.

function showContrast(high) {
  root.classList.toggle("contrast", high);
  document.getElementById("contrast")?.setAttribute("aria-pressed", high);
}

// The game keeps the choice with the player's other settings.
function chooseContrast(high) {
  showContrast(high);
  send(document.getElementById("contrast").dataset[high ? "high" : "usual"]);
}

function wantsContrast() {
  if (root.dataset.contrast !== "system") return root.dataset.contrast === "high";
  return matchMedia("(prefers-contrast: more), (forced-colors: active)").matches;
}

showContrast(wantsContrast()); // before the first paint
document.addEventListener("DOMContentLoaded", () => {
  showContrast(wantsContrast());
  document.addEventListener("visibilitychange", follow);
  document.addEventListener("toggle", fitDrawings, true);
  follow();
});
