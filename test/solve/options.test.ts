import { formatMoves, Game, presets, setBackend, startGame } from 'kinarow';
import { analyze, chooseMove, rateMoves, solve } from 'kinarow/solve';
import * as light from 'kinarow/solve/light';
import { expect, onTestFinished, test } from 'vitest';
import { gameAfter } from '../support/games.js';
import { expectRefusal } from '../support/refusal';

const namesOf = ({ moves }, rules) => moves.map(({ cell }) => formatMoves([cell], rules));

test("a call's budget wins over that of the rules, and is not stored", () => {
  const game = new Game({ ...presets.ticTacToe, budget: 1 });
  expect(solve(game, { budget: 10_000 }).winner).toBeNull();
  expect(rateMoves('.../.../...', { budget: 1 }, { budget: Infinity })).toHaveLength(9);
  expect(game.rules.budget).toBe(1);
  expectRefusal(() => solve(startGame(presets.ticTacToe), { budget: 3 }), 'limit', 'raise the option budget');
  const gomoku = (budget) => gameAfter('h8 i9 g9', { ...presets.gomoku, budget });
  expect(analyze(gomoku(1), { budget: 9000 })).toEqual(analyze(gomoku(9000)));
  expect(chooseMove(gomoku(1), { budget: 90_000, seed: 1 })).toEqual(chooseMove(gomoku(90_000), { seed: 1 }));
  for (const call of [solve, rateMoves, analyze, chooseMove])
    expectRefusal(() => call(game, { budget: 0 }), 'bad-rules', 'budget must be');
});

test('steps and depth grow with the budget', () => {
  const [little, more] = [4000, 40_000].map((budget) =>
    analyze(gameAfter('h8 i9 g9', presets.gomoku), { budget }),
  );
  expect(more.steps).toBeGreaterThan(5 * little.steps);
  expect(more.depth).toBeGreaterThan(little.depth);
});

test.each([
  ['a3 b2 c1', presets.ticTacToe, ['a1', 'c3']],
  ['a3 b3', presets.ticTacToe, ['c1', 'c3', 'b1']],
  ['4453', presets.connectFour, [0, 6]],
  ['4453445321', presets.connectFour, [0, 5]],
])('after %s, only the moves that are given are rated', (moves, rules, only) => {
  const game = gameAfter(moves, rules);
  const cells = only.map((move) => `${game.clone().play(move).cell}`);
  const rated = rateMoves(game).filter(({ cell }) => cells.includes(`${cell}`));
  const outcomes = (list) => list.map(({ cell, winner, plies }) => `${cell} ${winner} ${plies}`).sort();
  expect(outcomes(analyze(game, { only: [...only, ...only], top: Infinity }).moves)).toEqual(outcomes(rated));
  expect(analyze(game, { only }).moves).toMatchObject([{ certainty: 'exact', plies: rated[0].plies }]);
});

test('only leaves out a win, reaches a far cell, and refuses what is not legal', () => {
  const game = gameAfter('h8 a1 i8 a15 j8 o1 k8 o15', { ...presets.gomoku, shape: [60, 26] });
  expect(analyze(game, { only: [[0, 25]], budget: 5000 }).moves.map(({ cell }) => cell)).toEqual([[0, 25]]);
  expect(analyze(game, { only: [] }).moves).toEqual([]);
  expectRefusal(() => analyze(game, { only: ['h8'] }), 'bad-board', 'only has a move that is not legal');
  expectRefusal(() => analyze(game, { only: 'h9' }), 'bad-rules', 'only must be an array');
});

test('maxPlies finds the win that the plain call finds', () => {
  const moves = 'h8 g9 j8 g10 i9 j10 h10 g11 k7 l6 g12 i8 i7 h7 k9 l10 j9 l9 h6 g5 g7 j7 h9 l8 l7';
  const [best] = analyze(gameAfter(moves, presets.renju), { maxPlies: 11, budget: 300_000 }).moves;
  expect(best).toMatchObject({ winner: 'O', plies: 11 });
});

test.each([
  ['an open four', 'h8 a1 i8 a15 j8 o1 k8'],
  ['two open threes', 'h8 a1 i8 a15 j9 o1 j10 o15 j8'],
])('against %s, the moves that a person would try come first', (_, moves) => {
  const analysis = analyze(gameAfter(moves, presets.gomoku), { top: 4, budget: 30_000 });
  expect(analysis.moves.map(({ winner }) => winner)).toEqual(['X', 'X', 'X', 'X']);
  for (const name of namesOf(analysis, presets.gomoku)) expect(name).toMatch(/^[f-m]([6-9]|1[0-2])$/);
});

test('Connect Four gets the same answers in the same steps on the fallback', () => {
  const game = gameAfter('7642562355', presets.connectFour);
  const answers = () => [analyze(game), chooseMove(game, { seed: 1 })];
  const expected = answers();
  onTestFinished(() => setBackend('auto'));
  setBackend('js');
  expect(answers()).toEqual(expected);
});

test('the light entry is as exact, without the book and the Gomoku engine', () => {
  const middle = gameAfter('7642562355', presets.connectFour);
  expect(light.solve(middle)).toEqual(solve(middle));
  expectRefusal(() => light.solve(new Game(presets.connectFour), { budget: 1000 }), 'limit', 'budget');
  const three = gameAfter('h8 a1 i8 a15 j8', presets.gomoku);
  expect(`${light.chooseMove(three, { budget: 100_000 })}`).toMatch(/^7,(6|10)$/);
});
