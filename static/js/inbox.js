// Keeps the bell and its list live. It never leaves the page by itself.

import { notify } from "./notify.js";
import { keepConnected } from "./socket.js";

const [bell, inbox, list, allow] = ["bell", "inbox", "inbox-list", "allow-notifications"].map((id) => document.getElementById(id));
let known = null;

function receive(html) {
  const focused = list.querySelector(":focus")?.dataset.item;
  list.innerHTML = html;
  const items = [...list.querySelectorAll("[data-item]")];
  items.find((item) => item.dataset.item === focused)?.focus();
  for (const count of document.querySelectorAll("[data-waiting]")) {
    Object.assign(count, { textContent: items.length, hidden: !items.length });
  }
  for (const item of items.filter(({ href }) => known && !known.has(href))) {
    notify(item.dataset.item, item.children[0].textContent, item.children[1].textContent, item.href);
  }
  if (known) document.body.dispatchEvent(new Event("games-changed"));
  known = new Set(items.map(({ href }) => href));
}

// An open list closes by itself before a click on the bell arrives.
let wasOpen = false;
bell.addEventListener("pointerdown", () => (wasOpen = inbox.matches(":popover-open")));
bell.addEventListener("click", (event) => {
  if (!known) return;
  event.preventDefault();
  if (!event.detail || !wasOpen) inbox.togglePopover();
});

allow.hidden = globalThis.Notification?.permission !== "default";
allow.addEventListener("click", async () => (allow.hidden = (await Notification.requestPermission()) !== "default"));

// H20: a page that is not live otherwise may hold typed work, so it is not reloaded when its login ends.
keepConnected(bell.dataset.socket, { onMessage: receive, onSignedOut: () => receive("") });
