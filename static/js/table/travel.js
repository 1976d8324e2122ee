// Carries cards between the spots of a table: on the old one while a scene plays, or on to the new one.

import { playSound } from "./sound.js";
import { boxOf, centreBox, copiesIn, findSpot, idOf } from "./spots.js";
import { addCard, animate, fly, later, shift, stage } from "./stage.js";
import { currentTable } from "./swap.js";

const TRAVEL_SECONDS = 0.4;
const laid = new WeakMap(); // By place: the card on the stage that stands for its own, and the box that it rests in.

const isPlace = (address) => /^creature|^drawn$|\//.test(address);
const smallBoxOf = (spot) => ({ ...boxOf(spot), width: Math.min(boxOf(spot).width, centreBox().width / 2.5) });

/** What shows in a place now: a card that the scene has laid there, or else the table's own. */
export const occupantOf = (place) => laid.get(place)?.copy ?? place.querySelector(".slot:not(.lifted)");
export const boxIn = (place) => laid.get(place)?.box ?? boxOf(occupantOf(place) ?? place);

export function vacate(place) {
  laid.get(place)?.copy.remove();
  laid.delete(place);
  place.querySelector(".slot")?.classList.add("lifted");
}

/** Lays a card in a place, instead of the one that is there. */
export function lay(place, card, copy = addCard(card, boxIn(place))) {
  const box = boxIn(place);
  vacate(place);
  laid.set(place, { copy, box });
  return copy;
}

/** Takes a beat's card from where it shows, and returns the box that it was in. */
export function lift({ card, from }) {
  const spots = from.split(" ").map(findSpot);
  const aloft = stage.querySelector(".aloft"); // It has been dragged, or held up to be read.
  if (aloft && idOf(aloft.firstChild) === idOf(card)) {
    const box = boxOf(aloft);
    aloft.remove();
    return box;
  }
  for (const spot of spots) {
    const found = laid.get(spot)?.copy ?? copiesIn(spot, card).at(-1) ?? copiesIn(spot, null).at(-1);
    if (!found) continue;
    const box = boxOf(found);
    if (laid.has(spot)) vacate(spot);
    else if (!from.startsWith("deck")) found.closest(".slot").classList.add("lifted");
    return box;
  }
  return smallBoxOf(spots.at(-1));
}

/** Moves a card on the old table. It stays in an empty place, and goes out of sight anywhere else. */
export function travel(beat) {
  const spot = findSpot(beat.at);
  const stays = isPlace(beat.at) && !occupantOf(spot);
  const copy = fly(beat.card, lift(beat), stays ? boxOf(spot) : smallBoxOf(spot), TRAVEL_SECONDS);
  if (stays) lay(spot, beat.card, copy);
  else later(TRAVEL_SECONDS, () => copy.remove());
  playSound("travel");
}

/** Moves cards from their boxes on the old table to where the new one shows them, and returns those there. */
export function land(journeys) {
  const arrivals = new Set();
  for (const [index, { card, at, origin }] of journeys.entries()) {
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
