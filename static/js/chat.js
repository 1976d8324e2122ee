// A table's chat. Posts go by HTTP; lines and the count of spectators come by a socket of their own.

import { showBriefly } from "./refusals.js";
import { keepConnected } from "./socket.js";
import { parse } from "./table/swap.js";

const chat = document.getElementById("chat");
const box = chat.querySelector(".chat-lines");
const list = box.querySelector("ol");
const input = chat.querySelector("[name=text]");
const notice = document.getElementById("chat-notice");

function receive(html) {
  const pushed = parse(html).firstElementChild;
  if (pushed.id === "audience") return document.getElementById("audience")?.replaceWith(pushed);
  const focused = chat.querySelector(":focus");
  const atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  mergeLines(pushed);
  const muted = chat.toggleAttribute("data-muted", "muted" in pushed.dataset);
  if (atEnd) box.scrollTop = box.scrollHeight;
  // A block or a mute takes away the very button that was pressed.
  if (focused?.getClientRects().length === 0) chat.querySelector(muted ? "button.if-muted" : "button.if-heard").focus();
}

const authorOf = (line) => line.querySelector(".chat-author").textContent;

// Lines that stay are not touched, so that a screen reader says only the new ones.
function mergeLines(pushed) {
  const wanted = new Set(pushed.dataset.lines.split(" "));
  for (const line of [...list.children]) if (!wanted.has(line.dataset.line)) line.remove();
  for (const line of [...pushed.children]) {
    const next = [...list.children].find((other) => Number(other.dataset.line) >= Number(line.dataset.line));
    if (next?.dataset.line !== line.dataset.line) list.insertBefore(line, next ?? null);
    else if (authorOf(next) !== authorOf(line)) next.replaceWith(line);
  }
}

const connection = keepConnected(chat.dataset.socket, { onMessage: receive });

/** True if the site took it. */
async function post(url, body) {
  const response = await fetch(url, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => null);
  showBriefly(notice, parse((await response?.text()) ?? "").getElementById("notice")?.textContent ?? chat.dataset.failed);
  if (response?.ok && "visitor" in chat.dataset) {
    // The post has made a guest of a visitor, whose mutes and blocks the old socket would not know.
    delete chat.dataset.visitor;
    connection.reconnect();
  }
  return response?.ok;
}

chat.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  const body = new URLSearchParams(new FormData(form));
  if (form !== input.form) {
    submitter.closest("#chat [popover]")?.hidePopover();
    return post(submitter.formAction, body);
  }
  input.value = "";
  box.scrollTop = box.scrollHeight;
  if (!(await post(form.action, body))) input.value = `${body.get("text")} ${input.value}`.trim();
});

box.scrollTop = box.scrollHeight;
