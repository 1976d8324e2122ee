// A live table: tables arrive by socket and as answers to posts, and are shown in order.

import "../copy.js";
import { keepConnected } from "../socket.js";
import "./attention.js";
import "./clocks.js";
import { interceptClicks, MOVE_CONTROLS } from "./dismiss.js";
import "./drag.js";
import "./forced-moves.js";
import { countNewMoves, mergeLog } from "./log.js";
import { showNotice } from "./notice.js";
import "./piles.js";
import { undoPress } from "./press.js";
import { post } from "./seat.js";
import "./seed.js";
import "./standing-pass.js";
import { playScene } from "./scene.js";
import { currentTable, parse, rememberFocus, replaceTable } from "./swap.js";
import "./zoom.js";

const MOST_MOVES_AT_ONCE = 3; // An answer may overtake a push. Any more were missed, and are not played out.
const BREATH_MS = 350; // Before a hurried computer moves, so that its moves can be told apart.
const form = document.getElementById("moves");
const waiting = [];
let newest = versionOf(currentTable());
let showing = false;
let posting = false;
let pressing = false;

function versionOf(table) {
  return Number(table.dataset.version);
}

function receive(push) {
  const table = push.querySelector("#table");
  // Pushes and answers cross, so an older table may come after a newer one.
  if (table && versionOf(table) > newest) {
    newest = versionOf(table);
    waiting.push({ table, log: push.querySelector("#log") });
  }
  showWaiting();
}

async function showWaiting() {
  // While a post is under way, htmx would drop a click on the next table. A swap in mid-press loses one too.
  if (showing || posting || pressing) return;
  showing = true;
  try {
    while (waiting.length) {
      const { table, log } = waiting.shift();
      rememberFocus();
      // A scene starts from the position before its move, and is dropped if the game has run ahead.
      const moves = countNewMoves(log);
      if (moves < 1 || moves > MOST_MOVES_AT_ONCE || waiting.length > 1) replaceTable(table);
      else if (await playScene(table)) hurryComputer(table);
      mergeLog(log);
    }
  } finally {
    showing = false;
  }
}

/** The computer waits for as long as a move takes to show at normal pace, unless it hears that it need not. */
function hurryComputer(table) {
  const { hurry } = table.querySelector("[data-scene]").dataset;
  if (hurry) setTimeout(() => table.isConnected && post(hurry), BREATH_MS);
}

keepConnected(form.dataset.socket, { onMessage: (html) => receive(parse(html)), offlineNotice: document.getElementById("offline") });

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  if (!elt.closest("#moves, .concede")) return;
  posting ||= elt === form;
  // On the request itself, since the button that made it may be gone by the time it ends.
  xhr.addEventListener("loadend", () => {
    if (elt === form) posting = false;
    const answer = parse(xhr.responseText);
    const notice = answer.querySelector("#notice");
    receive(answer);
    if (!showing && !posting) undoPress();
    showNotice(notice?.textContent ?? (xhr.status === 200 ? "" : form.dataset.failed), notice?.dataset.hint);
  });
});

form.addEventListener("pointerdown", ({ button, target }) => {
  pressing = button === 0 && Boolean(target.closest("#table :is(a, button, label)"));
});
for (const release of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(release, () => {
    pressing = false;
    if (waiting.length) setTimeout(showWaiting); // After the click.
  });
}

// H7, H21: the second half of a double click would land on whatever has taken the first button's place.
const REPLACED_BY_A_CLICK = `${MOVE_CONTROLS}, [popovertarget], .result, .outcome, .no-board`;
interceptClicks(form, ({ detail, target }) => detail > 1 && target.closest(REPLACED_BY_A_CLICK));
