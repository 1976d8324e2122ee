// Counts the running clocks down. The server keeps the time: this only shows it.

import { onEachTable } from "./swap.js";

const LOW_SECONDS = 20;
const { now, ...longFaces } = document.getElementById("moves").dataset;
const serverAhead = Number(now) - Date.now();

function face(left) {
  const [days, hours, minutes] = [left / 86400, (left / 3600) % 24, (left / 60) % 60].map(Math.floor);
  if (!days && !hours) return `${minutes}:${String(left % 60).padStart(2, "0")}`;
  return longFaces[days ? "days" : "hours"].replace(/%\((\w+)\)s/g, (_, unit) => ({ days, hours, minutes })[unit]);
}

function tick() {
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const left = Math.max(Math.floor((clock.dataset.deadline - Date.now() - serverAhead) / 1000), 0);
    if (clock.textContent !== face(left)) clock.textContent = face(left);
    clock.classList.toggle("low", left < LOW_SECONDS);
  }
}

onEachTable(tick);
setInterval(tick, 250);
