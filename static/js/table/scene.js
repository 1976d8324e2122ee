// Plays a move out from the beats that games/tables/scene.py describes, and then shows the table that it led to.

import { EFFECTS } from "./effects.js";
import "./ending.js";
import { reducedMotion, speed } from "./pace.js";
import { untilSkippedOr } from "./skip.js";
import { playSound } from "./sound.js";
import { findSpot } from "./spots.js";
import { addLabel, later, setRate } from "./stage.js";
import { currentTable, replaceTable } from "./swap.js";
import { boxIn, land, lift, prepareToSlide } from "./travel.js";

const TOLD_SECONDS = 2;

// Beats like these at the end of a move play on the new table, so that nobody waits for them.
const isMinor = ({ effect }) => effect === "travel" || effect === "pass";

function readBeat({ dataset, firstElementChild: content }) {
  return { ...dataset, seconds: Number(dataset.seconds), content };
}

/** Resolves to whether the move took less time than it does at normal pace. */
export async function playScene(next) {
  const scene = next.querySelector("[data-scene]");
  const beats = document.hidden ? [] : [...document.importNode(scene.content, true).children].map(readBeat);
  if (speed() === Infinity) {
    tellAtOnce(beats, next);
    return true;
  }
  const awaited = beats.slice(0, beats.findLastIndex((beat) => !isMinor(beat)) + 1);
  const skipped = awaited.length > 0 && (await untilSkippedOr(perform(awaited, Number(scene.dataset.longest))));
  moveOn(skipped ? [] : beats.slice(awaited.length), next);
  return skipped || speed() > 1;
}

function perform(beats, longest) {
  const table = currentTable();
  table.classList.add("in-scene");
  for (const button of table.querySelectorAll("button[name=move]")) Object.assign(button, { name: "", disabled: true });
  setRate(Math.max(beats.reduce((sum, beat) => sum + beat.seconds, 0) / longest, 1) * speed());
  let at = 0;
  for (const beat of beats) {
    later(at, () => {
      // A18: those destroyed together are all named by where they stood before any of them left.
      if (beat.effect !== "death") table.querySelectorAll(".fallen").forEach((place) => place.classList.add("vacated"));
      EFFECTS[beat.effect](beat);
    });
    at += beat.seconds;
  }
  return new Promise((resolve) => later(at, resolve));
}

function moveOn(beats, next) {
  const journeys = beats.filter(({ effect }) => effect === "travel").map((beat) => ({ ...beat, origin: lift(beat) }));
  const slide = prepareToSlide();
  replaceTable(next);
  if ("result" in next.dataset) return;
  setRate(speed());
  slide(land(reducedMotion.matches ? [] : journeys));
  beats.filter(({ effect }) => effect === "pass").forEach(EFFECTS.pass);
}

/** Shows the new table at once, with the label of each moment standing still where it happened. */
function tellAtOnce(beats, next) {
  const told = Map.groupBy(beats.filter(({ label }) => label), ({ at }) => at);
  replaceTable(next);
  if ("result" in next.dataset || !beats.length) return;
  for (const [at, here] of told) {
    const text = here.map(({ label }) => label).join(" · ");
    addLabel(text, "told", boxIn(findSpot(at)), TOLD_SECONDS);
  }
  const { effect } = beats.findLast((beat) => !isMinor(beat)) ?? beats[0];
  playSound(effect === "duel" ? "verdict" : effect);
}
