// Shows why the site turned a script's request away. Refusals and error pages give the reason in #notice.

const SHOWN_MS = 8000;
const box = document.getElementById("refusal");
const timers = new Map();

/** Shows the text in a notice for a while. An empty text hides the notice at once. */
export function showBriefly(notice, text, ms = SHOWN_MS) {
  notice.textContent = text;
  notice.hidden = !text;
  clearTimeout(timers.get(notice));
  timers.set(notice, setTimeout(() => (notice.hidden = true), ms));
}

/** True if the answer was such a refusal. */
export function showRefusal(status, html) {
  const notice = status >= 400 && new DOMParser().parseFromString(html, "text/html").getElementById("notice");
  if (notice) showBriefly(box, notice.textContent);
  return Boolean(notice);
}

function explain({ detail: { elt, xhr } }) {
  if (elt.closest("#moves, .concede")) return; // A table shows the answers to its own posts.
  const unanswered = xhr.status === 0 || xhr.status >= 500;
  if (!showRefusal(xhr.status, xhr.responseText) && unanswered) showBriefly(box, box.dataset.failed);
}

document.addEventListener("htmx:beforeOnLoad", explain);
document.addEventListener("htmx:sendError", explain);
