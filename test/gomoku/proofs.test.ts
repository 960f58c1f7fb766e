import { describe, expect, test } from 'vitest';
import { unlessLimited } from '../../src/budget';
import { gomokuExpert } from '../../src/solve/gomoku';
import { FOUR, NO_CELL } from '../../src/solve/gomoku/core/layout';
import { Kernel } from '../../src/solve/gomoku/kernel';
import { WindowSearch } from '../../src/solve/proof/window-search';
import { Meter } from '../../src/solve/tasks/meter';
import { runToEnd } from '../../src/solve/tasks/task';
import { legalMoves, RULES } from './positions.js';
import { crowdedPositions, run, setUp } from './support';

const FUZZ = Number(process.env.FUZZ ?? 1);
const [X, O] = [1, 2];

function winOf(position, attacker, firstMove?) {
  const prover = gomokuExpert.threats(position);
  prover.begin(attacker, firstMove);
  run(prover, 300);
  prover.release();
  return prover.win;
}

/** Undefined if it takes too long to tell. */
function winsWithin(position, attacker, plies) {
  const search = new WindowSearch(position.clone(), new Meter(10_000));
  return unlessLimited(() => runToEnd(search.winsBy(attacker, position.plies + plies)), undefined);
}

function expectPlaysOut(position, attacker, { plies, variation }) {
  const game = position.clone();
  for (const index of variation) {
    expect([game.code, game.faultAt(index)]).toEqual([0, undefined]);
    game.place(index);
  }
  expect(game.code).toBe(attacker);
  expect(variation.length).toBeLessThanOrEqual(plies);
}

describe.each(Object.entries(RULES))('under %s', (_, rules) => {
  test('the general search agrees with each proof, and finds no win in three that it misses', () => {
    let confirmed = 0;
    for (const position of crowdedPositions(rules, 36 * FUZZ, 1)) {
      for (const attacker of [X, O]) {
        const win = winOf(position, attacker);
        const isWin = winsWithin(position, attacker, win?.plies ?? 3);
        expect(isWin, String(position.cells)).not.toBe(!win);
        if (win) expectPlaysOut(position, attacker, win);
        if (win?.plies > 3 && isWin) confirmed++;
      }
    }
    expect(confirmed).toBeGreaterThanOrEqual(FUZZ);
  });

  test('a mark outside the zone of a win by fours leaves the win', () => {
    let tried = 0;
    for (const position of crowdedPositions(rules, 120 * FUZZ, 2)) {
      const kernel = Kernel.of(position);
      const { core } = kernel;
      core.play(NO_CELL);
      const plies = core.winByFours(8, FOUR, 1e6);
      const zone = kernel.zone();
      core.undo();
      for (const index of plies > 1 ? legalMoves(position) : []) {
        if (zone.includes(kernel.cells[index]) || position.wouldEnd(index, position.mover)) continue;
        core.play(kernel.cells[index]);
        if (core.winByFours(plies >> 1, FOUR, 1e6) === 0) expect.fail(`${index} defends ${position.cells}`);
        core.undo();
        tried++;
      }
      kernel.release();
    }
    expect(tried).toBeGreaterThan(100 * FUZZ);
  });

  test('a first move counts as a ply, and starts the variation', () => {
    let wins = 0;
    for (const position of crowdedPositions(rules, 40, 3)) {
      const [move] = winOf(position, position.mover)?.variation ?? legalMoves(position);
      for (const attacker of move === undefined ? [] : [X, O]) {
        const win = winOf(position, attacker, move);
        if (!win) continue;
        wins++;
        expect(win.variation[0]).toBe(move);
        expectPlaysOut(position, attacker, win);
      }
    }
    expect(wins).toBeGreaterThan(3);
  });
});

test("White wins by a four whose block is Black's foul", () => {
  const rows = [
    '.........',
    '....X....',
    '....X....',
    '....X....',
    'XOOO.....',
    '....X....',
    '....X....',
    '.........',
  ];
  expect(winOf(setUp({ renju: true }, rows, O), O)).toMatchObject({ plies: 3 });
  expect(winOf(setUp({ exact: true }, rows, O), O)).toBeUndefined();
});

test('under Caro, an open four can be stopped if a mark lies past one end', () => {
  expect(winOf(setUp({}, ['O.XXXX...'], O), X)).toMatchObject({ plies: 2 });
  expect(winOf(setUp({ caro: true, exact: true }, ['O.XXXX...'], O), X)).toBeUndefined();
});

test('Black has drawn if the only cell left is a foul, though White would make five there', () => {
  const rows = ['XOXOXO', 'OXOOOX', 'XXOOXO', 'OXXOXO', 'XXX.XX'];
  expect(winOf(setUp({ renju: true }, rows, X), O)).toBeUndefined();
  expect(winOf(setUp({ renju: true }, rows.with(0, '.OXOXO'), X), O)).toEqual({
    plies: 2,
    variation: [0, 27],
  });
});
