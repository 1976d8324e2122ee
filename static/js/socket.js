// A socket that comes back by itself, and notices when it has died in silence.

import { showOutage } from "./outage.js";

const SIGNED_OUT = 4001;
const RELOAD_MS = 1000; // A login in another tab closes this socket just before its new cookie arrives.
const PING_MS = 10_000;
const LONGEST_RETRY_MS = 3000;

/** The site's own 503 is plain text, unlike a proxy's. Its sockets then still say what is wrong. */
async function siteAnswers() {
  const answer = await fetch("/healthz", { signal: AbortSignal.timeout(PING_MS) }).catch(() => null);
  return answer?.ok || (answer?.status === 503 && answer.headers.get("Content-Type") === "text/plain");
}

const reloadSoon = () => setTimeout(() => location.reload(), RELOAD_MS);

export function keepConnected(path, { onMessage, offlineNotice, onSignedOut = reloadSoon }) {
  const url = new URL(path, location.href.replace(/^http/, "ws"));
  url.searchParams.set("language", document.documentElement.lang);
  let socket, retry, heard;
  let failures = 0;

  function open() {
    clearTimeout(retry);
    heard = true;
    socket = new WebSocket(url);
    socket.onmessage = ({ data }) => {
      heard = true;
      if (data !== "pong" && !showOutage(data)) onMessage(data);
    };
    socket.onopen = () => {
      failures = 0;
      offlineNotice?.toggleAttribute("hidden", true);
    };
    socket.onclose = ({ code }) => (code === SIGNED_OUT ? stop() : drop());
  }

  // Firefox delays each handshake after a failed one, by up to a minute, so none is tried while the site is down.
  async function reopen() {
    const dropped = socket;
    const answers = await siteAnswers();
    if (socket !== dropped) return;
    if (answers) open();
    else drop();
  }

  function drop() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    offlineNotice?.toggleAttribute("hidden", false);
    clearTimeout(retry);
    // Spread out, so that a restarted server is not met by everyone at once.
    retry = setTimeout(reopen, Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2));
  }

  function stop() {
    clearInterval(pinging);
    onSignedOut();
  }

  const pinging = setInterval(() => {
    if (!heard) return drop();
    heard = false;
    if (socket.readyState === WebSocket.OPEN) socket.send("ping");
  }, PING_MS);
  addEventListener("offline", drop);
  open();
  return { reconnect: drop };
}
