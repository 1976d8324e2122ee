// H21: a click that closes an overlay or skips a scene must not also press what lies beneath.

export const MOVE_CONTROLS = "button[name=move], .shortcut, label[for]";

/** Keyboards and scripts click with a `detail` of 0, and they always mean the control that they reach. */
export const isByPointer = (click) => click.detail > 0;

/** Stops a click in its capture phase, before any control sees it. */
export function consume(click) {
  click.preventDefault();
  click.stopPropagation();
}
