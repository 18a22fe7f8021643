// Sends taps, and makes the page match what the game sends back. It knows no rule and no word.
"use strict";

const root = document.documentElement;
const OURS = ["open", "aria-pressed"]; // attributes that the player sets, and an update leaves alone

// Taps

const SEEN_MS = 700; // a question is not seen sooner than this, and a tap this soon after another is part of it

let lastTap = { at: -Infinity };
let askedAt = -Infinity;

function skipAhead() {
  fetch("skip", { method: "POST" }).catch(() => setOffline(true));
}

function send(words) {
  const turn = Number(document.body.dataset.turn);
  if (!turn || !words.trim()) return;
  const body = JSON.stringify({ words: words.replace(/\s+/g, " "), turn });
  fetch("tap", { method: "POST", headers: { "Content-Type": "application/json" }, body }).catch(() => setOffline(true));
}

// The game answers so fast that the second tap of a pair would land on the next question.
function isMeant(event, element) {
  const [before, now] = [lastTap, performance.now()];
  lastTap = { at: now, element, box: element.getBoundingClientRect() };
  if (event.detail > 1) return false; // a double click, however slow the system lets it be
  if (now - Math.max(before.at, askedAt) >= SEEN_MS) return true;
  // A crayon and then a space are one answer, however quick, if the finger has moved on.
  if (!("halfAnswered" in document.body.dataset && event.detail && before.box) || element === before.element) return false;
  const { left, right, top, bottom } = before.box;
  return event.x < left || event.x > right || event.y < top || event.y > bottom;
}

// Sees each tap first, and stops those that skip ahead or were not meant.
function screenTap(event) {
  const playing = "playing" in document.body.dataset && !event.target.closest("#skip, #top, #typing");
  const element = event.target.closest("[data-say]") ?? (playing ? event.target : null);
  if (!element || (!playing && event.target.matches(".hear"))) return;
  const meant = isMeant(event, element);
  if (meant && !playing) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (meant) skipAhead();
}

window.addEventListener("click", screenTap, true);

// The tap that leads back from another page has a second half too.
window.addEventListener("pagehide", () => sessionStorage.setItem("away", "yes"));
window.addEventListener("pageshow", () => {
  if (sessionStorage.getItem("away")) askedAt = performance.now();
});

document.addEventListener("click", (event) => {
  const tapped = event.target.closest("[data-say]");
  if (tapped) send(tapped.dataset.say);
  if (event.target.closest("#contrast")) chooseContrast(!root.classList.contains("contrast"));
});

document.addEventListener("keydown", (event) => {
  const pressed = event.target.closest("[data-say], #skip-ahead");
  if (!pressed || !["Enter", " "].includes(event.key)) return;
  const drawn = pressed instanceof SVGElement;
  if (drawn || event.repeat) event.preventDefault();
  if (drawn && !event.repeat) pressed.dispatchEvent(new MouseEvent("click", { bubbles: true }));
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

// The turn whose question is on show, if any.
function asking({ body }) {
  return "playing" in body.dataset ? "" : body.dataset.turn;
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
  if (asking(fresh) && asking(fresh) !== asking(document)) askedAt = performance.now();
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
