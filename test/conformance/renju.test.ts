import { countMoveOrders, findMoves, forbiddenMoves, inspect, isReachable, presets, toSvg } from 'kinarow';
import { expect, test } from 'vitest';
import { onBothBackends } from '../support/backends';
import { seeded } from '../support/boards.js';
import { renjuStripes } from '../support/hard-boards.js';
import { playAll, playMoves, referee } from '../support/oracle.js';
import { expectRefusal } from '../support/refusal';

/** Rows placed on a 15x15 board with their corner at [3, 3], or at `corner`. A star is the cell in question. */
function boardWith(text, corner = 3) {
  const cells = new Uint8Array(225);
  let star: number[] | undefined;
  for (const [r, row] of text.split('/').entries()) {
    for (const [c, letter] of [...row].entries()) {
      if (letter === '*') star = [r + corner, c + corner];
      else cells[(r + corner) * 15 + c + corner] = '.XO'.indexOf(letter);
    }
  }
  return { cells, star };
}

test.each([
  ['XXX*XX', 'overline'],
  ['XXX*XX/...X/...X/...X/...X', undefined],
  ['X.X*X.X', 'double-four'],
  ['XX.*X.XX', 'double-four'],
  ['XXX.*.XXX', 'double-four'],
  ['XX*X', undefined],
  ['XXX*/...X/...X/...X', 'double-four'],
  ['XXX*/...X/...X', undefined],
  ['XX*/..X/..X', 'double-three'],
  ['X.X*/...X/..../...X', 'double-three'],
  ['OXX*/...X/...X', undefined],
  // Either extension of the row would be next to a sixth mark.
  ['X..XX*..X/.....X/.....X', undefined],
  // The row's one extension would make five down the board.
  ['.....X/.....X/O.XX*./....XX/....XX', undefined],
  ['....../.....X/O.XX*./....X./....X.', 'double-three'],
])('the star in %s is %s', (text, foul) => {
  const { cells, star } = boardWith(text);
  expect(forbiddenMoves(cells).find(({ cell }) => `${cell}` === `${star}`)?.foul).toBe(foul);
});

test('the fouls of crowded boards agree with the oracle, up to the edges', () => {
  const random = seeded(12);
  const kinds = new Set();
  for (let n = 0; n < 120; n++) {
    const rules = { shape: [1 + random(10), 6 + random(6)], k: 5, renju: true, first: n % 3 ? 'X' : 'O' };
    const [oracle, black] = [referee(rules), n % 3 ? 1 : 2];
    const cells = new Uint8Array(oracle.size).map(() =>
      random(100) < 32 ? black : random(14) ? 0 : 3 - black,
    );
    const expected = [...cells.keys()].flatMap((index) => {
      const foul = cells[index] === 0 && oracle.foul(cells, index, black);
      return foul ? [{ cell: oracle.coordinates(index), foul }] : [];
    });
    expect(forbiddenMoves(cells, rules)).toEqual(expected);
    for (const { foul } of expected) kinds.add(foul);
  }
  expect(kinds.size).toBe(3);
});

test('the rules of forbiddenMoves default to Renju', () => {
  const { cells } = boardWith('XX*/..X/..X');
  const asO = cells.map((cell) => 2 * cell);
  expect([forbiddenMoves(cells).length, forbiddenMoves(asO, { first: 'O' }).length]).toEqual([1, 1]);
  expect([forbiddenMoves(asO), forbiddenMoves(cells, presets.gomoku)]).toEqual([[], []]);
  expectRefusal(() => forbiddenMoves(cells, { first: 'either' }), 'bad-rules', /either player may be Black/);
});

/** Adds marks far from the middle, none in a row, until X leads by `lead` and there are `more` to spare. */
function padded(cells, more = 0, lead = 0) {
  const board = cells.slice();
  const spots = [...board.keys()].filter(
    (i) => (i < 30 || i >= 180 || i % 15 < 2 || i % 15 > 11) && (i + Math.floor(i / 15) * 2) % 5 < 3,
  );
  const count = (mark) => board.filter((cell) => cell === mark).length;
  for (let n = 0; n < more; n++) board[spots.pop()] = 1 + (n % 2);
  while (count(1) - count(2) > lead) board[spots.pop()] = 2;
  return board;
}

onBothBackends('Renju positions', () => {
  test.each([0, 60])('a block that only fouls build is blamed, among %i other marks', (more) => {
    const { cells } = boardWith('XXX/XXX/XXX', 6);
    const board = padded(cells, more);
    const { verdict, culprits } = inspect(board, { ...presets.renju, budget: 200_000 });
    expect(board.filter(Boolean).length).toBe(18 + more);
    expect([verdict, countMoveOrders(board, presets.renju)]).toEqual(['no-move-order', 0n]);
    expect(culprits.map(([row, column]) => 15 * row + column)).toEqual(
      [...cells.keys()].filter((i) => cells[i]),
    );
    expect(isReachable(board, presets.gomoku)).toBe(true);
  });

  test('a knot that comes apart in few orders is found', () => {
    const board = padded(boardWith('XX.X/XXXX/XXXX/XXX', 5).cells, 0, 1);
    expect(playMoves(presets.renju, findMoves(board, presets.renju))?.cells).toEqual(board);
  });

  test('an overline is a foul for Black alone, unless its last mark made five', () => {
    const overline = padded(boardWith('XXXXXX').cells, 0, 1);
    expect(inspect(overline, presets.renju)).toMatchObject({
      verdict: 'no-move-order',
      culprits: { length: 6 },
      message: expect.stringMatching(/overline/),
    });
    expect(inspect(padded(boardWith('XXXXXX').cells), { ...presets.renju, first: 'O' }).verdict).toBe(
      'x-won',
    );
    const excused = padded(boardWith('XXXXXX/..X/..X/..X/..X').cells, 0, 1);
    expect(inspect(excused, presets.renju)).toMatchObject({ verdict: 'x-won', lastMoves: [[3, 5]] });
  });
});

test('the move orders of small clusters agree with forward play', () => {
  const random = seeded(8);
  const rules = { shape: [8, 8], k: 5, renju: true };
  let hindered = 0;
  for (let n = 0; n < 10; n++) {
    const cells = new Uint8Array(64);
    for (let marks = 0; marks < 11; ) {
      const index = marks % 2 ? random(64) : 8 * (2 + random(3)) + 2 + random(3);
      if (!cells[index]) cells[index] = 1 + (marks++ % 2);
    }
    const orders = playAll(rules, cells).get(cells.join(''))?.orders ?? 0n;
    expect([countMoveOrders(cells, rules), isReachable(cells, rules)]).toEqual([orders, orders > 0n]);
    hindered += Number(orders < 720n * 120n);
  }
  expect(hindered).toBeGreaterThan(3);
});

test('the recursion of the three rule is within the budget', () => {
  const stripes = renjuStripes(40).cells;
  expectRefusal(() => forbiddenMoves(stripes, { budget: 50_000 }), 'limit', /budget/);
  expect(forbiddenMoves(stripes).length).toBeGreaterThan(0);
});

test('a picture shows the cells forbidden to Black', () => {
  const board = padded(boardWith('XX*/..X/..X').cells);
  expect(toSvg(board, presets.renju)).toMatch(/forbidden to X/);
  expect(toSvg(board, presets.gomoku)).not.toMatch(/forbidden/);
});

test.each([
  [{ gravity: true }, 'gravity'],
  [{ exact: true }, 'exact'],
  [{ caro: true }, 'caro'],
  [{ wrap: [true, false] }, 'wrap'],
  [{ misere: true }, 'misere'],
  [{ k: 4 }, 'k'],
  [{ stones: [1, 2] }, 'stones'],
  [{ shape: [9, 5, 5] }, 'shape'],
])('Renju with %j has no meaning', (extra, option) => {
  const call = () => isReachable(new Uint8Array(225), { ...presets.renju, ...extra });
  expect(call).toThrow(expect.objectContaining({ code: 'bad-rules', reason: 'option-conflict', option }));
});

test('Caro blames a blocked run and its blockers', () => {
  const rules = { k: 2, caro: true };
  expect(inspect('OXXO/', { ...rules, first: 'O' }).verdict).toBe('draw');
  // Round a ring, each pair would have to be finished after the other.
  expect(inspect('XXOO/', { ...rules, wrap: true })).toMatchObject({
    verdict: 'no-move-order',
    culprits: { length: 4 },
  });
});
