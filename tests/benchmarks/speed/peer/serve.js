// The peer's server, with a small card game: hidden hands, and about 2 KB of state for a viewer.

const { FlatFile, Server } = require("boardgame.io/server");

const pack = (random) => random.Shuffle([...Array(40).keys()].map((id) => ({ id, kind: id % 4, value: id % 7 })));

const game = {
  name: "cards",
  disableUndo: true,
  setup: ({ random }) => ({ piles: [pack(random), pack(random)], played: [[], []] }),
  turn: { maxMoves: 1 },
  moves: {
    lay: {
      client: false,
      move({ G, playerID, random }) {
        G.played[playerID].push(...G.piles[playerID].splice(random.D4() - 1, 1));
      },
    },
  },
  playerView: ({ G, playerID }) => ({ played: G.played, hand: G.piles[playerID]?.slice(0, 4) }),
};

Server({ games: [game], origins: [], db: new FlatFile({ dir: process.argv[2] }) })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then((servers) => process.send(servers.appServer.address().port));
process.once("disconnect", process.exit);
