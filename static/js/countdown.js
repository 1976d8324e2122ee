// Counts down to each `data-until`, by the server's clock. The server keeps the time: this only shows it.

const LOW_SECONDS = 30;
const serverAhead = document.querySelector("[data-now]").dataset.now - Date.now() / 1000;
const twoDigits = (number) => String(number).padStart(2, "0");

export function showTimes() {
  for (const timer of document.querySelectorAll("[data-until]")) {
    const left = Math.max(Math.floor(timer.dataset.until - Date.now() / 1000 - serverAhead), 0);
    const [hours, minutes] = [left / 3600, (left / 60) % 60].map(Math.floor);
    const face = `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(left % 60)}`;
    if (timer.textContent !== face) timer.textContent = face;
    timer.classList.toggle("low", left < LOW_SECONDS);
  }
}

showTimes();
setInterval(showTimes, 250);
