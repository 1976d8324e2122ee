// What a player's browser does unasked: it keeps a rematch offer open, follows a rematch, and drops a used invitation.

import { onEachTable } from "./swap.js";

const RENEW_MS = 2000; // Several times within the offer's lease.
const form = document.getElementById("moves");
const withdrawButton = () => document.getElementById("withdraw-rematch");
const headers = { "HX-Request": "true" };

/** Posts in the background, and goes on if the page closes. The socket brings what comes of it. */
export function post(url, fields = {}) {
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
  fetch(url, { method: "POST", body, headers, keepalive: true }).catch(() => {});
}

onEachTable((table, previous = table) => {
  if (table.dataset.status !== "waiting") {
    document.getElementById("invitation")?.remove();
    const copy = document.getElementById("copy-link");
    copy.dataset.copy = copy.dataset.table;
  }

  // Only a rematch that begins while the page is open is followed, or the Back button could never get here.
  const next = table.querySelector("a[data-follow]");
  if (next && !previous.querySelector("a[data-follow]")) location.assign(next.href);
});

// H22: an offer ends with its page. If the browser cannot say so, the offer's lease runs out.
setInterval(() => withdrawButton() && fetch(withdrawButton().dataset.renew, { headers }).catch(() => {}), RENEW_MS);
addEventListener("pagehide", () => withdrawButton() && post(withdrawButton().formAction));
