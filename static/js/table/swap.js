// Puts a new table in place of the old one, without losing the keyboard's place or the open parts of a throw.

let focused = null;

export const currentTable = () => document.getElementById("table");

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** A part of the page that loads on request, or null if it cannot be had. */
export async function fetchPart(url) {
  try {
    const response = await fetch(url, { headers: { "HX-Request": "true" } });
    return response.ok ? parse(await response.text()) : null;
  } catch {
    return null;
  }
}

/** Calls the listener with the table now, and then with each new one and the one that it has replaced. */
export function onEachTable(listener) {
  listener(currentTable());
  document.addEventListener("table:shown", ({ detail: previous }) => listener(currentTable(), previous));
}

export function rememberFocus() {
  const active = document.activeElement;
  if (!currentTable().contains(active)) return;
  focused = { id: active.id, key: active.matches(".peek") && active.parentElement.dataset.key };
}

export function replaceTable(table) {
  const previous = currentTable();
  // The parts outlast a push at a live table, but not a step of a replay.
  const openParts = previous.querySelector("#moves .throw-parts:popover-open");
  previous.replaceWith(table);
  window.htmx?.process(table);
  if (focused && document.activeElement === document.body) {
    const same = document.getElementById(focused.id) ?? table.querySelector(`[data-key="${focused.key}"] > .peek`);
    (same ?? table.querySelector(".prompt"))?.focus({ preventScroll: true });
  }
  focused = null;
  if (openParts) document.getElementById(openParts.id)?.showPopover();
  document.dispatchEvent(new CustomEvent("table:shown", { detail: previous }));
}
