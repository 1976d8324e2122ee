// What a form that sits down at a table needs.

const DOUBLE_CLICK_MS = 1000;
let sentAt = -Infinity;

// Tells the server that this browser will add randomness before the deal. Without JavaScript, none is awaited.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target.matches("[data-takes-seat]")) formData.set("adds_randomness", "on");
});

// A double click would start two games, or make two guests and pair them with each other.
document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-takes-seat]")) return;
  if (event.timeStamp - sentAt < DOUBLE_CLICK_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
