// Skipping a scene: by its button, by a tap on the table, or by a key.

import { consume, ignoreMovesFor } from "./dismiss.js";

const LATE_SKIP_MS = 350;
const CONTROLS = "a, button, input, select, summary, textarea";
const button = document.getElementById("skip");
let skip = null;

export const skipScene = () => skip?.();

/** Waits for a scene to end, and resolves to whether it was skipped. */
export async function untilSkippedOr(ending) {
  button.hidden = false;
  const skipped = await Promise.race([ending.then(() => false), new Promise((resolve) => (skip = () => resolve(true)))]);
  [skip, button.hidden] = [null, true];
  // A tap that was meant to skip may come just after the scene has ended, when the next moves are in its place.
  ignoreMovesFor(LATE_SKIP_MS);
  return skipped;
}

function skipOnClick(click) {
  const onTable = click.target.closest("#table");
  if (onTable && skip) consume(click);
  if (onTable || click.target === button) skipScene();
}

document.addEventListener("click", skipOnClick, { capture: true });

document.addEventListener("keydown", (event) => {
  // In the chat, or on a control, these keys already mean something.
  const skips = event.key === "Escape" || ([" ", "Enter"].includes(event.key) && !event.target.closest(CONTROLS));
  if (!skip || !skips) return;
  event.preventDefault();
  skipScene();
});
