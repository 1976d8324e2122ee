// Says that the site is in trouble, for as long as the server keeps saying so: see games/live/outage_notice.py.

const SHOWN_MS = 15_000;
let timer;

/** True if the socket's message was about that. An empty one is the all-clear. */
export function showTrouble(html) {
  if (!html.startsWith('<p id="trouble">')) return false;
  const box = document.getElementById("trouble");
  const text = new DOMParser().parseFromString(html, "text/html").body.textContent;
  if (box.textContent !== text) box.textContent = text; // Or a screen reader would repeat it.
  box.hidden = !text;
  clearTimeout(timer);
  timer = setTimeout(() => (box.hidden = true), SHOWN_MS);
  return true;
}
