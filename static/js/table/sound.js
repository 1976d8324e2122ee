// The sound switch, which is remembered, and the playing of a sound while it is on.

import { synthesise } from "./sounds.js";

const toggle = document.getElementById("sound");
const isOn = () => toggle.ariaPressed === "true";
let audio;

export function playSound(name) {
  // A browser would hold back what is played before the first press, and then play it all at once.
  if (!isOn() || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  synthesise(audio, name);
}

toggle.ariaPressed = String(localStorage.getItem("sound") !== "off");
toggle.hidden = false;
toggle.addEventListener("click", () => {
  toggle.ariaPressed = String(!isOn());
  localStorage.setItem("sound", isOn() ? "on" : "off");
  playSound("turn");
});
