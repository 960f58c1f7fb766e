// The calls that an app makes, against the code that they replace.
import assert from 'node:assert';
import {
  checkMove,
  findLines,
  findMoves,
  Game,
  inspect,
  playMove,
  presets,
  replay,
  startGame,
  threats,
  toArrays,
} from 'kinarow';
import { byHand } from './by-hand.js';
import { randomGames } from './deal.js';
import { nameOf, race, table, versus } from './measure.js';

const NINE = Object.freeze({ shape: Object.freeze([9, 9]), k: 4 });
const GAMES = [presets.ticTacToe, presets.connectFour, NINE, presets.gomoku];

function samplesOf(rules) {
  const hand = byHand(rules);
  return randomGames(rules, 256).map((game) => {
    const earlier = game.clone();
    earlier.undo();
    // Through JSON, as a server would get them.
    const [before, after] = JSON.parse(JSON.stringify([toArrays(earlier.board), toArrays(game.board)]));
    const { moves } = game;
    return {
      start: startGame(rules),
      rules,
      hand,
      game,
      earlier,
      moves,
      before,
      after,
      held: { ...hand.newGame(after), moves },
    };
  });
}

/** A whole game, as an app plays it. */
function playedThrough({ start, moves }, play) {
  let state = start;
  for (const move of moves) state = play(state, move);
  return state;
}

/** By hand, by kinarow, and what the two results must share. */
const CALLS = {
  inspect: [(s) => s.hand.inspect(s.after), (s) => inspect(s.after, s.rules), ({ winner }) => winner],
  findLines: [
    (s) => s.hand.findLines(s.after),
    (s) => findLines(s.after, s.rules),
    (lines) => lines[0]?.player,
  ],
  checkMove: [
    (s) => s.hand.checkMove(s.before, s.after),
    (s) => checkMove(s.before, s.after, s.rules),
    ({ ok }) => ok,
  ],
  threats: [
    (s) => s.hand.threats(s.before),
    (s) => threats(s.before, s.rules),
    ({ wins }) => wins.toSorted(),
  ],
  'new Game': [(s) => s.hand.newGame(s.before), (s) => new Game(s.rules, s.before), ({ toMove }) => toMove],
  'playMove, a whole game': [
    (s) => playedThrough(s, s.hand.playMove),
    (s) => playedThrough(s, (state, move) => playMove(state, move).state),
    ({ board }) => board,
  ],
  clone: [(s) => s.hand.clone(s.held), (s) => s.game.clone(), ({ moves }) => moves],
  legalMoves: [(s) => s.hand.legalMoves(s.before), (s) => s.earlier.legalMoves(), (moves) => moves],
  replay: [(s) => s.hand.replay(s.moves), (s) => replay(s.moves, s.rules), ({ ok }) => ok],
  findMoves: [(s) => s.hand.findMoves(s.after), (s) => findMoves(s.after, s.rules), ({ length }) => length],
};

export function app() {
  const row = table('Calls on one board, against hand-written code', ['Call', ...GAMES.map(nameOf)]);
  const samples = GAMES.map(samplesOf);
  for (const [name, [theirs, ours, gist]] of Object.entries(CALLS)) {
    const results = samples.map((all) => {
      for (const sample of all) assert.deepEqual(gist(ours(sample)), gist(theirs(sample)));
      let last;
      const each = (call) => () => {
        for (const sample of all) last = call(sample);
      };
      const times = race({ theirs: each(theirs), ours: each(ours) }, all.length);
      assert(last);
      return versus(times.theirs, times.ours);
    });
    row(name.replace(/[^,]+/, '`$&`'), ...results);
  }
}
