// Fair dice: adds this browser's randomness before the deal, and shows the seed when the game ends.

import { post } from "./seat.js";
import { currentTable, fetchPart, onEachTable } from "./swap.js";

// Kept to compare with what the server shows at the end. All tabs share it, since only a seat's first counts.
const KEPT = `randomness ${location.pathname.split("/")[2]}`;
const seed = document.getElementById("seed");
let shownStatus = currentTable().dataset.status;

// The seed's hash is on the page by now, so the server cannot choose a seed that suits this randomness.
function addRandomness(url) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  localStorage[KEPT] ??= Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  post(url, { randomness: localStorage[KEPT] });
}

async function refresh(status) {
  const box = seed.querySelector("[data-source]");
  const details = await fetchPart(box.dataset.source);
  if (!details || status !== currentTable().dataset.status) return;
  box.replaceChildren(details);
  shownStatus = status;
}

onEachTable(async (table) => {
  const wanted = table.querySelector("[data-randomness]");
  if (wanted) addRandomness(wanted.dataset.randomness);
  if (!seed) return;
  if (table.dataset.status !== shownStatus) await refresh(table.dataset.status);
  const added = document.getElementById("added");
  added.querySelector("code").textContent = localStorage[KEPT] ?? "";
  added.hidden = !localStorage[KEPT] || Boolean(seed.querySelector("[data-too-late]"));
});
