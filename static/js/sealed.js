// Keeps a sealed builder's timer true, and leaves the builder when the deck is locked.

import "./countdown.js";
import { keepConnected } from "./socket.js";

const { socket } = document.getElementById("tournament").dataset;
let leaving = false;

document.getElementById("lock-in").addEventListener("submit", () => (leaving = true));

keepConnected(socket, {
  onMessage(html) {
    const own = new DOMParser().parseFromString(html, "text/html").getElementById("own");
    if (!own || leaving) return;
    if (own.dataset.buildsUntil) document.querySelector("[data-until]").dataset.until = own.dataset.buildsUntil;
    else location.replace(own.querySelector("[data-my-game]")?.href ?? "..");
  },
});
