// Against the computer, presses the button of the player's only move, once there has been time to read why.

import { ignoreMovesFor } from "./dismiss.js";
import { speed } from "./pace.js";
import { currentTable, onEachTable } from "./swap.js";

const PAUSE_MS = 1200;
const PAUSE_WITH_CARD_MS = 2200;
const NOTICE_MS = 2500;
const LATE_CLICK_MS = 700;
const LOOKING_ELSEWHERE = "#zoom.pinned, :popover-open, #pile:not([hidden])";

const form = document.getElementById("moves");
const setting = document.getElementById("forced-moves");
const notice = Object.assign(document.createElement("p"), { id: "forced-move", className: "notice", role: "status" });
let pause, noticeTimer;

const isOn = () => localStorage.getItem("forced-moves") !== "off";

function cancel() {
  clearTimeout(pause);
  form.querySelector(".counting-down")?.classList.remove("counting-down");
}

function schedule() {
  cancel();
  setting.control.checked = isOn();
  const move = currentTable().querySelector("[data-forced]")?.dataset.forced;
  const button = move && currentTable().querySelector(`button[name=move][value="${move}"]`);
  if (!button || !isOn() || document.hidden) return;
  const length = (move.includes(" ") ? PAUSE_WITH_CARD_MS : PAUSE_MS) / Math.min(speed(), 2);
  if (document.querySelector(LOOKING_ELSEWHERE)) {
    pause = setTimeout(schedule, PAUSE_MS);
    return;
  }
  button.style.setProperty("--pause", `${length}ms`);
  button.classList.add("counting-down");
  pause = setTimeout(() => (document.querySelector(LOOKING_ELSEWHERE) ? schedule() : press(button)), length);
}

function press(button) {
  cancel();
  // The server counts a move once in any case (H7). This spares a second tab its refusal.
  const question = `${form.action} ${form.elements.moves_made.value}`;
  if (!button.isConnected || localStorage.getItem("last-forced-move") === question) return;
  localStorage.setItem("last-forced-move", question);
  notice.textContent = `${setting.dataset.notice} ${button.ariaLabel ?? button.textContent}`;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
  ignoreMovesFor(LATE_CLICK_MS); // H21: a tap that was meant for this move must not answer the next question.
  button.click();
}

if (setting) {
  setting.hidden = false;
  form.querySelector(".alerts").append(notice);
  setting.addEventListener("change", () => {
    localStorage.setItem("forced-moves", setting.control.checked ? "on" : "off");
    schedule();
  });
  form.addEventListener("htmx:beforeSend", cancel); // The player was quicker.
  document.addEventListener("visibilitychange", schedule);
  addEventListener("storage", ({ key }) => key === "forced-moves" && schedule());
  onEachTable(schedule);
}
