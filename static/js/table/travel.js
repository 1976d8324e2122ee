// Carries cards between the spots of a table: on the old one while a scene plays, or on to the new one.

import { playSound } from "./sound.js";
import { boxOf, centreBox, copiesIn, findSpot, idOf } from "./spots.js";
import { animate, fly, later, shift, stage } from "./stage.js";
import { currentTable } from "./swap.js";

const TRAVEL_SECONDS = 0.4;

const smallBoxOf = (spot) => ({ ...boxOf(spot), width: Math.min(boxOf(spot).width, centreBox().width / 2.5) });

export const isPlace = (spot) => spot.matches(".place, .drawn");
export const occupantOf = (place) => place.querySelector(":scope > .slot:not(.lifted, .leaving)");
export const boxIn = (place) => boxOf(occupantOf(place) ?? place);

/** Lays a card, or a whole slot, in a place instead of the one there. It then looks as the board's own cards do. */
export function lay(place, content) {
  const isSlot = content.matches(".slot");
  const slot = isSlot ? content.cloneNode(true) : Object.assign(document.createElement("div"), { className: "slot" });
  if (!isSlot) slot.append(content.cloneNode(true));
  place.querySelector(":scope > .slot:not(.leaving)")?.remove();
  place.prepend(slot);
  return slot;
}

/** Leaves a copy of a place's card over it for some seconds, to be animated away. */
export function addLeavingCopy(place, seconds) {
  const copy = occupantOf(place).cloneNode(true);
  copy.classList.add("leaving");
  place.append(copy);
  later(seconds, () => copy.remove());
  return copy;
}

/** Takes a beat's card from where it shows, and returns the box that it was in. */
export function lift({ content: card, from }) {
  const spots = from.split(" ").map(findSpot);
  const aloft = stage.querySelector(".aloft"); // It has been dragged, or held up to be read.
  if (aloft && idOf(aloft.firstChild) === idOf(card)) {
    const box = boxOf(aloft);
    aloft.remove();
    return box;
  }
  for (const spot of spots) {
    const found = copiesIn(spot, card).at(-1) ?? copiesIn(spot, null).at(-1);
    if (!found) continue;
    const box = boxOf(found);
    if (!from.startsWith("deck")) found.closest(".slot").classList.add("lifted");
    return box;
  }
  return smallBoxOf(spots.at(-1));
}

/** Moves a card on the old table. It stays in an empty place, and goes out of sight anywhere else. */
export function travel(beat) {
  const spot = findSpot(beat.at);
  const origin = lift(beat);
  const slot = isPlace(spot) && !occupantOf(spot) && lay(spot, beat.content);
  const copy = fly(beat.content, origin, slot ? boxOf(slot) : smallBoxOf(spot), TRAVEL_SECONDS);
  if (slot) animate(slot, { opacity: [0, 0] }, TRAVEL_SECONDS);
  later(TRAVEL_SECONDS, () => copy.remove());
  playSound("travel");
}

/** Moves cards from their boxes on the old table to where the new one shows them, and returns those there. */
export function land(journeys) {
  const arrivals = new Set();
  for (const [index, { content: card, at, origin }] of journeys.entries()) {
    const spot = findSpot(at);
    const delay = index * 0.12;
    const copies = at.split(" ").reverse().flatMap((address) => copiesIn(findSpot(address), card));
    const arrival = copies.findLast((each) => !arrivals.has(each));
    const copy = fly(card, origin, arrival ? boxOf(arrival) : smallBoxOf(spot), TRAVEL_SECONDS, delay);
    later(delay + TRAVEL_SECONDS, () => copy.remove());
    if (!arrival) continue;
    arrivals.add(arrival);
    animate(arrival.closest(".slot"), { opacity: [0, 0] }, delay + TRAVEL_SECONDS);
  }
  if (journeys.length) playSound("travel");
  return arrivals;
}

/** The cards of the table, by their spot, their face and which copy they are. */
function cardsByName() {
  const named = new Map();
  for (const card of currentTable().querySelectorAll("[data-spot] .slot:not(.lifted) .card")) {
    let name = `${card.closest("[data-spot]").dataset.spot} ${idOf(card)}`;
    while (named.has(name)) name += "+";
    named.set(name, card);
  }
  return named;
}

/** Measures the cards now. The function that it returns slides them from there to their places on a new table. */
export function prepareToSlide() {
  const before = new Map([...cardsByName()].map(([name, card]) => [name, boxOf(card)]));
  return (arrivals) => {
    const moved = [...cardsByName()].filter(([name, card]) => before.has(name) && !arrivals.has(card));
    for (const [card, from, to] of moved.map(([name, card]) => [card, before.get(name), boxOf(card)])) {
      if (Math.hypot(to.x - from.x, to.y - from.y) < 2) continue;
      animate(card.closest(".slot"), { transform: [shift(to, from), shift(to, to)] }, 0.25, { composite: "add" });
    }
  };
}
