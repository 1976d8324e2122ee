// Shows a move as made from the moment of the press, while the server's answer is on its way.

import { MOVE_CONTROLS } from "./dismiss.js";
import { playSound } from "./sound.js";
import { stage } from "./stage.js";
import { currentTable } from "./swap.js";

document.addEventListener("htmx:beforeSend", ({ detail: { elt, requestConfig } }) => {
  const button = requestConfig.triggeringEvent?.submitter ?? elt;
  if (!button.matches(MOVE_CONTROLS)) return;
  currentTable().classList.add("answering");
  button.classList.add("pressed");
  playSound("press");
});

/** Puts everything back after a move that was refused, or that did not reach the server. */
export function undoPress() {
  const table = currentTable();
  if (!table.matches(".answering")) return;
  for (const element of [table, ...table.querySelectorAll(".pressed, .lifted")]) {
    element.classList.remove("answering", "pressed", "lifted");
  }
  stage.querySelector(".aloft")?.remove();
}
