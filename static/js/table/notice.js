// A refusal or a hint, shown for a few seconds.

const SHOWN_MS = 6000;
const MS_A_LETTER = 80; // A hint with its reason takes longer to read.
const notice = document.getElementById("notice");
let timer;

export function showNotice(text, hintedMove) {
  notice.textContent = text;
  notice.hidden = !text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.hidden = true), Math.max(SHOWN_MS, text.length * MS_A_LETTER));
  for (const button of document.querySelectorAll("button[name=move]")) {
    button.classList.toggle("hinted", button.value === hintedMove);
  }
}
