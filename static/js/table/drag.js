// Dragging a card to play it. The place where it is dropped chooses the move, and anywhere else makes none (H21).

import { interceptClicks } from "./dismiss.js";
import { movableSlots, movesOf, nearSeat } from "./moves.js";
import { playSound } from "./sound.js";
import { boxOf, findSpot } from "./spots.js";
import { add, addCard, fly, later } from "./stage.js";
import { currentTable, onEachTable } from "./swap.js";

const SLOP_PX = 12; // A press that moves less than this is a tap.
const SMALLEST_TARGET_PX = 48;
const ZONES = { ohr: "ohr", cabal: "cabal", discard: "graveyard" }; // By the verb of a move.

let drag = null;

function placeFor(button) {
  const [verb, , target] = button.value.split(" ");
  if (target) return button.closest(".slot");
  if (verb in ZONES) return findSpot(`${ZONES[verb]}-${nearSeat()}`);
  return currentTable().querySelector("[data-spot=arena]") ?? findSpot(`field-${nearSeat()}`);
}

function addTarget(button) {
  const place = placeFor(button);
  const { width, height } = place.getBoundingClientRect();
  const mark = add("stage-target", { ...boxOf(place), width: Math.max(width, SMALLEST_TARGET_PX) });
  mark.style.height = `${Math.max(height, SMALLEST_TARGET_PX)}px`;
  return { button, mark };
}

function isIn({ left, right, top, bottom }, { clientX: x, clientY: y }) {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The smallest target under the pointer. There is none over the card's own place, where a drag is called off. */
function targetAt(event) {
  if (isIn(drag.home, event)) return undefined;
  const under = drag.targets.filter(({ mark }) => isIn(mark.getBoundingClientRect(), event));
  return under.sort((one, other) => one.mark.offsetWidth - other.mark.offsetWidth)[0];
}

function pickUp() {
  const card = drag.slot.querySelector(".card");
  drag.home = card.getBoundingClientRect();
  drag.targets = movesOf(drag.slot).map(addTarget);
  drag.copy = addCard(card, { ...boxOf(card), width: Math.max(boxOf(card).width, 80) });
  drag.copy.classList.add("aloft");
  drag.caption = add("stage-label stage-told", boxOf(card));
  drag.slot.classList.add("lifted");
  document.body.classList.add("dragging");
  playSound("travel");
}

function follow(event) {
  const target = targetAt(event);
  const height = drag.copy.offsetHeight;
  // The card rides above the pointer, so that the place under the pointer stays in view.
  const y = Math.max(event.clientY - height * 0.45, 0);
  drag.copy.style.cssText += `--x: ${event.clientX}px; --y: ${y}px`;
  for (const { mark } of drag.targets) mark.classList.toggle("chosen", mark === target?.mark);
  drag.caption.textContent = target ? target.button.ariaLabel || target.button.textContent : "";
  const margin = drag.caption.offsetWidth / 2 + 4;
  const x = Math.min(Math.max(event.clientX, margin), innerWidth - margin);
  drag.caption.style.cssText += `--x: ${x}px; --y: ${Math.max(y - height / 2 - 18, 18)}px`;
}

function letGo(event) {
  const { slot, copy, targets, caption } = drag ?? {};
  const target = copy && event?.type === "pointerup" && targetAt(event);
  drag = null;
  if (!copy) return;
  document.body.classList.remove("dragging");
  for (const mark of [caption, ...targets.map(({ mark }) => mark)]) mark.remove();
  if (target) target.button.click();
  else putBack(slot, copy);
}

function putBack(slot, copy) {
  const returning = fly(copy.firstChild, boxOf(copy), boxOf(slot.querySelector(".card")), 0.2);
  copy.remove();
  later(0.2, () => {
    returning.remove();
    slot.classList.remove("lifted");
  });
}

onEachTable(() => {
  drag = null;
  document.body.classList.remove("dragging");
  for (const slot of movableSlots()) slot.classList.add("draggable");
});

let wasDragged = false;

document.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) return;
  wasDragged = false;
  const slot = event.button === 0 && event.target.closest("#table:not(.in-scene, .answering) .draggable");
  if (slot) drag = { slot, x: event.clientX, y: event.clientY };
});

document.addEventListener("pointermove", (event) => {
  if (!drag || !event.isPrimary) return;
  if (!drag.copy && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > SLOP_PX) pickUp();
  if (!drag.copy) return;
  wasDragged = true;
  follow(event);
});

for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, (event) => event.isPrimary && letGo(event));
addEventListener("blur", () => letGo());
document.addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
document.addEventListener("dragstart", (event) => drag && event.preventDefault()); // The browser's own, of a picture.

// A drag that ends where it began would otherwise click the card's button.
interceptClicks(window, () => wasDragged);
