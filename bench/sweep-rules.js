// What each rule adds to each call. Both sides get positions from random games under their own rules.
import * as library from 'kinarow';
import { analyze, chooseMove, reviewGame } from 'kinarow/solve';
import { nameOf } from './measure.js';
import { each, frozen, samplesOf, sizeOf, take } from './sweep-samples.js';

const PLAIN = [
  { shape: [5, 8], k: 4 },
  { shape: [11, 13], k: 5 },
  { shape: [4, 5, 6], k: 4 },
  { shape: [40, 50], k: 5 },
];

const VARIANTS = [
  { gravity: true },
  { exact: true },
  { caro: true },
  { renju: true },
  { wrap: true },
  { misere: true },
  { stones: [1, 2] },
  { gravity: true, stones: [1, 2] },
];

const ON_EACH = {
  isReachable: (s) => library.isReachable(s.board, s.rules),
  inspect: (s) => library.inspect(s.after, s.rules),
  findLines: (s) => library.findLines(s.after, s.rules),
  findMoves: (s) => library.findMoves(s.after, s.rules),
  checkMove: (s) => library.checkMove(s.before, s.after, s.rules),
  threats: (s) => library.threats(s.before, s.rules),
  canonical: (s) => library.canonical(s.board, s.rules),
  'new Game': (s) => new library.Game(s.rules, s.before),
  legalMoves: (s) => s.earlier.legalMoves(),
  replay: (s) => library.replay(s.moves, s.rules),
  playMove: (s) => library.playMove(s.state, s.last),
};

const STEPS = { budget: 20_000 };

/** These are slow enough to take only a few positions. */
const ON_A_FEW = {
  toSvg: (s) => library.toSvg(s.board, s.rules),
  randomBoards: (s) => take(library.randomBoards(s.rules, { seed: 1 }), 8),
  chooseMove: (s) => chooseMove(s.earlier, STEPS),
  analyze: (s) => analyze(s.earlier, STEPS),
};

/** And these a board of few cells. */
const SMALL = { shape: [3, 4], k: 3 };
const ON_A_SMALL_BOARD = {
  census: (s) => library.census(s.rules),
  countPositions: (s) => library.countPositions(s.rules),
  positions: (s) => take(library.positions(s.rules), 2000),
  countMoveOrders: (s) => library.countMoveOrders(s.board, s.rules),
  repair: (s) =>
    library.repair({ ...s.board, cells: s.board.cells.with(5, (s.board.cells[5] + 1) % 3) }, s.rules),
  reviewGame: (s) => reviewGame(s.game, STEPS),
};

function* pairsOn(plain, groups) {
  const theirs = samplesOf(frozen(plain));
  for (const variant of VARIANTS) {
    if (variant.renju && (plain.k !== 5 || plain.shape.length > 2)) continue;
    const rules = frozen({ ...plain, ...variant });
    const ours = samplesOf(rules);
    const names = { input: `${nameOf(rules)}${rules.misere ? ' misère' : ''}`, against: 'the plain rule' };
    for (const [calls, count = ours.length] of groups) {
      for (const [call, task] of Object.entries(calls)) {
        if (call === 'threats' && rules.misere) continue;
        yield {
          ...names,
          call,
          count,
          ours: each(ours.slice(0, count), task),
          theirs: each(theirs.slice(0, count), task),
        };
      }
    }
    const [batch, plainBatch] = [ours, theirs].map(
      ({ cells, 0: first }) =>
        () =>
          library.validateBatch(cells, first.rules),
    );
    yield {
      ...names,
      call: 'validateBatch',
      count: ours.cells.length / sizeOf(rules),
      ours: batch,
      theirs: plainBatch,
    };
  }
}

export function* rulePairs() {
  for (const plain of PLAIN) yield* pairsOn(plain, [[ON_EACH], [ON_A_FEW, 2]]);
  yield* pairsOn(SMALL, [[ON_A_SMALL_BOARD, 1]]);
}
