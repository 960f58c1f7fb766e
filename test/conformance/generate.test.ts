import {
  canonical,
  formatBoard,
  positions,
  presets,
  randomBoards,
  setBackend,
  validateBatch,
  verdicts,
} from 'kinarow';
import { expect, test } from 'vitest';
import { everyBoard, split } from '../support/boards.js';
import { classOf } from '../support/geometry.js';
import { playAll, referee } from '../support/oracle.js';
import { expectRefusal } from '../support/refusal';

const keyOf = ({ cells }) => cells.join('');

function take(boards, count) {
  const taken = [];
  for (const board of boards) if (taken.push(board) === count) break;
  return taken;
}

test.each([
  presets.ticTacToe,
  { shape: [3, 3], k: 3, gravity: true, first: 'either' },
  { shape: [2, 4], k: 2, exact: true, toMove: 'O', stones: [2, 1] },
  { shape: [2, 4], k: 2, caro: true, wrap: [false, true], misere: true },
  { shape: [2, 2, 2], k: 3, gravity: true, toMove: 'X' },
  { shape: [8], k: 5, renju: true },
])('positions lists what forward play reaches in %j', (rules) => {
  const reached = [...playAll(rules).values()];
  const listed = (options) => Array.from(positions(rules, options), keyOf).sort();
  expect(listed()).toEqual(reached.map(keyOf).sort());
  for (const ply of [0, 3, 6, 99])
    expect(listed({ ply })).toEqual(
      reached
        .filter((one) => one.ply === ply)
        .map(keyOf)
        .sort(),
    );
  expect(listed({ upToSymmetry: true })).toEqual(
    [...new Set(reached.map(({ cells }) => keyOf(canonical(cells, rules))))].sort(),
  );
});

test('positions gives the known counts, and is lazy', () => {
  expect([...positions(presets.ticTacToe, { upToSymmetry: true })].length).toBe(765);
  expect([...positions(presets.connectFour, { ply: 6 })].length).toBe(16422);
  for (const options of [{}, { ply: 100 }, { ply: 20, upToSymmetry: true }])
    expect(new Set(take(positions(presets.renju, options), 200).map(keyOf)).size).toBe(200);
});

test.each([
  [{ shape: [3, 3] }, -1],
  [{ shape: [3, 3], gravity: true }, 0],
  [{ shape: [3, 3], wrap: [false, true] }, undefined],
  [{ shape: [2, 2, 2] }, -1],
  [{ shape: [2, 2, 2], gravity: true }, 1],
])('canonical boards are equal exactly within a class of %j', (rules, fixedAxis) => {
  const { size, coordinates } = referee(rules);
  // Axes that wrap differently are mirrored but never swapped, like those of different lengths.
  const mirrors = (cells) =>
    [0, 1, 2, 3]
      .map((flips) =>
        cells
          .map(([r, c, mark]) => `${flips & 1 ? 2 - r : r}${flips & 2 ? 2 - c : c}${mark}`)
          .sort()
          .join(),
      )
      .sort()[0];
  const classify = fixedAxis === undefined ? mirrors : classOf(rules.shape, fixedAxis);
  const boards = split(everyBoard(size), size).filter((cells) => cells.filter(Boolean).length <= 3);
  const classOfBoard = (cells) =>
    classify([...cells.keys()].filter((i) => cells[i]).map((i) => [...coordinates(i), cells[i]]));
  const images = boards.map((cells) => canonical(cells, rules).cells);
  expect(images.map(classOfBoard)).toEqual(boards.map(classOfBoard));
  expect(new Set(images.map((cells) => cells.join(''))).size).toBe(new Set(boards.map(classOfBoard)).size);
});

// Users store these, so they must not change.
test.each([
  ['X../.O./...', {}, '.../.O./..X'],
  ['XO./.../...', {}, '.../.../.OX'],
  ['O.../XX.O', { gravity: true }, '...O/O.XX'],
])('the canonical board of %s under %j is %s', (board, rules, expected) => {
  expect(formatBoard(canonical(board, rules))).toBe(expected);
});

test('a board too large for a table of symmetries has the same canonical form as its images', () => {
  const withMarks = (x, o) => new Uint8Array(300 * 300).fill(1, x, x + 1).fill(2, o, o + 1);
  expect(canonical(withMarks(0, 1))).toEqual(canonical(withMarks(299, 599)));
});

const LINE_FAULTS = ['bad-cell', 'bad-counts', 'both-won', 'moved-after-win', 'no-last-move'];

test.each([
  [presets.connectFour, ['floating-mark', 'no-move-order']],
  [presets.gomoku, []],
  [presets.gomokuStandard, ['no-move-order']],
  [presets.renju, ['no-move-order']],
  [{ shape: [9, 9], k: 4, caro: true }, ['no-move-order']],
  [{ shape: [6, 6], k: 4, wrap: true, misere: true, first: 'either', stones: [1, 2] }, []],
])('randomBoards makes varied boards of every verdict of %j', (rules, more) => {
  for (const verdict of [...verdicts.slice(0, 4), ...LINE_FAULTS, ...more]) {
    const boards = take(randomBoards(rules, { verdict, seed: 3 }), 8);
    expect(boards.map(({ cells }) => verdicts[validateBatch(cells, rules)[0]])).toEqual(
      Array(8).fill(verdict),
    );
    expect(new Set(boards.map(keyOf)).size).toBeGreaterThan(6);
  }
});

test.each([undefined, 'ongoing', 'o-won', 'no-move-order', 'bad-counts'])(
  'randomBoards keeps to a ply, with the verdict %s',
  (verdict) => {
    for (const { cells } of take(randomBoards(presets.connectFour, { verdict, ply: 20, seed: 4 }), 10)) {
      const code = validateBatch(cells, presets.connectFour)[0];
      expect([cells.filter(Boolean).length, verdict ? verdicts[code] : code <= 3]).toEqual([
        20,
        verdict ?? true,
      ]);
    }
  },
);

test.each([
  [
    { shape: [3, 3], first: 'X', toMove: 'X' },
    { verdict: 'bad-counts', ply: 3 },
  ],
  [
    { shape: [3, 3], k: 2 },
    { verdict: 'bad-counts', ply: 9 },
  ],
  [
    { shape: [4, 2], k: 2, gravity: true, first: 'X', toMove: 'O', stones: [3, 1] },
    { verdict: 'floating-mark' },
  ],
])('randomBoards finds faults where no legal board is near: %j, %j', (rules, options) => {
  const [{ cells }] = randomBoards(rules, { ...options, seed: 1 });
  expect(verdicts[validateBatch(cells, rules)[0]]).toBe(options.verdict);
});

test('a seed gives the same boards on each pass and each backend', () => {
  const boards = randomBoards(presets.connectFour, { verdict: 'no-move-order', seed: 7 });
  const first = take(boards, 20);
  setBackend('js');
  expect(take(boards, 20)).toEqual(first);
  setBackend('auto');
  expect(take(randomBoards(presets.connectFour, { verdict: 'no-move-order', seed: 8 }), 20)).not.toEqual(
    first,
  );
});

test('a verdict that cannot occur is refused', () => {
  const first = (rules, options) => () => take(randomBoards(rules, options), 1);
  expectRefusal(
    first(presets.ticTacToe, { verdict: 'floating-mark' }),
    'limit',
    /no board under these rules/,
  );
  expectRefusal(first({ ...presets.ticTacToe, budget: 1e5 }, { verdict: 'no-last-move' }), 'limit', /budget/);
  expectRefusal(first(presets.ticTacToe, { verdict: 'won' }), 'bad-rules', /verdict must be/);
  expectRefusal(first(presets.ticTacToe, { seed: 0.5 }), 'bad-rules', /seed/);
});
