// Shows the notice of an outage for as long as the server repeats it: see games/live/outage_notice.py.

const SHOWN_MS = 15_000;
let timer;

/** Returns whether the socket's message was such a notice. An empty one says that the outage is over. */
export function showOutage(html) {
  if (!html.startsWith('<p id="trouble">')) return false;
  const box = document.getElementById("trouble");
  const text = new DOMParser().parseFromString(html, "text/html").body.textContent;
  if (box.textContent !== text) box.textContent = text; // Or a screen reader would repeat it.
  box.hidden = !text;
  clearTimeout(timer);
  timer = setTimeout(() => (box.hidden = true), SHOWN_MS);
  return true;
}
