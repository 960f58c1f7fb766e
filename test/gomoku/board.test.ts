import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/budget';
import { completesLine, completesLineAlong, foulAt } from '../../src/rules/referee';
import { CELLS, FIVE, FORK, MOST_KINDS, NO_CELL, SIDES, THREATS } from '../../src/solve/gomoku/core/layout';
import { Kernel } from '../../src/solve/gomoku/kernel';
import { Lines } from '../../src/solve/gomoku/lines';
import { seeded } from '../support/boards.js';
import { legalMoves, RULES } from './positions.js';
import { crowdedPositions, opening, startOf } from './support';

/** The threat of a mark on an empty cell, by the referee alone. */
function plainThreat({ ruleset, cells }, index, player) {
  if (completesLine(ruleset, cells, index, player)) return 'five';
  const empty = [...cells.keys()].filter((cell) => cell !== index && cells[cell] === 0);
  const after = cells.with(index, player);
  const fives = empty.flatMap((cell) =>
    ruleset.directions
      .filter((direction) => completesLineAlong(ruleset, after, cell, player, direction))
      .filter((direction) => !completesLineAlong(ruleset, cells, cell, player, direction))
      .map((direction) => ({ cell, direction })),
  );
  if (fives.length === 0) return 'none';
  const stops = (block) =>
    fives.every(
      ({ cell, direction }) =>
        cell === block ||
        !completesLineAlong(ruleset, after.with(block, 3 - player), cell, player, direction),
    );
  return empty.some(stops) ? 'four' : 'fork';
}

function threatOf(kernel, index, player) {
  const threat = kernel.words[THREATS + player * CELLS + kernel.cells[index]];
  return { 0: 'none', [FORK]: 'fork', [FIVE]: 'five' }[threat] ?? 'four';
}

describe.each(Object.entries(RULES))('under %s', (_, rules) => {
  test('threats and fouls are those of the referee', () => {
    const seen = new Set();
    for (const position of crowdedPositions(rules, 40, 4)) {
      const { ruleset, cells } = position;
      const kernel = Kernel.of(position);
      for (const player of [1, 2]) {
        // With a five already on offer, a move that only lengthens it is a four to the engine and none to this test.
        const empty = [...cells.keys()].filter((index) => cells[index] === 0);
        const hasFive = empty.some((index) => completesLine(ruleset, cells, index, player));
        const found = [];
        const expected = [];
        for (const index of empty) {
          const plain = plainThreat(position, index, player);
          const threat = threatOf(kernel, index, player);
          const isFoul = foulAt(ruleset, cells, index, player, new Budget(Infinity)) !== undefined;
          found.push([
            hasFive ? threat === 'five' : threat,
            Boolean(kernel.core.isForbidden(kernel.cells[index], player)),
          ]);
          expected.push([hasFive ? plain === 'five' : plain, isFoul]);
          seen.add(plain);
        }
        expect(found).toEqual(expected);
      }
      kernel.release();
    }
    expect(seen.size).toBe(4);
  });

  test('moves and their undoing leave the evaluation that a new board has', () => {
    for (const position of crowdedPositions(rules, 6, 5)) {
      const kernel = Kernel.of(position);
      const before = kernel.core.evaluate();
      const [index] = legalMoves(position);
      kernel.core.play(kernel.cells[index]);
      position.place(index);
      const fresh = Kernel.of(position);
      expect(kernel.core.evaluate()).toBe(fresh.core.evaluate());
      kernel.core.undo();
      expect(kernel.core.evaluate()).toBe(before);
      kernel.release();
      fresh.release();
    }
  });
});

test('the network says the same after any walk of moves, passes and undoings as after its last line alone', () => {
  const position = opening({});
  const random = seeded(4);
  const walker = Kernel.of(position);
  const direct = Kernel.of(position);
  let deepest = 0;
  for (let step = 0; step < 1500; step++) {
    const cell = random(10) ? walker.cells[random(walker.cells.length)] : NO_CELL;
    const isOver = walker.fiveOf(1) || walker.fiveOf(2);
    if (isOver || (walker.ply > 0 && random(20) < 9)) walker.core.undo();
    else if (cell === NO_CELL || walker.isLegal(cell)) walker.core.play(cell);
    deepest = Math.max(deepest, walker.ply);
    // Most plies go unseen, as they do in a search.
    if (random(3) !== 0) continue;
    direct.setUp(position);
    for (const played of walker.played()) direct.core.play(played);
    expect(walker.core.evaluate()).toBe(direct.core.evaluate());
    // Of several threats, the picker answers whichever its sets hold last.
    const other = 3 - walker.mover;
    if (!walker.core.forkOf(other) && !walker.fiveOf(other))
      expect([...walker.doubts()]).toEqual([...direct.doubts()]);
  }
  expect(deepest).toBeGreaterThan(30);
  walker.release();
  direct.release();
});

test('there is room for every kind of line, under the rules that have the most', () => {
  const lines = new Lines(startOf({ exact: true, caro: true }).ruleset);
  for (let behind = 0; behind < SIDES; behind++)
    for (let ahead = 0; ahead <= behind; ahead++) lines.kindOf(behind * SIDES + ahead);
  expect(lines.kinds.length).toBeLessThan(MOST_KINDS);
});
