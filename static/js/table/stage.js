// A layer over the table on which cards and marks move, so that no board needs to know of playback.
// Everything is put where it ends up and then animated towards there, so it is all in place without motion too.

import { reducedMotion } from "./pace.js";
import { CARD_RATIO } from "./spots.js";

export const stage = Object.assign(document.createElement("div"), { className: "stage", ariaHidden: "true" });
const timers = new Set();
let rate = 1;

document.body.append(stage);
document.addEventListener("table:shown", clearStage);

function clearStage() {
  timers.forEach(clearTimeout);
  timers.clear();
  stage.replaceChildren();
  setRate(1);
}

/** Makes all that follows this many times faster. */
export function setRate(times) {
  rate = times;
  stage.style.setProperty("--second", `${1 / rate}s`);
}

export function later(seconds, action) {
  timers.add(setTimeout(action, (seconds * 1000) / rate));
}

export function animate(element, keyframes, seconds, { delay = 0, ...options } = {}) {
  if (reducedMotion.matches) return;
  const timing = { duration: (seconds * 1000) / rate, delay: (delay * 1000) / rate };
  element.animate(keyframes, { fill: "backwards", easing: "ease-in-out", ...timing, ...options });
}

/** Adds an element that is centred on the box and as wide as it, for some seconds or until the next table. */
export function add(className, { x, y, width }, seconds) {
  const element = Object.assign(document.createElement("div"), { className });
  for (const [name, value] of Object.entries({ x, y, width })) element.style.setProperty(`--${name}`, `${value}px`);
  stage.append(element);
  if (seconds) later(seconds, () => element.remove());
  return element;
}

export function addCard(card, box, seconds) {
  const copy = add("stage-card", box, seconds);
  copy.append(card.cloneNode(true));
  return copy;
}

/** The transform that makes something that lies in one box seem to lie in another. */
export function shift(from, to, degrees = 0) {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) rotate(${degrees}deg) scale(${to.width / from.width})`;
}

/** Moves a copy of the card in an arc, and returns it. It is laid out at its largest, so that it stays sharp. */
export function fly(card, from, to, seconds, delay = 0) {
  const largest = { ...to, width: Math.max(from.width, to.width) };
  const midway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 20, width: (from.width + to.width) * 0.56 };
  const copy = addCard(card, largest);
  copy.style.transform = shift(largest, to);
  const transform = [shift(largest, from), shift(largest, midway, to.x < from.x ? -7 : 7), shift(largest, to)];
  animate(copy, { transform }, seconds, { delay });
  return copy;
}

/** Shows a word or a number on a box, and keeps it on the screen. */
export function addLabel(text, kind, box, seconds) {
  const label = add(`stage-label stage-${kind}`, box, seconds);
  label.textContent = text;
  const margin = label.offsetWidth / 2 + 4;
  label.style.setProperty("--x", `${Math.min(Math.max(box.x, margin), innerWidth - margin)}px`);
  return label;
}

/** Sends a ring and sparks out from the box. */
export function burst(kind, box, sparks = 12) {
  if (reducedMotion.matches) return;
  const options = { easing: "cubic-bezier(0.1, 0.7, 0.3, 1)", fill: "both" };
  const reach = Math.max(box.width / CARD_RATIO, 80);
  const ring = add(`stage-ring stage-${kind}`, { ...box, width: reach }, 0.6);
  animate(ring, { scale: [0.3, 1.5], opacity: [1, 0.7, 0] }, 0.6, options);
  for (let index = 0; index < sparks; index++) {
    const angle = (360 * (index + Math.random())) / sparks;
    const transform = [0.2, 0.6 + Math.random() / 2].map((share) => `rotate(${angle}deg) translateX(${share * reach}px)`);
    animate(add(`stage-spark stage-${kind}`, box, 0.7), { transform, opacity: [1, 1, 0] }, 0.7, options);
  }
}
