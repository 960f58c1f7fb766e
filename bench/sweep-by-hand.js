// Each call beside what a user would write for it, which checks no input.
import * as library from 'kinarow';
import { formatGame, playRecord } from 'kinarow/formats';
import { rateMoves, solve } from 'kinarow/solve';
import { seeded } from '../test/support/boards.js';
import { linesByWalking } from '../test/support/geometry.js';
import { playAll, referee } from '../test/support/oracle.js';
import { solveAll } from '../test/support/perfect-play.js';
import { byHand } from './by-hand.js';
import { nameOf } from './measure.js';
import { each, frozen, samplesOf, take } from './sweep-samples.js';

const LETTERS = { X: 1, O: 2 };
const MARKS = [null, 'X', 'O'];

const textOf = (rows) => rows.map((row) => row.map((mark) => mark ?? '.').join('')).join('/');
const pointOf = ([row, column], [rows]) => String.fromCharCode(97 + column) + (rows - row);
const cellOf = (point, [rows]) => [rows - Number(point.slice(1)), point.charCodeAt(0) - 97];

function bytesOf(rows) {
  const cells = new Uint8Array(rows.length * rows[0].length);
  let index = 0;
  for (const row of rows) for (const mark of row) cells[index++] = mark === null ? 0 : LETTERS[mark];
  return cells;
}

function rowsOf({ shape: [height, width], cells }) {
  const rows = [];
  for (let index = 0; rows.length < height; ) {
    const row = [];
    while (row.length < width) row.push(MARKS[cells[index++]]);
    rows.push(row);
  }
  return rows;
}

function leastImage(rows) {
  const mirrored = rows.map((row) => row.toReversed());
  return [rows, mirrored, rows.toReversed(), mirrored.toReversed()].map(textOf).sort()[0];
}

function drawing(rows) {
  const marks = rows.flatMap((row, y) =>
    row.map((mark, x) => (mark ? `<circle cx="${44 * x}" cy="${44 * y}" r="10" class="${mark}"/>` : '')),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg">${marks.join('')}</svg>`;
}

function playout({ hand, empty }, random) {
  let state = empty;
  while (state.toMove && state.moves.length < empty.board.length * empty.board[0].length) {
    const legal = hand.legalMoves(state.board);
    state = hand.playMove(state, legal[random(legal.length)]);
  }
  return state;
}

/** By kinarow, and by hand. */
const ON_EACH = {
  isReachable: [(s) => library.isReachable(s.after, s.rules), (s) => s.hand.inspect(s.after)],
  inspect: [(s) => library.inspect(s.after, s.rules), (s) => s.hand.inspect(s.after)],
  findLines: [(s) => library.findLines(s.after, s.rules), (s) => s.hand.findLines(s.after)],
  findMoves: [(s) => library.findMoves(s.after, s.rules), (s) => s.hand.findMoves(s.after)],
  checkMove: [
    (s) => library.checkMove(s.before, s.after, s.rules),
    (s) => s.hand.checkMove(s.before, s.after),
  ],
  threats: [(s) => library.threats(s.before, s.rules), (s) => s.hand.threats(s.before)],
  replay: [(s) => library.replay(s.moves, s.rules), (s) => s.hand.replay(s.moves)],
  'new Game': [(s) => new library.Game(s.rules, s.before), (s) => s.hand.newGame(s.before)],
  legalMoves: [(s) => s.earlier.legalMoves(), (s) => s.hand.legalMoves(s.before)],
  clone: [(s) => s.earlier.clone(), (s) => s.hand.clone(s.state)],
  toJSON: [(s) => s.game.toJSON(), (s) => ({ ...s.saved, moves: s.moves.map((cell) => [cell[0], cell[1]]) })],
  'Game.fromJSON': [(s) => library.Game.fromJSON(s.saved), (s) => s.hand.replay(s.saved.moves)],
  startGame: [(s) => library.startGame(s.rules), (s) => s.hand.replay([])],
  playMove: [(s) => library.playMove(s.state, s.last), (s) => s.hand.playMove(s.state, s.last)],
  undoMove: [(s) => library.undoMove(s.state), (s) => s.hand.playMove(s.state, s.last)],
  parseBoard: [(s) => library.parseBoard(s.after), (s) => bytesOf(s.after)],
  toArrays: [(s) => library.toArrays(s.board), (s) => rowsOf(s.board)],
  formatBoard: [(s) => library.formatBoard(s.after), (s) => textOf(s.after)],
  canonical: [(s) => library.canonical(s.after, s.rules), (s) => leastImage(s.after)],
  readTensor: [
    (s) => library.readTensor(s.floats, { shape: s.rules.shape }),
    (s) => new Uint8Array(s.floats),
  ],
  toSvg: [(s) => library.toSvg(s.after, s.rules), (s) => drawing(s.after)],
};

/** These need a board whose cells have points. */
const ON_POINTS = {
  formatCell: [(s) => library.formatCell(s.last, s.rules.shape), (s) => pointOf(s.last, s.rules.shape)],
  formatMoves: [
    (s) => library.formatMoves(s.moves, s.rules),
    (s) => s.moves.map((cell) => pointOf(cell, s.rules.shape)).join(' '),
  ],
  parseMoves: [
    (s) => library.parseMoves(s.points.join(' '), s.rules),
    (s) =>
      s.points
        .join(' ')
        .split(' ')
        .map((point) => cellOf(point, s.rules.shape)),
  ],
  'replay of points': [
    (s) => library.replay(s.points, s.rules),
    (s) => s.hand.replay(s.points.map((point) => cellOf(point, s.rules.shape))),
  ],
  formatGame: [
    (s) => formatGame(s.game, { format: 'sgf' }),
    (s) =>
      `(;GM[4]${s.game.moves.map(([y, x], ply) => `;${'BW'[ply % 2]}[${String.fromCharCode(97 + x, 97 + y)}]`).join('')})`,
  ],
  playRecord: [(s) => playRecord({ moves: s.moves, rules: s.rules }), (s) => s.hand.replay(s.moves)],
};

function* pairsOn(rules) {
  const hand = byHand(rules);
  const samples = samplesOf(rules).map((sample) => ({
    ...sample,
    hand,
    floats: Float32Array.from(sample.board.cells),
    points: sample.moves.map((cell) => pointOf(cell, rules.shape)),
  }));
  const names = { input: nameOf(rules), against: 'by hand' };
  for (const [call, [ours, theirs]] of Object.entries({ ...ON_EACH, ...(rules.shape[1] <= 26 && ON_POINTS) }))
    yield { ...names, call, count: samples.length, ours: each(samples, ours), theirs: each(samples, theirs) };

  const windows = () => linesByWalking(rules.shape, rules.k);
  const { countLines, winningLines, linesToSvg } = library;
  for (const [call, ours] of Object.entries({ countLines, winningLines, linesToSvg }))
    yield { ...names, call, ours: () => ours(rules), theirs: windows };
  const [random, empty] = [seeded(1), library.startGame(rules)];
  yield {
    ...names,
    call: 'randomBoards',
    ours: () => take(library.randomBoards(rules, { seed: 1 }), 1),
    theirs: () => playout({ hand, empty }, random),
  };
}

/** What takes a walk of the whole game by hand. */
function* wholeGamePairs(rules) {
  const names = { input: nameOf(rules), against: 'a walk of every game' };
  const full = samplesOf(rules)[0].board;
  const calls = {
    census: () => library.census(rules),
    countPositions: () => library.countPositions(rules),
    positions: () => [...library.positions(rules)],
    countMoveOrders: () => library.countMoveOrders(full, rules),
    repair: () => library.repair(full.cells.with(0, (full.cells[0] + 1) % 3), rules),
  };
  for (const [call, ours] of Object.entries(calls))
    yield { ...names, call, ours, theirs: () => playAll(rules) };
  const game = new library.Game(rules);
  for (const call of [solve, rateMoves])
    yield {
      ...names,
      call: call === solve ? 'solve' : 'rateMoves',
      ours: () => call(game),
      theirs: () => solveAll(rules),
    };
}

function* renjuPairs(rules) {
  const samples = samplesOf(rules).slice(0, 16);
  const { foul } = referee(rules);
  const names = { input: nameOf(rules), count: samples.length };
  const foulsByHand = ({ board: { cells } }) =>
    [...cells.keys()].filter((index) => !cells[index] && foul(cells, index, 1));
  yield {
    ...names,
    call: 'forbiddenMoves',
    against: 'by hand',
    ours: each(samples, (s) => library.forbiddenMoves(s.game)),
    theirs: each(samples, foulsByHand),
  };
  // An opening lists the cells that are open, so that is what each is held against.
  const opening = library.startOpening('swap2', rules);
  const calls = {
    startOpening: () => library.startOpening('swap2', rules),
    playOpening: (s) => library.playOpening(opening, { place: s.last }),
    renjuOpening: (s) => library.renjuOpening(s.game),
  };
  const theirs = each(samples, () => library.Game.fromJSON(opening.game).legalMoves());
  for (const [call, ours] of Object.entries(calls))
    yield { ...names, call, against: '`legalMoves`', ours: each(samples, ours), theirs };
}

function* ticTacToePairs() {
  const { ticTacToe } = library.presets;
  const hand = byHand(ticTacToe);
  const samples = samplesOf(ticTacToe);
  yield {
    call: 'validTicTacToe',
    input: nameOf(ticTacToe),
    against: 'by hand',
    count: samples.length,
    ours: each(samples, (s) => library.validTicTacToe(s.after)),
    theirs: each(samples, (s) => hand.inspect(s.after)),
  };
}

export function* byHandPairs() {
  yield* pairsOn(frozen({ shape: [6, 6], k: 5 }));
  yield* pairsOn(frozen({ shape: [13, 13], k: 5 }));
  yield* pairsOn(frozen({ shape: [40, 50], k: 5 }));
  yield* wholeGamePairs(frozen({ shape: [2, 4], k: 3 }));
  yield* renjuPairs(frozen({ shape: [17, 17], k: 5, renju: true }));
  yield* ticTacToePairs();
}
