// The moment when the game ends: the end screen enters, with a sound, and with confetti or falling ash.

import { reducedMotion, speed } from "./pace.js";
import { playSound } from "./sound.js";
import { add, animate } from "./stage.js";
import { onEachTable } from "./swap.js";

const PIECES = { victory: 70, defeat: 28, draw: 0 };
const FALL_SECONDS = 2.2;

onEachTable((table, previous) => {
  if (table.dataset.result && previous && !previous.dataset.result) celebrate(table);
});

function celebrate(table) {
  const result = table.querySelector(".result"); // A replay has none.
  const verdict = result?.dataset.verdict;
  const kind = verdict in PIECES ? verdict : table.dataset.result === "draw" ? "draw" : "victory";
  playSound(kind);
  if (reducedMotion.matches || speed() === Infinity) return;
  result?.classList.add("entering");
  const { left, top, width, height } = table.getBoundingClientRect();
  for (let index = 0; index < PIECES[kind]; index++) {
    const [delay, across] = [Math.random() * 0.6, (Math.random() - 0.5) * width];
    const piece = add(`stage-piece stage-${kind}`, { x: left + width / 2, y: top + height / 3, width: 0 }, delay + FALL_SECONDS);
    const at = (x, y, turn) => `translate(${x}px, ${y * height}px) rotate3d(1, ${index % 3}, 1, ${turn * 900}deg)`;
    const thrown = [at(0, 0, 0), at(across * 0.8, Math.random() * 0.4 - 0.35, Math.random()), at(across, 0.7, 2)];
    const drifting = [at(across, -0.35, 0), at(across + 20, 0, 0.2), at(across - 20, 0.4, 0.4)];
    const path = kind === "victory" ? { transform: thrown, offset: [0, 0.25, 1], easing: ["ease-out", "ease-in"] } : { transform: drifting };
    animate(piece, path, FALL_SECONDS, { delay, easing: "linear", fill: "both" });
    animate(piece, { opacity: [0, 1, 1, 0], offset: [0, 0.03, 0.8, 1] }, FALL_SECONDS, { delay, easing: "linear", fill: "both" });
  }
}
