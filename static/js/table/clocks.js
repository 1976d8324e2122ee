// Counts the running clocks down. The server keeps the time: this only shows it.

import { onEachTable } from "./swap.js";

const LOW_SECONDS = 20;
const serverAhead = Number(document.getElementById("moves").dataset.now) - Date.now();
const twoDigits = (number) => String(number).padStart(2, "0");

function tick() {
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const left = Math.max(Math.floor((clock.dataset.deadline - Date.now() - serverAhead) / 1000), 0);
    const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
    clock.textContent = `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(left % 60)}`;
    clock.classList.toggle("low", left < LOW_SECONDS);
  }
}

onEachTable(tick);
setInterval(tick, 250);
