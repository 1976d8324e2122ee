// H9: a table whose scripts did not arrive, as during a restart, would never move again. It is loaded once more.

const RETRY_MS = 1000;

export async function reloadWhenUp(retryMs = RETRY_MS) {
  const answer = await fetch("/healthz").catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(() => reloadWhenUp(retryMs), retryMs);
}

const isSecondTry = performance.getEntriesByType("navigation")[0]?.type === "reload";
if (document.body.matches(".at-table") && !isSecondTry) {
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && reloadWhenUp(), { capture: true });
}
