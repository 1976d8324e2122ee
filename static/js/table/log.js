// The log keeps its lines and its scroll. A push adds only the moves that are new.

import { fetchPart } from "./swap.js";

const list = document.getElementById("log");
const box = list.parentElement;

const movesIn = (log) => [...log.querySelectorAll("li[data-number]")];
const numberOf = (item) => Number(item?.dataset.number ?? -1);
const lastNumber = (log) => numberOf(movesIn(log).at(-1));
const isAtEnd = () => box.scrollHeight - box.scrollTop - box.clientHeight < 40;

export const countNewMoves = (log) => lastNumber(log) - lastNumber(list);

export function mergeLog(log) {
  const atEnd = isAtEnd();
  const last = lastNumber(list);
  const fresh = movesIn(log).filter((item) => numberOf(item) > last);
  const missedSome = numberOf(fresh[0]) > last + 1;
  if (missedSome) list.replaceChildren(...log.children);
  else list.append(...fresh);
  if (atEnd || missedSome) box.scrollTop = box.scrollHeight;
}

list.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-earlier]");
  if (!link) return;
  event.preventDefault();
  const earlier = await fetchPart(link.href);
  if (!earlier) return;
  const fromEnd = box.scrollHeight - box.scrollTop;
  link.parentElement.replaceWith(earlier);
  box.scrollTop = box.scrollHeight - fromEnd;
  box.focus({ preventScroll: true });
});

// The chat and the seed take room from the log, which must not lose sight of its end for that.
let following = true;
const follow = () => following && (box.scrollTop = box.scrollHeight);
box.addEventListener("scroll", () => (following = isAtEnd()));
new ResizeObserver(follow).observe(box);
document.fonts.ready.then(follow);
