// H21: a click that closes an overlay or skips a scene must not also press what lies beneath.

export const MOVE_CONTROLS = "button[name=move], .shortcut, label[for]";

let movesIgnoredUntil = 0;

/** Stops a click in its capture phase, before any control sees it. */
export function consume(click) {
  click.preventDefault();
  click.stopPropagation();
}

/** Consumes each click under `root` that `isStray` picks out, and does something else instead. */
export function interceptClicks(root, isStray, instead = () => {}) {
  function intercept(click) {
    // Keyboards and scripts click with a `detail` of 0, and they always mean the control that they reach.
    if (click.detail === 0 || !isStray(click)) return;
    consume(click);
    instead();
  }
  root.addEventListener("click", intercept, { capture: true });
}

/** For when the table changes under a tap that may already be on its way. */
export function ignoreMovesFor(ms) {
  movesIgnoredUntil = Math.max(movesIgnoredUntil, performance.now() + ms);
}

interceptClicks(document, ({ target }) => performance.now() < movesIgnoredUntil && target.closest(`#table :is(${MOVE_CONTROLS})`));
