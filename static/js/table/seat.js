// What a player's browser does unasked: it adds randomness before the deal, and follows a rematch.

import { onEachTable } from "./swap.js";

const KEPT = `randomness ${location.pathname.split("/")[2]}`; // To compare with what the server shows at the end.
const form = document.getElementById("moves");
let awaitsRematch = false;

// The seed's hash is on the page by now, so the server cannot choose a seed that suits this randomness.
function addRandomness(url) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const randomness = (sessionStorage[KEPT] ??= Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  const body = new URLSearchParams({ randomness, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
  fetch(url, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => {});
}

onEachTable((table) => {
  if (table.dataset.status !== "waiting") document.getElementById("invitation")?.remove();
  const wanted = table.querySelector("[data-randomness]");
  if (wanted) addRandomness(wanted.dataset.randomness);
  const added = document.getElementById("added");
  if (added && sessionStorage[KEPT]) {
    added.querySelector("code").textContent = sessionStorage[KEPT];
    added.hidden = false;
  }

  // Only a rematch that begins while the page is open is followed, or the Back button could never get here.
  const next = table.querySelector("a[data-follow]");
  if (next && awaitsRematch) location.assign(next.href);
  awaitsRematch = !next;
});
