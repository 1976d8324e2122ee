// Puts a new table in place of the old one, without losing the keyboard's place.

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

/** Calls the listener with the table now, and again with each one that replaces it. */
export function onEachTable(listener) {
  listener(currentTable());
  document.addEventListener("table:shown", () => listener(currentTable()));
}

export function rememberFocus() {
  const active = document.activeElement;
  if (!currentTable().contains(active)) return;
  focused = { id: active.id, key: active.matches(".peek") && active.parentElement.dataset.key };
}

export function replaceTable(table) {
  currentTable().replaceWith(table);
  window.htmx?.process(table);
  if (focused && document.activeElement === document.body) {
    const same = document.getElementById(focused.id) ?? table.querySelector(`[data-key="${focused.key}"] > .peek`);
    (same ?? table.querySelector(".prompt"))?.focus({ preventScroll: true });
  }
  focused = null;
  document.dispatchEvent(new Event("table:shown"));
}
