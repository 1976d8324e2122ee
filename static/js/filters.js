// Keeps a search in the address as it is typed, and in the links that switch game.

const form = document.querySelector("form.filters");

form.addEventListener("input", () => {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  const address = new URL(location.pathname, location);
  address.search = query;
  history.replaceState(null, "", address);
  for (const link of document.querySelectorAll("a[data-game]")) {
    query.set("game", link.dataset.game);
    link.search = query;
  }
});
