// A five-seat table on each server. `move()` resolves once the last seat has seen the result.
const { io } = require("socket.io-client");
const { Client } = require("undici");
const WebSocket = require("ws");

const TESTS_A_SESSION = 24;

class Table {
  /** Resolves when `seats` more updates have arrived. */
  updates(seats) {
    this.missing = seats;
    return new Promise((resolve) => {
      this.seen = resolve;
    });
  }

  updated() {
    if (--this.missing === 0) this.seen();
  }
}

/** Plays tests under the house rule, with a wager whenever a Characteristic is ready. */
class OurTable extends Table {
  async sit(port, { tokens, names }) {
    Object.assign(this, { tokens, names, frames: [], tests: 0, sent: 0, tested: 1 });
    this.http = new Client(`http://127.0.0.1:${port}`);
    const allOnline = (frame) => frame.toString().split('"online":true').length === 6;
    await Promise.all(
      tokens.map(
        (token, seat) =>
          new Promise((seated) => {
            const socket = new WebSocket(`ws://127.0.0.1:${port}/api/live`, {
              skipUTF8Validation: true,
            });
            let waiting = true;
            socket.on("open", () => socket.send(token));
            socket.on("message", (frame) => {
              this.frames[seat] = frame;
              if (!waiting) return this.updated();
              waiting = !allOnline(frame);
              if (!waiting) seated();
            });
          }),
      ),
    );
  }

  next() {
    const moment = /"moment":"(\w+)"/.exec(this.frames[0].toString("utf8", 0, 600))[1];
    if (moment === "between_sessions") return [0, { do: "start_session" }];
    if (moment === "respond") return [0, { do: "proceed" }];
    if (moment === "between_tests") {
      if (++this.tests % TESTS_A_SESSION === 0) return [0, { do: "end_session" }];
      this.tested = 1 + (this.tests % 4);
      return [0, { do: "open", who: this.names[this.tested], trumps: ["Hearts", "Clubs"] }];
    }
    const seat = moment === "forfeit" ? 0 : this.tested;
    const { offers, posse } = JSON.parse(this.frames[seat]);
    const { sheet, standing } = posse[this.tested - 1];
    // With no Luck a loss could cost a card, and the PCs must last the whole run.
    const wager = offers.find(
      (offer) =>
        offer.do === "invoke" && standing.luck && sheet.characteristics.includes(offer.name),
    );
    return [seat, wager ?? offers[0]];
  }

  async move() {
    const [seat, command] = this.next();
    const seen = this.updates(5);
    const reply = await this.http.request({
      method: "POST",
      path: "/api/commands",
      headers: { authorization: `Bearer ${this.tokens[seat]}` },
      body: JSON.stringify({ id: `${process.pid}-${this.sent++}`, ...command }),
    });
    const text = await reply.body.text();
    if (reply.statusCode !== 200) throw new Error(text);
    await seen;
  }
}

class PeerTable extends Table {
  async sit(port, match) {
    Object.assign(this, { match, sockets: [] });
    for (const seat of ["0", "1", "2", "3", "4"]) {
      const socket = io(`http://127.0.0.1:${port}/cards`, {
        transports: ["websocket"],
        forceNew: true,
      });
      socket.on("update", (_, state) => {
        this.state = state;
        this.updated();
      });
      socket.emit("sync", match, seat, undefined, 5);
      this.state = await new Promise((resolve) =>
        socket.once("sync", (_, { state }) => resolve(state)),
      );
      this.sockets.push(socket);
    }
  }

  move() {
    const playerID = this.state.ctx.currentPlayer;
    const action = { type: "MAKE_MOVE", payload: { type: "play", args: [], playerID } };
    const seen = this.updates(5);
    this.sockets[playerID].emit("update", action, this.state._stateID, this.match, playerID);
    return seen;
  }
}

module.exports = { ours: OurTable, peer: PeerTable };
