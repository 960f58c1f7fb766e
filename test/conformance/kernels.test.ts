// What the kernels settle by an argument or a short search, against the plain survey and the exhaustive searches.
import { afterAll, describe, expect, test } from 'vitest';
import { Budget } from '../../src/budget';
import {
  forbiddenMoves,
  Game,
  inspect,
  isReachable,
  setBackend,
  validateBatch,
  verdicts,
} from '../../src/index';
import { scanCells } from '../../src/judge/scan';
import {
  ANY_COMMON_CELL,
  GAVE_UP,
  IF_ORDERED,
  NO_CELL,
  ORDER_FOUND,
  UNSETTLED,
} from '../../src/kernel/codes';
import { screenGroups } from '../../src/kernel/wasm-groups';
import { Position } from '../../src/play/position';
import { completesLine, foulAt } from '../../src/rules/referee';
import { rulesetFromRules } from '../../src/rules/ruleset';
import { moverAt } from '../../src/rules/turns';
import { ordersOf } from '../../src/search/orders';
import { join, seeded } from '../support/boards.js';
import { judgeBySearch } from '../support/judge-by-search';

const SCALE = Number(process.env.FUZZ ?? 1);

afterAll(() => setBackend('auto'));

/** Games that put off their end, so that they are dense. Half then have two marks swapped, or go on past the end. */
function nearlyLegal(ruleset, count, random) {
  return Array.from({ length: count }, () => {
    const position = new Position(ruleset.byStarter[random(ruleset.byStarter.length)]);
    const { cells } = position;
    const patience = random(ruleset.size);
    for (let end = 1 + random(2 * ruleset.size); position.code === 0 && end > 0; end--) {
      const choices = ruleset.gravity
        ? position.legalCells(position.mover, new Budget(Infinity), 0)
        : undefined;
      const index = choices ? choices[random(choices.length)] : random(ruleset.size);
      if (
        position.faultAt(index) === undefined &&
        !(position.plies < patience && position.wouldEnd(index, position.mover))
      )
        position.place(index);
    }
    const marks = [...cells.keys()].filter((index) => cells[index]);
    const [one, other, empty] = [
      marks[random(marks.length)],
      marks[random(marks.length)],
      cells.lastIndexOf(0),
    ];
    const damage = random(6);
    if (damage < 2) [cells[one], cells[other]] = [cells[other], cells[one]];
    if (damage === 2) cells[empty] = position.mover;
    return cells;
  });
}

describe.each([
  { shape: [8, 8], k: 5, wrap: true },
  { shape: [4, 5], k: 4, wrap: true, misere: true },
  { shape: [2, 3, 4], k: 3, wrap: [true, false, true], stones: [1, 2] },
  { shape: [5, 6], k: 3, wrap: [false, true], exact: true, caro: true },
  { shape: [4, 4], k: 3, wrap: true, caro: true, first: 'either' },
  { shape: [7, 7], k: 6, wrap: true },
  { shape: [3, 4], k: 1, wrap: true },
  { shape: [3, 4], k: 5, wrap: true },
  { shape: [9, 9], k: 4, caro: true, exact: true },
  { shape: [6, 6], k: 3, caro: true, first: 'either' },
  { shape: [1, 12], k: 3, caro: true },
  { shape: [3, 6], k: 2, caro: true },
  { shape: [5, 6], k: 3, caro: true, stones: [2, 3] },
  { shape: [6, 7], k: 4, gravity: true },
  { shape: [5, 4], k: 3, gravity: true, first: 'either', misere: true },
  { shape: [3, 3, 3], k: 3, gravity: true, toMove: 'O' },
  { shape: [4, 4, 4], k: 4, gravity: true },
  { shape: [10, 12], k: 4, gravity: true },
  { shape: [5, 6], k: 4, gravity: true, stones: [2, 3], first: 'either' },
  { shape: [2, 3, 35], k: 3, gravity: true },
  { shape: [5, 6], k: 4, gravity: true, wrap: [false, true] },
  { shape: [5, 6], k: 3, gravity: true, caro: true, exact: true },
  { shape: [7, 7], k: 5, renju: true, first: 'either' },
  { shape: [9, 10], k: 5, renju: true, first: 'O' },
])('%j', (rules) => {
  test('batches and single calls agree with the general path', () => {
    const ruleset = rulesetFromRules(rules, 'test');
    const boards = nearlyLegal(ruleset, 200 * SCALE, seeded(5));
    const expected = boards.map((cells) => judgeBySearch(ruleset, cells, ordersOf));
    for (const backend of ['js', 'wasm']) {
      setBackend(backend);
      expect([...validateBatch(join(boards), rules)]).toEqual(expected.map(({ code }) => code));
      const seen = boards.map((cells) => inspect(cells, rules));
      const indexOf = (cell) => cell.reduce((index, place, axis) => index * rules.shape[axis] + place);
      expect(
        seen.map(({ verdict, lastMoves }) => ({
          code: verdicts.indexOf(verdict),
          lasts: lastMoves.map(indexOf),
        })),
      ).toEqual(expected);
    }
    // The kernels, not the search behind them, gave a good part of those answers.
    const codes = new Uint8Array(boards.length);
    if (rules.renju)
      codes.set(
        boards.map((cells) =>
          scanCells(ruleset, cells).findOrder(ruleset, -1) === ORDER_FOUND ? 0 : UNSETTLED,
        ),
      );
    else expect(screenGroups(ruleset, join(boards), codes)).toBe(true);
    expect(codes.filter((code) => code !== UNSETTLED).length).toBeGreaterThan(boards.length / 3);
  });
});

test.each([
  { shape: [4, 4, 4], k: 4, gravity: true },
  { shape: [10, 12], k: 5, gravity: true },
  { shape: [4, 70], k: 4, gravity: true },
  { shape: [6, 7], k: 4, gravity: true, wrap: [false, true] },
  { shape: [15, 15], k: 5, wrap: true },
  { shape: [4, 4, 4], k: 4, wrap: true },
])('the scanner for one board settles nearly all of %j by itself', (rules) => {
  const ruleset = rulesetFromRules(rules, 'test');
  setBackend('wasm');
  const left = nearlyLegal(ruleset, 50, seeded(2)).filter((cells) => {
    const scan = scanCells(ruleset, cells);
    if (scan.code < IF_ORDERED) return scan.code === UNSETTLED;
    return scan.findOrder(ruleset, scan.findings === 0 ? NO_CELL : ANY_COMMON_CELL) === GAVE_UP;
  });
  expect(left.length).toBeLessThan(5);
});

describe.each([
  [9, 9],
  [15, 15],
  [20, 20],
  [5, 22],
  [22, 4],
  [6, 112],
  [112, 5],
  [40, 50],
])('Renju on %ix%i', (rows, columns) => {
  const random = seeded(rows);
  /** A crowded patch with no five, which may lie at any edge. */
  function patch(ruleset, isBalanced) {
    const cells = new Uint8Array(ruleset.size);
    const [height, width] = [rows, columns].map((side) => Math.min(side, 4 + random(5)));
    const [top, left] = [random(rows - height + 1), random(columns - width + 1)];
    const plain = { ...ruleset, variants: [] };
    for (let tries = random(2 * height * width), plies = 0; tries > 0; tries--) {
      const mark = isBalanced
        ? moverAt(ruleset, plies + 1)
        : random(5)
          ? ruleset.starter
          : 3 - ruleset.starter;
      const index =
        isBalanced && mark !== ruleset.starter
          ? random(cells.length)
          : (top + random(height)) * columns + left + random(width);
      if (cells[index] || (isBalanced && completesLine(plain, cells, index, mark))) continue;
      cells[index] = mark;
      plies++;
    }
    return cells;
  }

  test.each(['X', 'O'])('the kernel lists the fouls of %s as the referee does', (first) => {
    const rules = { shape: [rows, columns], renju: true, first };
    const ruleset = rulesetFromRules(rules, 'test');
    const kinds = new Set();
    setBackend('wasm');
    for (let n = 0; n < 60 * SCALE; n++) {
      const cells = patch(ruleset, false);
      const fouls = [...cells.keys()].flatMap((index) => {
        const foul = cells[index]
          ? undefined
          : foulAt(ruleset, cells, index, ruleset.starter, new Budget(Infinity));
        return foul ? [{ cell: [Math.floor(index / columns), index % columns], foul }] : [];
      });
      expect(forbiddenMoves(cells, rules)).toEqual(fouls);
      for (const { foul } of fouls) kinds.add(foul);
    }
    // A narrow board seldom has room for every kind.
    expect(kinds.size).toBeGreaterThanOrEqual(Math.min(rows, columns) > 5 ? 3 : 1);
  });

  test('a Game lists the moves that the referee allows', () => {
    const rules = { shape: [rows, columns], renju: true };
    const boards = Array.from({ length: 40 * SCALE }, () => patch(rulesetFromRules(rules, 'test'), true));
    const games = boards.filter((cells) => isReachable(cells, rules)).map((cells) => new Game(rules, cells));
    const [byKernel, byReferee] = ['wasm', 'js'].map((backend) => {
      setBackend(backend);
      return games.map((game) => game.legalMoves());
    });
    expect(games.length).toBeGreaterThan(0);
    expect(byKernel).toEqual(byReferee);
  });

  test('the kernel finds an order only where there is one', () => {
    const ruleset = rulesetFromRules({ shape: [rows, columns], renju: true }, 'test');
    setBackend('wasm');
    const boards = Array.from({ length: 100 * SCALE }, () => patch(ruleset, true));
    const found = boards.filter((cells) => scanCells(ruleset, cells).findOrder(ruleset, -1) === ORDER_FOUND);
    expect(found.length).toBeGreaterThan(boards.length / 2);
    expect(found.filter((cells) => judgeBySearch(ruleset, cells, ordersOf).code > 3)).toEqual([]);
  });
});
