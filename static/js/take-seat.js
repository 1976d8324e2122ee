// Tells the server that this browser will add randomness before the deal. Without JavaScript, none is awaited.

document.addEventListener("formdata", ({ target, formData }) => {
  if (target.matches("[data-takes-seat]")) formData.set("adds_randomness", "on");
});
