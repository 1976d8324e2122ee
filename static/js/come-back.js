// Loads the page that was asked for, as soon as the site is well again.

const ASK_MS = 3000;

async function ask() {
  const answer = await fetch("/healthz").catch(() => null);
  if (answer?.ok) location.reload();
  else setTimeout(ask, ASK_MS);
}
setTimeout(ask, ASK_MS);
