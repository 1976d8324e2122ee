// A refusal or a hint, shown for a few seconds.

import { showBriefly } from "../refusals.js";

const SHOWN_MS = 6000;
const MS_A_LETTER = 80; // A hint with its reason takes longer to read.

export function showNotice(text, hintedMove) {
  showBriefly(document.getElementById("notice"), text, Math.max(SHOWN_MS, text.length * MS_A_LETTER));
  for (const button of document.querySelectorAll("button[name=move]")) {
    button.classList.toggle("hinted", button.value === hintedMove);
  }
}
