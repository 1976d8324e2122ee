// Says that it is your turn: in the tab's title, to screen readers and, if you like, by a sound or a notification.

import { notify } from "../notify.js";
import { playSound } from "./sound.js";
import { onEachTable } from "./swap.js";

const title = document.title;
const { yourTurn } = document.getElementById("moves").dataset;
const announcer = document.getElementById("announcer");

onEachTable((table, previous) => {
  const toMove = "toMove" in table.dataset;
  document.title = toMove ? `● ${yourTurn} · ${title}` : title;
  if (toMove && previous && !("toMove" in previous.dataset)) {
    playSound("turn");
    notify(location.pathname.split("/").at(-2), yourTurn, title);
  }
  const prompt = table.querySelector(".prompt")?.textContent ?? "";
  if (announcer.textContent !== prompt) announcer.textContent = prompt; // The log announces the moves.
});
