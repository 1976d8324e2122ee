// Regroups the cards to replace when another deck is chosen. Any of them is valid with any deck.

const deck = document.getElementById("id_deck");
const replaced = document.getElementById("id_replaced");

deck?.addEventListener("change", async () => {
  const address = new URL(location);
  const chosen = deck.value;
  address.searchParams.set("deck", chosen);
  const html = await fetch(address).then((response) => response.text()).catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("id_replaced");
  if (!fresh || deck.value !== chosen) return;
  const kept = replaced.value;
  replaced.replaceChildren(...fresh.children);
  replaced.value = kept;
});
