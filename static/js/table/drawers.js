// The browser opens and closes the drawers, which are popovers. This adds what it leaves out.

import { consume, isByPointer } from "./dismiss.js";
import { currentTable, onEachTable } from "./swap.js";

const menu = document.getElementById("menu");
let { status } = currentTable().dataset;
let closing = false;

// H21: a drawer has closed by the time that the tap beside it becomes a click.
addEventListener("pointerdown", ({ target }) => {
  closing = Boolean(document.querySelector(".drawer:popover-open")) && !target.closest(".drawer, .toolbar");
});
addEventListener("click", (event) => closing && isByPointer(event) && consume(event), { capture: true });

// The menu makes way for a place on this page that it links to, and for the start or the end of the game.
menu.addEventListener("click", ({ target }) => target.matches("a[href^='#']") && menu.hidePopover());
onEachTable((table) => {
  if (table.dataset.status !== status) menu.hidePopover();
  status = table.dataset.status;
});
