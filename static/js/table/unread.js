// While the sidebar is closed, its button has a badge for new lines, and the toolbar shows the last of them.

const sidebar = document.getElementById("sidebar");
const badge = document.getElementById("unread");
const latest = document.getElementById("latest");
const unread = { log: 0, chat: 0 };

// The table has shown the moves, so they get only a dot. What people have said is counted.
function showBadge() {
  badge.textContent = unread.chat > 9 ? "9+" : unread.chat || "";
  badge.hidden = !unread.chat && !unread.log;
}

function watch(name, list, linesOf) {
  // An old line is put in again when its author is renamed, or when a mute ends.
  const numberOf = (item) => Number(item?.dataset.line ?? item?.dataset.number ?? -1);
  let newest = numberOf(list.lastElementChild);
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]).filter((node) => node instanceof HTMLLIElement);
    const lines = added.filter((item) => numberOf(item) > newest).flatMap(linesOf);
    newest = Math.max(newest, ...added.map(numberOf));
    if (!lines.length || sidebar.checkVisibility()) return;
    latest.replaceChildren(...lines);
    unread[name] += lines.length;
    showBadge();
  }).observe(list, { childList: true });
}

function chatLine(item) {
  const textContent = `${item.querySelector(".chat-author").textContent}: ${item.querySelector("bdi").textContent}`;
  return Object.assign(document.createElement("p"), { textContent });
}

watch("log", document.getElementById("log"), (move) => [...move.querySelectorAll("p")].map((line) => line.cloneNode(true)));
const chat = sidebar.querySelector(".chat-lines ol");
if (chat) watch("chat", chat, chatLine);

sidebar.addEventListener("toggle", () => {
  unread.log = unread.chat = 0;
  latest.replaceChildren();
  showBadge();
  chat?.lastElementChild?.scrollIntoView({ block: "nearest" });
});
