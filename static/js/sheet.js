// Opens a link that has data-sheet in the page's dialog, so that the search and the scroll stay as they are.

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-sheet]");
  const sheet = document.getElementById("sheet");
  if (!link || !sheet || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const response = await fetch(link.href, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (!response?.ok) return location.assign(link.href);
  htmx.swap("#sheet-content", await response.text(), { swapStyle: "innerHTML" });
  if (!sheet.open) sheet.showModal();
});
