// Shows why the site turned a script's request away. Refusals and error pages give the reason in #notice.

const SHOWN_MS = 8000;
const box = document.getElementById("refusal");
let timer;

/** True if the answer was such a refusal. */
export function showRefusal(status, html) {
  if (status < 400) return false;
  const notice = new DOMParser().parseFromString(html, "text/html").getElementById("notice");
  if (!notice) return false;
  box.textContent = notice.textContent;
  box.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (box.hidden = true), SHOWN_MS);
  return true;
}

document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  // A table shows the answers to its own posts.
  if (!elt.closest("#moves, .concede")) showRefusal(xhr.status, xhr.responseText);
});
