// Finds the cards that the player can act with, and the buttons of their moves wherever those stand.

import { idOf } from "./spots.js";
import { currentTable } from "./swap.js";

export const nearSeat = () => currentTable().querySelector("[data-scene]").dataset.near;

/** The buttons of the moves that name the card in a slot. */
export function movesOf(slot) {
  const id = idOf(slot.querySelector(".card"));
  return [...currentTable().querySelectorAll("button[name=move]")].filter(({ value }) => id && value.split(" ")[1] === id);
}

/** The slots of the cards that can be moved now. While a drawn card waits, a copy of it in the Cabal cannot. */
export function movableSlots() {
  const slotsIn = (name) => [...currentTable().querySelectorAll(`[data-spot="${name}"] .slot`)];
  const zones = ["drawn", `hand-${nearSeat()}`, `cabal-${nearSeat()}`];
  return zones.map((name) => slotsIn(name).filter((slot) => movesOf(slot).length)).find((slots) => slots.length) ?? [];
}
