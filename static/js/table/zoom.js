// The enlarged card. Hovering or focusing previews it; a tap or Enter pins it, with its moves.

import { interceptClicks } from "./dismiss.js";
import { movableSlots, movesOf } from "./moves.js";
import { onEachTable } from "./swap.js";

const MARKS = ["asked", "not-asked", "hinted"];
const zoom = document.getElementById("zoom");
const content = zoom.querySelector("[data-content]");
const moves = zoom.querySelector("[data-moves]");
let shownKey = null;

const isPinned = () => zoom.classList.contains("pinned");
const dimsThePage = () => getComputedStyle(zoom).getPropertyValue("--dims-the-page") === "1";
const shownSlot = () => document.querySelector(`.slot[data-key="${shownKey}"]`);
const cardIn = (element) => element?.querySelector("[data-card]")?.dataset.card;

function show(slot) {
  const notes = slot.querySelector(".notes").cloneNode(true);
  notes.tabIndex = 0; // They may have to scroll.
  content.replaceChildren(slot.querySelector(".card").cloneNode(true), notes);
  moves.replaceChildren(...controlsFor(slot).map(([control, text]) => shortcutTo(control, text)));
  shownKey = slot.dataset.key;
  zoom.hidden = false;
}

/** The buttons on a card, and those of its moves that stand by the prompt or on a target, each with its words. */
function controlsFor(slot) {
  // A second copy of a card has labels for the first copy's buttons.
  const own = [...slot.querySelectorAll(":scope > .offers > .offer")].map((offer) => offer.control ?? offer);
  const others = movableSlots().includes(slot) ? movesOf(slot).filter((move) => !own.includes(move)) : [];
  if (others.length) others.push(...document.querySelectorAll("#keep-and-end"));
  return [...own.map((move) => [move, move.textContent]), ...others.map((move) => [move, move.ariaLabel || move.textContent])];
}

function shortcutTo(move, text) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "button" });
  button.value = move.value;
  button.textContent = text;
  button.classList.toggle("primary", move.matches(".primary, .offer:not(.secondary)"));
  for (const mark of MARKS) button.classList.toggle(mark, move.classList.contains(mark));
  button.addEventListener("click", () => {
    close();
    move.click();
  });
  return button;
}

function close() {
  if (zoom.contains(document.activeElement)) shownSlot()?.querySelector(".peek").focus({ preventScroll: true });
  zoom.hidden = true;
  zoom.classList.remove("pinned");
}

function preview(target) {
  if (isPinned() || zoom.contains(target)) return;
  const slot = target.closest(".slot[data-key]");
  if (slot) show(slot);
  else zoom.hidden = true;
}

document.addEventListener("pointerover", (event) => event.pointerType === "mouse" && preview(event.target));
document.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && preview(target));

function onlyCloses({ target }) {
  if (!isPinned() || zoom.contains(target)) return false;
  return dimsThePage() || (target.closest("#table") && !target.closest(".peek"));
}

// On the window, so that the card closes before a pile or a scene beneath it hears of the click.
interceptClicks(window, onlyCloses, close);

document.addEventListener("click", ({ target }) => {
  const peek = target.closest(".peek");
  if (peek) {
    show(peek.parentElement);
    zoom.classList.add("pinned");
    zoom.focus({ preventScroll: true });
  } else if (isPinned() && (!zoom.contains(target) || target.matches("[data-close]"))) {
    close();
  }
});

document.addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || zoom.hidden) return;
    if (isPinned()) event.stopPropagation(); // A pile beneath it stays open.
    close();
  },
  { capture: true },
);

// A pinned card stays after a push, even if it has left its place. Only its moves go with it.
onEachTable(() => {
  if (zoom.hidden) return;
  const hadFocus = zoom.contains(document.activeElement);
  if (cardIn(shownSlot()) === cardIn(content)) show(shownSlot());
  else if (isPinned()) moves.replaceChildren();
  else zoom.hidden = true;
  if (hadFocus && !zoom.contains(document.activeElement)) zoom.focus({ preventScroll: true });
});
