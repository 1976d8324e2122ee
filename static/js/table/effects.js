// How each kind of beat looks and sounds. The beats are described in games/tables/scene.py.

import { duel } from "./duel.js";
import { playSound } from "./sound.js";
import { boxOf, centreBox, findSpot } from "./spots.js";
import { add, addLabel, animate, burst, fly, later, shift } from "./stage.js";
import { currentTable } from "./swap.js";
import { addLeavingCopy, boxIn, isPlace, lay, lift, occupantOf, travel } from "./travel.js";

const LABEL_SECONDS = 1;
const BESIDE_LIFE_PX = 64; // A label leaves a player's life in view.
const CRACK = "55% 0, 42% 22%, 60% 40%, 40% 60%, 56% 78%, 46% 100%";

const numberIn = (text) => Number(text.replace("−", "-"));

function announce({ label, effect }, box) {
  const keyframes = { scale: [1.8, 1, 1, 1, 1, 0.9], opacity: [0, 1, 1, 1, 1, 0], marginTop: ["0", "-1.5rem"] };
  animate(addLabel(label, effect, box, LABEL_SECONDS), keyframes, LABEL_SECONDS, { easing: "ease-out", fill: "both" });
}

function shake(element, pixels) {
  const transform = [0, -1, 0.8, -0.5, 0.25, 0].map((share) => `translate(${share * pixels}px, ${(share * pixels) / 2}px)`);
  animate(element, { transform }, 0.3, { composite: "add" });
}

/** Turns the card in a place over, lifting it as it turns. */
function turnOver(place, content, seconds, scale) {
  const [box, centre] = [boxIn(place), centreBox()];
  if (!isPlace(place)) return box;
  // It leans towards the middle as it grows, so that a card at the edge stays on the screen.
  const turned = (degrees, size) => {
    const [x, y] = [centre.x - box.x, centre.y - box.y].map((distance) => distance * (size - 1) * 0.6);
    return `translate(${x}px, ${y}px) perspective(40rem) rotateY(${degrees}deg) scale(${size})`;
  };
  if (occupantOf(place)) {
    const old = addLeavingCopy(place, seconds);
    old.style.opacity = 0;
    animate(old, { transform: [turned(0, 1), turned(90, scale)], opacity: [1, 1] }, seconds * 0.3, { easing: "ease-in" });
  }
  animate(place, { zIndex: [9, 9] }, seconds);
  const transform = [turned(-90, scale), turned(0, scale), turned(0, scale), turned(0, 1)];
  const keyframes = { transform, easing: ["ease-out", "linear", "ease-in"] };
  animate(lay(place, content), keyframes, seconds * 0.7, { delay: seconds * 0.3, easing: "linear" });
  return box;
}

/** Shows a change of life on an Ally or a player, whose number follows it. */
function changeLife(beat) {
  const spot = findSpot(beat.at);
  const life = spot.querySelector(":scope.life > b, :scope > .slot .life-left > b");
  if (life) life.textContent = String(numberIn(life.textContent) + numberIn(beat.label)).replace("-", "−");
  if (beat.effect !== "gain") shake(occupantOf(spot) ?? spot.closest("[data-seat]") ?? spot, 8);
  const box = boxIn(spot);
  burst(beat.effect, box, beat.effect === "blow" ? 14 : 6);
  announce(beat, isPlace(spot) ? box : { ...box, x: box.x + BESIDE_LIFE_PX });
  playSound(beat.effect);
}

export const EFFECTS = {
  travel,
  duel,
  gain: changeLife,
  loss: changeLife,

  pass(beat) {
    announce(beat, boxIn(findSpot(beat.at)));
    playSound("pass");
  },

  spotlight(beat) {
    add("stage-shade", centreBox(), beat.seconds);
    fly(beat.content, lift(beat), centreBox(), 0.3).classList.add("aloft");
    playSound("spotlight");
  },

  reveal(beat) {
    const box = turnOver(findSpot(beat.at), beat.content, 0.5, 1.2);
    later(0.3, () => burst("reveal", box, 8));
    playSound("reveal");
  },

  arrive(beat) {
    const box = turnOver(findSpot(beat.at), beat.content, 0.55, 1.55);
    later(0.55, () => {
      burst("arrive", box, 16);
      shake(currentTable(), 4);
      announce(beat, { ...box, y: box.y - box.width / 2 });
    });
    later(0.15, () => playSound("arrive"));
  },

  evolve(beat) {
    const place = findSpot(beat.at);
    const [box, centre] = [boxIn(place), centreBox()];
    add("stage-shade", centre, 0.9);
    add("stage-rays", centre, 0.9);
    const risen = fly(beat.content, lift(beat), centre, 0.3);
    animate(risen, { filter: ["brightness(1)", "brightness(4)", "brightness(1)"] }, 0.5);
    addLabel(beat.label, "evolve", { ...centre, y: centre.y - centre.width * 0.76 }, 0.9);
    later(0.9, () => {
      risen.remove();
      const settled = fly(beat.content, centre, box, 0.18);
      later(0.18, () => {
        lay(place, beat.content);
        settled.remove();
        burst("evolve", box, 20);
      });
    });
    playSound("evolve");
  },

  blow(beat) {
    const striker = findSpot(beat.from); // The whole place, so that its Evolutions go with the Ally.
    if (occupantOf(striker)) {
      const [from, to] = [boxIn(striker), boxIn(findSpot(beat.at))];
      const along = (share, size) =>
        shift(from, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, width: from.width * size });
      const transform = [along(0, 1), along(-0.12, 1.15), along(0.7, 1.1), along(0, 1)];
      const keyframes = { transform, offset: [0, 0.28, 0.45, 1], easing: ["ease-out", "ease-in", "ease-out"] };
      animate(striker, keyframes, 0.55, { easing: "linear", composite: "add" });
      animate(striker, { zIndex: [9, 9] }, 0.55);
    }
    later(0.25, () => changeLife(beat));
  },

  survive(beat) {
    const box = boxIn(findSpot(beat.at));
    animate(add("stage-shield", box, 0.6), { scale: [0.6, 1.08, 1], opacity: [0, 1, 1] }, 0.3);
    announce(beat, box);
    playSound("survive");
  },

  /** The card breaks in two, and the halves go to its owner's pile. */
  death(beat) {
    const place = findSpot(beat.at);
    const [slot, box] = [occupantOf(place), boxIn(place)];
    const pile = { ...boxOf(findSpot(beat.from)), width: 24 };
    for (const [side, edge] of slot ? [[-1, "0"], [1, "100%"]] : []) {
      const half = addLeavingCopy(place, 0.6);
      const apart = (share) => shift(box, { ...box, x: box.x + side * box.width * share }, side * share * 70);
      half.classList.add("broken");
      half.style.clipPath = `polygon(${edge} 0, ${CRACK}, ${edge} 100%)`;
      half.style.transform = apart(0.05);
      const keyframes = { transform: [apart(0), apart(0.11), apart(0.14), shift(box, pile)], offset: [0, 0.15, 0.6, 1] };
      animate(half, keyframes, 0.6, { easing: "linear", fill: "both" });
    }
    slot?.classList.add("lifted");
    animate(place, { zIndex: [9, 9] }, 0.6);
    place.classList.add("fallen");
    burst("death", box);
    announce(beat, { ...box, y: box.y + box.width * 0.6 });
    playSound("death");
  },
};
