// While the sidebar is closed, its button counts the new lines of the log and the chat, and the toolbar shows the last.

const sidebar = document.getElementById("sidebar");
const badge = document.getElementById("unread");
const latest = document.getElementById("latest");
const unread = { log: 0, chat: 0 };

// What a person has said matters more than the moves, which the table has shown.
function showCount() {
  const count = unread.chat || unread.log;
  badge.textContent = count > 9 ? "9+" : count;
  badge.hidden = !count;
  badge.classList.toggle("chat-waits", unread.chat > 0);
}

function watch(name, list, linesOf) {
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    const lines = added.filter((node) => node instanceof HTMLLIElement).flatMap(linesOf);
    if (!lines.length || sidebar.checkVisibility()) return;
    latest.replaceChildren(...lines);
    unread[name] += lines.length;
    showCount();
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
  showCount();
  chat?.lastElementChild?.scrollIntoView({ block: "nearest" });
});
