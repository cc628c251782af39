// The peer: a minimal five-seat card game on boardgame.io. Usage: node peer.cjs PORT [FOLDER]
const { FlatFile, Server } = require("boardgame.io/server");

const game = {
  name: "cards",
  setup: ({ ctx, random }) => {
    const deck = random.Shuffle([...Array(117).keys()]);
    const hands = Object.fromEntries(ctx.playOrder.map((seat) => [seat, deck.splice(0, 7)]));
    return { deck, hands, discard: [] };
  },
  moves: {
    play: ({ G, playerID, random }) => {
      G.discard.push(G.hands[playerID].shift());
      if (!G.deck.length) G.deck = random.Shuffle(G.discard.splice(0));
      G.hands[playerID].push(G.deck.pop());
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    deck: G.deck.length,
    discard: G.discard,
  }),
};

const [port, folder] = process.argv.slice(2);
const db = folder ? new FlatFile({ dir: folder }) : undefined;
const server = Server({ games: [game], db, origins: [] });
// Its run() takes no host, and a benchmark should listen on loopback only.
const listen = server.app.listen.bind(server.app);
server.app.listen = (on, ready) => listen(on, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
