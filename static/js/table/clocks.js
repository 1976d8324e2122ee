// Counts the running clocks down. The server keeps the time: this only shows it.

import { fetchPart, onEachTable } from "./swap.js";

const LOW_SECONDS = 20;
const JUMP_MS = 60_000;
const form = document.getElementById("moves");
const { now, ...longFaces } = form.dataset;
let serverAhead = Number(now) - Date.now();

const deadlinesOn = (table) => [...table.querySelectorAll(".clock")].map((clock) => Number(clock.dataset.deadline));

function face(left) {
  const [days, hours, minutes] = [left / 86400, (left / 3600) % 24, (left / 60) % 60].map(Math.floor);
  if (!days && !hours) return `${minutes}:${String(left % 60).padStart(2, "0")}`;
  return longFaces[days ? "days" : "hours"].replace(/%\((\w+)\)s/g, (_, unit) => ({ days, hours, minutes })[unit]);
}

function tick() {
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const untilDeadline = Math.floor((clock.dataset.deadline - Date.now() - serverAhead) / 1000);
    const left = Math.max(Math.min(untilDeadline, clock.dataset.left), 0); // It stands still while a move plays out.
    if (clock.textContent !== face(left)) clock.textContent = face(left);
    clock.classList.toggle("low", left < LOW_SECONDS);
  }
}

// When the server's clock is set, it moves every deadline by as much, so its time must be read again.
async function followJumps(table, previous = table) {
  const [before, after] = [previous, table].map(deadlinesOn);
  if (!after.some((deadline, index) => Math.abs(deadline - before[index]) > JUMP_MS)) return;
  const fresh = (await fetchPart(new URL("..", form.action)))?.querySelector("#moves");
  if (fresh) serverAhead = Number(fresh.dataset.now) - Date.now();
}

onEachTable(followJumps);
onEachTable(tick);
setInterval(tick, 250);
