// Shows why the site turned a script's request away. Refusals and error pages give the reason in #notice.

const SHOWN_MS = 8000;
const box = document.getElementById("refusal");
let timer;

function show(text) {
  box.textContent = text;
  box.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (box.hidden = true), SHOWN_MS);
}

/** True if the answer was such a refusal. */
export function showRefusal(status, html) {
  const notice = status >= 400 && new DOMParser().parseFromString(html, "text/html").getElementById("notice");
  if (notice) show(notice.textContent);
  return Boolean(notice);
}

function explain({ detail: { elt, xhr } }) {
  if (elt.closest("#moves, .concede")) return; // A table shows the answers to its own posts.
  const unanswered = xhr.status === 0 || xhr.status >= 500;
  if (!showRefusal(xhr.status, xhr.responseText) && unanswered) show(box.dataset.failed);
}

document.addEventListener("htmx:beforeOnLoad", explain);
document.addEventListener("htmx:sendError", explain);
