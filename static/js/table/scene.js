// Plays a move out on the old table, from the beats that games/tables/scene.py describes.

import { consume, isByPointer, MOVE_CONTROLS } from "./dismiss.js";

const LATE_SKIP_MS = 350;
const skipButton = document.getElementById("skip");
const CONTROLS = "a, button, input, select, summary, textarea";
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const numberIn = (element) => Number(element.textContent.replace("−", "-"));

const EFFECTS = {
  put(spot, beat) {
    spot.replaceChildren(...beat.childNodes);
    spot.classList.add("placed");
  },
  fall(spot) {
    spot.classList.add("fallen");
  },
  float(spot, beat) {
    beat.className = beat.textContent.startsWith("+") ? "float gain" : "float";
    spot.append(beat);
    const life = spot.matches(".life") && spot.querySelector("b");
    if (life) life.textContent = String(numberIn(life) + numberIn(beat)).replace("-", "−");
  },
  spotlight(table, beat) {
    beat.className = "spotlight";
    table.append(beat);
  },
};

let skip = null;
let endedAt = -Infinity;

export const skipScene = () => skip?.();

function skipByClick(event) {
  if (event.target.closest("#table")) consume(event);
  skipScene();
}

// A tap that was meant to skip may come just after the scene has ended, when the next moves are in its place.
document.addEventListener(
  "click",
  (event) => {
    const isLateSkip = performance.now() - endedAt < LATE_SKIP_MS && isByPointer(event);
    if (isLateSkip && event.target.closest("#table") && event.target.closest(MOVE_CONTROLS)) consume(event);
  },
  { capture: true },
);

function skipByKey(event) {
  // In the chat, or on a control, these keys already mean something.
  if (event.key !== "Escape" && (![" ", "Enter"].includes(event.key) || event.target.closest(CONTROLS))) return;
  event.preventDefault();
  skipScene();
}

export async function playScene(next, table) {
  const beats = [...(next.querySelector("[data-scene]")?.content.children ?? [])];
  if (calm.matches || document.hidden || !beats.some((beat) => Number(beat.dataset.seconds))) return;
  table.classList.add("in-scene");
  for (const button of table.querySelectorAll("button[name=move]")) button.remove();

  const watching = new AbortController();
  const skipped = new Promise((resolve) => (skip = () => resolve(true)));
  table.parentElement.addEventListener("click", skipByClick, { capture: true, signal: watching.signal });
  document.addEventListener("keydown", skipByKey, { signal: watching.signal });
  skipButton.hidden = false;
  for (const beat of beats) {
    perform(table, beat);
    const shown = new Promise((resolve) => setTimeout(resolve, beat.dataset.seconds * 1000));
    if (await Promise.race([shown, skipped])) break;
  }
  skipButton.hidden = true;
  watching.abort();
  endedAt = performance.now();
}

function perform(table, beat) {
  const { effect, at, striker } = beat.dataset;
  table.querySelector(".spotlight")?.remove();
  if (effect !== "fall") closeRanks(table);
  if (striker) find(table, striker)?.classList.add("striking");
  const spot = at ? find(table, at) : table;
  if (spot) EFFECTS[effect](spot, beat);
}

function find(table, address) {
  const [name, index] = address.split("/");
  const spot = table.querySelector(`[data-spot="${name}"]`);
  return index ? spot?.children[index] : spot;
}

/** A18: the destroyed leave together, and the rest shift left. */
function closeRanks(table) {
  for (const place of table.querySelectorAll(".field > .fallen")) {
    place.className = "place";
    place.replaceChildren();
    place.parentElement.append(place);
  }
}
