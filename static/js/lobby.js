// Keeps the lobby's lists live, and remembers the deck for quick matches.

import { keepConnected } from "./socket.js";

for (const list of document.querySelectorAll("[data-live]")) {
  const offlineNotice = list.parentElement.querySelector("[data-offline]");
  keepConnected(list.dataset.live, { onMessage: (html) => replace(list, html), offlineNotice });
}

function replace(list, html) {
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  if (fresh.innerHTML === list.innerHTML) return;
  const focused = list.querySelector(":focus");
  const targetOf = (control) => control.href ?? control.formAction;
  list.replaceChildren(...fresh.childNodes);
  if (!focused) return;
  const same = [...list.querySelectorAll("a, button")].find((control) => targetOf(control) === targetOf(focused));
  (same ?? list).focus({ preventScroll: true });
}

for (const select of document.querySelectorAll("select[data-remembered]")) {
  const key = select.dataset.remembered;
  const kept = [...select.options].find((option) => option.value === localStorage.getItem(key));
  if (kept) kept.selected = true;
  select.addEventListener("change", () => localStorage.setItem(key, select.value));
}
