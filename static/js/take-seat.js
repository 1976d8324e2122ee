// What a form that sits down at a table needs.

// Tells the server that this browser will add randomness before the deal. Without JavaScript, none is awaited.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target.matches("[data-takes-seat]")) formData.set("adds_randomness", "on");
});

// Choices go into the address and into the links that lead back here, so that another game or language keeps them.
document.querySelector("[data-keeps-choices]")?.addEventListener("change", ({ target: field }) => {
  const withChoice = (address) => {
    const url = new URL(address, location.href);
    if (field.type === "checkbox" && !field.checked) url.searchParams.delete(field.name);
    else url.searchParams.set(field.name, field.value);
    return url.pathname + url.search;
  };
  for (const link of document.querySelectorAll(".game-switch a")) link.href = withChoice(link.href);
  const next = document.querySelector(".languages [name=next]");
  next.value = withChoice(next.value);
  history.replaceState(null, "", next.value);
});
