// Times moves on the peer as moves.py times ours, and prints the milliseconds as a JSON list.

const { fork } = require("node:child_process");
const { mkdtempSync } = require("node:fs");
const timers = require("node:timers/promises");
const { io } = require("socket.io-client");

const GAME_LENGTH = 60;
const heard = (socket, name) => new Promise((done) => socket.once(name, done));

async function enter(port, match, seat) {
  const socket = io(`ws://127.0.0.1:${port}/cards`, { forceNew: true, transports: ["websocket"] });
  socket.emit("sync", match, seat, undefined, 2);
  await heard(socket, "sync");
  return socket;
}

async function timeGame(port, match, spectators, pause) {
  const players = [await enter(port, match, "0"), await enter(port, match, "1")];
  const crowd = [];
  for (let count = 0; count < spectators; count++) crowd.push(await enter(port, match, null));
  const times = [];
  for (let number = 0; number < GAME_LENGTH; number++) {
    await timers.setTimeout(pause);
    const seat = number % 2;
    const own = heard(players[seat], "update");
    const others = [players[1 - seat], ...crowd].map((socket) => heard(socket, "update"));
    const move = { type: "MAKE_MOVE", payload: { type: "lay", args: [], playerID: `${seat}` } };
    const began = performance.now();
    players[seat].emit("update", move, number, match, `${seat}`);
    await Promise.all(others);
    times.push(performance.now() - began);
    await own;
  }
  return times;
}

fork("serve.js", [mkdtempSync("store-")], { env: { NODE_ENV: "production" } }).once("message", async (port) => {
  const [games, spectators, pause] = { latency: [6, 0, 10], crowd: [1, 1000, 20] }[process.argv[2]];
  const times = [];
  for (let game = 0; game < 5; game++) await timeGame(port, `warm-up-${game}`, 0, 1);
  for (let game = 0; game < games; game++) times.push(...(await timeGame(port, `game-${game}`, spectators, pause)));
  process.stdout.write(JSON.stringify(times), () => process.exit());
});
