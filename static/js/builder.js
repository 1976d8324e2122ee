// The deck builder: changes cards without a reload, and on a phone shows one half of the page at a time.

import "./copy.js";
import { showRefusal } from "./refusals.js";

const DECK_PARTS = ["heading", "status", "tab-status", "rows", "reasons", "chart", "play"];
const builder = document.querySelector(".builder");
const refusal = document.getElementById("deck-refusal");
const scrolls = new Map();
// One change at a time, so that no quick click is lost and no answer overtakes another.
let queue = Promise.resolve();

async function send(address, body) {
  const response = await fetch(address, { method: "POST", body, headers: { "HX-Request": "true" } });
  const parts = await response.text();
  refusal.textContent = "";
  if (showRefusal(response.status, parts)) return;
  if (!response.ok && response.status !== 422) throw new Error(response.statusText);
  keepingFocus(() => htmx.swap(builder, parts, { swapStyle: "none" }));
  showCounts();
}

// H19: the deck may have been changed, or deleted, in another tab.
async function catchUp() {
  const response = await fetch(location.href);
  const page = await response.text();
  if (showRefusal(response.status, page)) return;
  const selectOOB = DECK_PARTS.map((part) => `#deck-${part}:innerHTML`).join(",");
  keepingFocus(() => htmx.swap(builder, page, { swapStyle: "none" }, { selectOOB }));
  showCounts();
}

// When the last copy goes, its row does too. Focus then moves to the row that takes its place.
function keepingFocus(change) {
  const rows = () => [...builder.querySelectorAll("[data-row]")];
  const focused = document.activeElement;
  const place = rows().indexOf(focused.closest("[data-row]"));
  change();
  if (place < 0) return;
  const next = rows()[place] ?? rows().at(-1);
  const heir = next?.querySelector("[name=remove]") ?? builder.querySelector(".deck-rows");
  (document.getElementById(focused.id) ?? heir).focus({ preventScroll: true });
}

function showCounts() {
  const rows = [...builder.querySelectorAll("[data-row]")];
  const counts = new Map(rows.map(({ dataset }) => [dataset.row, dataset.count]));
  for (const tile of builder.querySelectorAll("[data-tile]")) {
    tile.dataset.count = tile.querySelector("[data-copies]").textContent = counts.get(tile.dataset.tile) ?? "0";
  }
}

function showTab(hash) {
  scrolls.set(builder.dataset.showing, scrollY);
  builder.dataset.showing = hash.slice(1);
  for (const tab of builder.querySelectorAll("[data-tab]")) tab.ariaCurrent = tab.hash === hash;
}

builder.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-changes-deck]")) return;
  event.preventDefault();
  const body = new FormData(form, event.submitter);
  queue = queue.then(() => send(form.action, body)).catch(() => (refusal.textContent = refusal.dataset.failed));
});

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) queue = queue.then(catchUp).catch(() => {});
});

// A search that crossed with a change would otherwise bring old counts.
builder.addEventListener("htmx:afterSettle", showCounts);

builder.addEventListener("click", (event) => {
  const tab = event.target.closest("[data-tab]");
  if (!tab) return;
  event.preventDefault();
  showTab(tab.hash);
  scrollTo(0, scrolls.get(builder.dataset.showing) ?? 0);
});
const searching = location.search || location.hash === "#pool";
showTab(searching || !builder.querySelector("[data-row]") ? "#pool" : "#deck");
