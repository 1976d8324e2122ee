// Says that it is your turn: in the tab's title, to screen readers and, if you like, with a sound.

import { onEachTable } from "./swap.js";

const title = document.title;
const { yourTurn } = document.getElementById("moves").dataset;
const sound = document.querySelector("#sound input");
const announcer = document.getElementById("announcer");
let audio, wasToMove;

if (sound) {
  sound.parentElement.hidden = false;
  sound.checked = localStorage.getItem("sound") === "on";
  sound.addEventListener("change", () => {
    localStorage.setItem("sound", sound.checked ? "on" : "off");
    chime();
  });
}

function chime() {
  if (!sound?.checked) return;
  audio ??= new AudioContext();
  audio.resume();
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.12);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.6);
}

onEachTable((table) => {
  const toMove = "toMove" in table.dataset;
  document.title = toMove ? `● ${yourTurn} · ${title}` : title;
  if (toMove && wasToMove === false) chime();
  wasToMove = toMove;
  const prompt = table.querySelector(".prompt")?.textContent ?? "";
  if (announcer.textContent !== prompt) announcer.textContent = prompt; // The log announces the moves.
});
