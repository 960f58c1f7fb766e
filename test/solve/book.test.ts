import { Game, presets } from 'kinarow';
import { analyze, chooseMove, rateMoves, solve } from 'kinarow/solve';
import * as light from 'kinarow/solve/light';
import { expect, test } from 'vitest';
import { Position } from '../../src/play/position';
import { rulesetFromRules } from '../../src/rules/ruleset';
import { connectFourBook } from '../../src/solve/book/book';
import { BOOK_PLIES } from '../../src/solve/book/connect-four';
import { ENTRIES } from '../../src/solve/book/entries';
import { MISSING_ENTRY } from '../../src/solve/book/slots';
import { meritOf } from '../../src/solve/moves/ending';
import { everyLegalMove } from '../../src/solve/moves/legal';
import { onBothBackends } from '../support/backends.js';
import { seeded } from '../support/boards.js';
import { gameAfter, randomOpening } from '../support/games.js';

const RULES = presets.connectFour;

test('the book is whole', () => {
  expect(
    ENTRIES.filter((entries) => !entries || entries.includes(String.fromCharCode(MISSING_ENTRY))),
  ).toEqual([]);
});

test('a seeded sample of its last ply is what a search finds', () => {
  const random = seeded(8);
  for (let number = 0; number < 16; number++) {
    const game = randomOpening(random, BOOK_PLIES);
    const { winner, end } = connectFourBook.endingOf(
      new Position(rulesetFromRules(RULES, 'a test'), game.board.cells, BOOK_PLIES),
    );
    const searched = light.solve(game);
    expect(searched).toMatchObject(
      winner ? { winner: '.XO'[winner], plies: end - BOOK_PLIES } : { winner: null },
    );
  }
});

test('each earlier value follows from those of the next ply', () => {
  const position = new Position(rulesetFromRules(RULES, 'a test'));
  const seen = new Set();
  const wrong = [];
  function visit() {
    const key = position.cells.join('');
    if (seen.has(key)) return;
    seen.add(key);
    const { mover, plies } = position;
    const moves = everyLegalMove(position);
    // The odd plies are not stored: a look-up makes them in this very way.
    if (plies % 2 === 0) {
      const best = Math.max(
        ...[...connectFourBook.endingsAfter(position).values()].map((ending) => meritOf(ending, mover)),
      );
      if (meritOf(connectFourBook.endingOf(position), mover) !== best) wrong.push(key);
    }
    for (const move of plies < BOOK_PLIES - 2 ? moves : []) {
      position.place(move);
      visit();
      position.lift();
    }
  }
  visit();
  expect([seen.size, wrong]).toEqual([1 + 7 + 49 + 238 + 1120 + 4263 + 16422, []]);
});

onBothBackends('the book', () => {
  test('solves the empty board, whoever starts and on any budget', () => {
    for (const first of ['X', 'O'])
      expect(solve(new Game({ ...RULES, first, budget: 1 }))).toEqual({
        winner: first,
        plies: 41,
        move: [5, 3],
      });
    const columns = rateMoves(new Game(RULES)).map(
      ({ cell, winner, plies }) => `${cell[1] + 1} ${winner} ${plies}`,
    );
    expect(columns).toEqual(['4 X 41', '3 null null', '5 null null', '2 O 42', '6 O 42', '1 O 40', '7 O 40']);
  });

  test.each(['4', '736', '4453', '44536213'])('serves %s as a set-up board, in either colour', (moves) => {
    for (const first of ['X', 'O']) {
      const game = gameAfter(moves, { ...RULES, first });
      const setUp = new Game({ ...RULES, toMove: game.toMove }, game.board, { setUp: true });
      const { winner, plies } = solve(game);
      if (moves.length < BOOK_PLIES) expect(rateMoves(setUp, { budget: 1 })).toEqual(rateMoves(game));
      expect(solve(setUp)).toMatchObject({ winner, plies });
    }
  });

  test('gives an analysis every column at once', () => {
    const game = gameAfter('4453621', { ...RULES, budget: 1 });
    const { moves } = analyze(game, { top: Infinity });
    const rated = new Map(rateMoves(game).map((move) => [move.cell[1], move]));
    expect(moves).toHaveLength(7);
    for (const move of moves) expect(move).toMatchObject({ ...rated.get(move.cell[1]), certainty: 'exact' });
  });

  test('keeps the win for level 5 and for no lower level', () => {
    const game = gameAfter('42', RULES);
    const keeps = (level, seed) => {
      const next = game.clone();
      next.play(chooseMove(game, { level, seed }));
      return solve(next).winner === 'X';
    };
    const seeds = [1, 2, 3, 4, 5, 6];
    expect(seeds.every((seed) => keeps(5, seed))).toBe(true);
    expect(seeds.every((seed) => keeps(4, seed))).toBe(false);
  });
});

test.each([
  { shape: [7, 6] },
  { misere: true },
  { exact: true },
  { stones: [1, 2] },
  { wrap: [false, true] },
])('it does not serve Connect Four with %j', (change) => {
  expect(
    connectFourBook.endingOf(new Position(rulesetFromRules({ ...RULES, ...change }, 'a test'))),
  ).toBeUndefined();
});

test.each([
  ['O is under X, who started', '...X.../...O...', 'X'],
  ['X has two discs more', '......./..XX...', 'O'],
  ['X moves twice', '......./...X...', 'X'],
])('it has no word on a set-up board on which %s', (_, rows, toMove) => {
  const game = new Game({ ...RULES, toMove }, '......./'.repeat(4) + rows, { setUp: true });
  expect(() => solve(game, { budget: 1000 })).toThrow('budget');
});

test('past the book, only a budget that the user gives can stop the solver', () => {
  expect(() => rateMoves(gameAfter('12345671', { ...RULES, budget: 5_000_000 }))).toThrow('budget');
  expect(rateMoves(gameAfter('12345671', RULES))).toHaveLength(7);
});

test('level 5 wins from the first move against perfect defence', () => {
  const game = new Game(RULES);
  while (game.toMove) game.play(game.toMove === 'X' ? chooseMove(game, { seed: 1 }) : solve(game).move);
  expect(game.winner).toBe('X');
});
