// Finds the places of the table that beats name, and measures them.

import { currentTable } from "./swap.js";

export const CARD_RATIO = 63 / 88;

const isShown = (element) => element?.getBoundingClientRect().width > 0;

/** Takes an address such as "field-0/2", or the first of several. A spot that this board does not show stands for its seat's bar. */
export function findSpot(address) {
  const [name, index] = address.split(" ")[0].split("/");
  const table = currentTable();
  const spot = table.querySelector(`[data-spot="${name}"]`);
  // A18: the destroyed have left, and the rest have shifted, though the old table still shows them in place.
  const found = index ? spot?.querySelectorAll(":scope > :not(.vacated)")[index] : spot;
  return [found, spot, spot?.closest(".beside"), table.querySelector(`[data-seat="${"abcd"[name.at(-1)]}"]`)].find(isShown) ?? table;
}

export const idOf = (card) => card?.dataset.card;

/** The cards in a spot that look like this one. Any back looks like any other. */
export function copiesIn(spot, card) {
  if (spot === currentTable()) return [];
  return [...spot.querySelectorAll(".slot:not(.lifted) .card")].filter((each) => idOf(each) === idOf(card) && isShown(each));
}

/** The centre of an element, and the width of the largest card that fits in it. */
export function boxOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: Math.max(Math.min(width, height * CARD_RATIO), 24) };
}

/** The middle of the table, where a card is large enough to read. */
export function centreBox() {
  const table = boxOf(currentTable());
  return { ...table, width: Math.min(table.width * 0.68, 290) };
}
