// The duel: its dice tumble, and land when games/tables/oracion/dice_race.py says. A face is written only then.

import { playSound } from "./sound.js";
import { boxOf } from "./spots.js";
import { animate, burst, later, stage } from "./stage.js";
import { currentTable } from "./swap.js";

const HOLD_SECONDS = 0.5;
const VERDICT_AFTER_SECONDS = 0.2;

export function duel({ content: race, seconds }) {
  const { left, top, width, height } = currentTable().getBoundingClientRect();
  Object.assign(race.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  const dice = [...race.querySelectorAll(".big-die")];
  const mostDice = Math.max(...[...race.querySelectorAll(".racer-dice")].map((tray) => tray.children.length), 2);
  race.style.setProperty("--across", Math.ceil(Math.sqrt(mostDice * 1.5)));
  stage.append(race);
  playSound("shake");

  for (const [index, die] of dice.entries()) {
    die.style.setProperty("--phase", (index * 0.37) % 1);
    later(Number(die.dataset.lands), () => landDie(die));
    if ("decides" in die.dataset) later(Math.max(die.dataset.lands - HOLD_SECONDS, 0), () => hold(die));
  }
  const lastLanding = Math.max(...dice.map((die) => die.dataset.lands), 0.5);
  later(lastLanding + VERDICT_AFTER_SECONDS, () => {
    race.classList.add("decided");
    playSound("verdict");
  });
  later(seconds, () => race.remove());
}

function hold(die) {
  die.classList.add("deciding");
  playSound("suspense");
}

function landDie(die) {
  const { face, total, note } = die.dataset;
  const racer = die.closest(".racer");
  const counter = racer.querySelector(".racer-total");
  die.querySelector("b").textContent = face;
  die.classList.add("landed");
  if (die.nextElementSibling) die.nextElementSibling.hidden = false;
  playSound("die");
  if (note === "rerolled") return;
  if ("decides" in die.dataset || note === "extra") burst("reveal", boxOf(die));
  counter.textContent = total;
  animate(counter, { scale: [1.45, 1] }, 0.25, { easing: "ease-out" });
  markLeader(racer.parentElement);
}

function markLeader(race) {
  const counters = [...race.querySelectorAll(".racer-total")];
  const totals = counters.map((counter) => Number(counter.textContent.replace("−", "-")));
  counters.forEach((counter, side) => counter.classList.toggle("ahead", totals[side] > totals[counter.dataset.against]));
}
