// Keeps a tournament's page live, takes a waiting player to their game, and scrolls a projector's long lists.

import { showTimes } from "./countdown.js";
import { keepConnected } from "./socket.js";

const FOLLOW_MS = 3000; // Time to read who the opponent is.
const SCROLL_MS = 6000;
const page = document.getElementById("tournament");
const nextStep = () => page.querySelector("[data-next]")?.href;
let scores = null;

function receive(html) {
  const before = nextStep();
  for (const part of [...new DOMParser().parseFromString(html, "text/html").body.children]) {
    if (part.id === "scores") scores = new Map([...part.children].map((one) => [one.value, one.textContent.split(" ")]));
    else replace(document.getElementById(part.id), part);
  }
  const { round, outcome } = document.getElementById("status").dataset;
  Object.assign(page.dataset, { round }, outcome && { result: outcome });
  decorate();
  // Only a step that comes while the page is open is followed, or the Back button could never get here.
  if (nextStep() && nextStep() !== before) setTimeout(follow, FOLLOW_MS);
}

function replace(old, fresh) {
  if (!old) return;
  const targetOf = (control) => control?.href ?? control?.formAction;
  const focused = targetOf(old.querySelector(":focus"));
  const [top, left] = [old.scrollTop, old.querySelector(".bracket")?.scrollLeft];
  const isAsking = old.querySelector(":popover-open");
  old.replaceWith(fresh);
  fresh.scrollTo({ top, behavior: "instant" });
  fresh.querySelector(".bracket")?.scrollTo({ left });
  if (isAsking) fresh.querySelector("[popover]")?.showPopover();
  if (focused) [...fresh.querySelectorAll("a, button")].find((one) => targetOf(one) === focused)?.focus({ preventScroll: true });
}

function decorate() {
  const own = document.getElementById("own")?.dataset.ownEntry;
  for (const one of page.querySelectorAll("[data-entry]")) one.classList.toggle("mine", one.dataset.entry === own);
  for (const match of scores ? page.querySelectorAll(".match.open") : []) {
    const both = scores.get(Number(match.dataset.match));
    match.querySelectorAll("i").forEach((score, seat) => (score.textContent = both?.[seat] ?? ""));
  }
  showTimes();
}

// H20: a half-written line of chat is not thrown away.
function follow() {
  if (nextStep() && !page.querySelector("[name=text]").value) location.assign(nextStep());
}

function scrollOn() {
  for (const list of page.querySelectorAll("[data-scrolls]")) {
    const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    list.scrollTo({ top: atEnd ? 0 : list.scrollTop + list.clientHeight * 0.8 });
  }
}

// The second half of a double click would land on whatever has taken the first button's place (H21).
page.addEventListener("click", (event) => event.detail > 1 && event.target.closest("#own") && event.preventDefault());
// An organiser who starts a round loads a new page, on which their own game has come already.
page.addEventListener("submit", ({ submitter }) => submitter?.name === "round" && sessionStorage.setItem("started", "yes"));
if (sessionStorage.getItem("started")) setTimeout(follow, FOLLOW_MS);
sessionStorage.removeItem("started");
if (page.closest(".projector")) setInterval(scrollOn, SCROLL_MS);
keepConnected(page.dataset.socket, { onMessage: receive, offlineNotice: document.getElementById("offline") });
decorate();
