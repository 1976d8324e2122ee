// A replay: its links load in place, and the keys, the slider and autoplay follow the same links.

import "../copy.js";
import { showNotice } from "./notice.js";
import "./piles.js";
import { playScene } from "./scene.js";
import { skipScene } from "./skip.js";
import { fetchPart, rememberFocus, replaceTable } from "./swap.js";
import "./zoom.js";

const PAUSE_MS = 1100; // Between moves, in autoplay.
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last" };

const byId = (id) => document.getElementById(id);
const [slider, autoplay] = [byId("slider"), byId("autoplay")];
const moment = () => byId("steps").dataset;
const atEnd = () => moment().at === moment().last;
const asked = [];
let playing = false;
let timer;

/** Takes a function, since where a link leads depends on the steps that are still under way. */
async function go(address) {
  clearTimeout(timer);
  skipScene();
  if (asked.push(address) > 1) return;
  try {
    for (; asked.length; asked.shift()) await show(asked[0]());
  } finally {
    asked.length = 0;
  }
  setPlaying(playing && !atEnd());
}

async function show(url) {
  const step = await fetchPart(url);
  showNotice(step ? "" : byId("replay").dataset.failed);
  if (!step) return setPlaying(false);
  const table = step.getElementById("table");
  const isNextMove = step.getElementById("steps").dataset.at - moment().at === 1;
  rememberFocus();
  if (isNextMove && asked.length === 1) await playScene(table);
  else replaceTable(table);
  const focused = document.activeElement.id;
  for (const id of ["steps", "jumps", "log"]) byId(id).replaceWith(step.getElementById(id));
  if (focused) byId(focused)?.focus({ preventScroll: true });
  history.replaceState(null, "", moment().here);
  showMoment();
  const lines = [byId("moment"), ...byId("log").lastElementChild.children];
  byId("announcer").replaceChildren(...lines.map((line) => line.innerText + " "));
}

function showMoment() {
  slider.max = moment().last;
  if (asked.length < 2) slider.value = moment().at;
  slider.ariaValueText = byId("moment").textContent;
  byId("log").parentElement.scrollTop = byId("log").scrollHeight;
}

function setPlaying(on) {
  playing = on;
  autoplay.textContent = autoplay.dataset[on ? "pause" : "play"];
  clearTimeout(timer);
  if (on) timer = setTimeout(() => go(() => byId("forward").href), PAUSE_MS);
}

function follow(id) {
  setPlaying(false);
  go(() => byId(id).href);
}

autoplay.addEventListener("click", () => {
  setPlaying(!playing);
  if (playing) go(() => byId(atEnd() ? "first" : "forward").href);
});

slider.addEventListener("input", () => {
  const url = new URL(moment().here, location.href);
  url.searchParams.set("at", slider.value);
  setPlaying(false);
  asked.splice(1); // Only where the drag has got to matters.
  go(() => url);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("#steps a, #jumps a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  follow(link.id);
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input:not(#slider)")) return;
  if (key in KEYS) {
    event.preventDefault();
    if (event.repeat && asked.length > 1) return;
    follow(event.shiftKey && key.startsWith("Arrow") ? `chapter-${KEYS[key]}` : KEYS[key]);
  } else if (key === " " && !target.matches("button, summary")) {
    event.preventDefault();
    autoplay.click();
  }
});

new ResizeObserver(showMoment).observe(byId("log").parentElement); // A closed drawer cannot be scrolled.
byId("player").hidden = byId("keys").hidden = false;
showMoment();
