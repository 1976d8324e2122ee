// A refusal or a hint, shown for a few seconds.

const SHOWN_MS = 6000;
const notice = document.getElementById("notice");
let timer;

export function showNotice(text, hintedMove) {
  notice.textContent = text;
  notice.hidden = !text;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.hidden = true), SHOWN_MS);
  for (const button of document.querySelectorAll("button[name=move]")) {
    button.classList.toggle("hinted", button.value === hintedMove);
  }
}
