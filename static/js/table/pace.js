// How fast moves play out. The choice is remembered, and with reduced motion it starts as "instant".

const SPEEDS = { normal: 1, quick: 2, instant: Infinity };
const choice = document.getElementById("pace");

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const speed = () => SPEEDS[choice.value];

const stored = localStorage.getItem("pace");
choice.value = stored in SPEEDS ? stored : reducedMotion.matches ? "instant" : "normal";
choice.addEventListener("change", () => localStorage.setItem("pace", choice.value));
choice.closest("[hidden]").hidden = false;
