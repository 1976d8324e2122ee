// The browser opens and closes the drawers, which are popovers. This adds what it leaves out.

import { interceptClicks } from "./dismiss.js";
import { onEachTable } from "./swap.js";

const menu = document.getElementById("menu");
const stateOf = ({ dataset }) => `${dataset.status} ${dataset.out}`;
const OPEN = ":is(.drawer, .choices):popover-open";
let closing = false;

// H21: a drawer, or a list of choices, has closed by the time that the tap beside it becomes a click.
addEventListener("pointerdown", ({ target }) => {
  closing = Boolean(document.querySelector(OPEN)) && !target.closest(`${OPEN}, .toolbar`);
});
interceptClicks(window, () => closing);

// The menu makes way for a place on this page that it links to, and when the game starts, or ends for its player.
menu.addEventListener("click", ({ target }) => target.matches("a[href^='#']") && menu.hidePopover());
onEachTable((table, previous = table) => {
  if (stateOf(table) !== stateOf(previous)) menu.hidePopover();
});
