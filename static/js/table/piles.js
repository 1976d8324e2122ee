// An open pile loads on request, so that pushes stay small, and again after each of them.

import { interceptClicks } from "./dismiss.js";
import { fetchPart, onEachTable } from "./swap.js";

const panel = document.getElementById("pile");
let open = null;

async function load(link) {
  const asked = (open = { id: link.id });
  const cards = await fetchPart(link.href);
  if (!cards || open !== asked) return;
  const content = panel.querySelector("[data-content]");
  const fresh = content.cloneNode();
  fresh.append(cards);
  if (!panel.hidden && fresh.isEqualNode(content)) return; // The keyboard keeps its place in it.
  const takesFocus = panel.hidden || panel.contains(document.activeElement);
  content.replaceWith(fresh);
  panel.hidden = false;
  if (takesFocus) panel.focus({ preventScroll: true });
}

function close() {
  if (panel.contains(document.activeElement)) document.getElementById(open.id)?.focus();
  panel.hidden = true;
  open = null;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-pile]");
  if (link) event.preventDefault();
  if (link && link.id !== open?.id) load(link);
  else if (link || event.target.matches("#pile [data-close]")) close();
});

interceptClicks(document, ({ target }) => !panel.hidden && target.closest("#table") && !target.closest("a[data-pile]"), close);

document.addEventListener("keydown", ({ key }) => key === "Escape" && open && close());

onEachTable(() => {
  const link = open && document.getElementById(open.id);
  if (link) load(link);
});
