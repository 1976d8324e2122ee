// Follows a running report, and loads the whole page again when it has ended.

const EVERY_MS = 1500;
const offline = document.getElementById("offline");

function show(page) {
  document.getElementById("progress").replaceWith(page.getElementById("progress"));
  const [old, results] = [document, page].map((root) => root.getElementById("results"));
  if (old.dataset.played === results.dataset.played) return;
  const oldMap = old.querySelector("#heat-map");
  const [scrolled, focused] = [oldMap?.scrollLeft, oldMap === document.activeElement];
  old.replaceWith(results);
  const map = results.querySelector("#heat-map");
  map.scrollLeft = scrolled ?? 0;
  if (focused) map.focus({ preventScroll: true });
}

async function follow() {
  if (!document.hidden) {
    const response = await fetch("?live").catch(() => null);
    const html = response?.status < 500 ? await response.text().catch(() => null) : null;
    const notice = html === null ? offline.dataset.text : "";
    if (offline.textContent !== notice) offline.textContent = notice;
    if (html !== null) {
      const page = new DOMParser().parseFromString(html, "text/html");
      if (!page.getElementById("progress")) return location.reload();
      show(page);
    }
  }
  setTimeout(follow, EVERY_MS);
}

setTimeout(follow, EVERY_MS);
