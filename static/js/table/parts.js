// The parts of a throw open without JavaScript. This keeps them open when a push replaces the table.

import { onEachTable } from "./swap.js";

let openId = null;

document.addEventListener(
  "toggle",
  ({ target, newState }) => {
    if (!target.matches(".throw-parts")) return;
    if (newState === "open") openId = target.id;
    else if (openId === target.id) openId = null;
  },
  { capture: true }, // The event does not bubble.
);

onEachTable(() => {
  const parts = openId && document.getElementById(openId);
  if (parts) parts.showPopover();
  else openId = null;
});
