import { Game, presets, startGame } from 'kinarow';
import { analyze, rateMoves, reviewGame, reviewGameAsync, solve } from 'kinarow/solve';
import { expect, test } from 'vitest';
import { gradeOf } from '../../src/solve/review/grade';
import { seeded } from '../support/boards.js';
import { gameAfter } from '../support/games.js';
import { expectRefusal } from '../support/refusal';

const SCORES = { X: 1, O: -1, null: 0 };

/** The review as `rateMoves` has it. `bests` lists every move that may be named as the best. */
function plainReview(start, cells) {
  const game = start.clone();
  const before = [];
  const moves = cells.map((cell) => {
    const [rated, player] = [rateMoves(game), game.toMove];
    const played = rated.find((move) => `${move.cell}` === `${cell}`);
    const bests = rated.filter(({ winner, plies }) => winner === rated[0].winner && plies === rated[0].plies);
    const loss = Math.abs(SCORES[rated[0].winner] - SCORES[played.winner]);
    const kind = bests.includes(played) ? 'best' : loss > 0 ? 'blunder' : 'good';
    before.push({ player, winner: rated[0].winner });
    game.play(cell);
    const best = expect.toBeOneOf((kind === 'best' ? [played] : bests).map((move) => move.cell));
    return { cell, player, score: SCORES[played.winner], certainty: 'exact', best, loss, kind };
  });
  const { winner } = solve(game);
  const losing = before.findLastIndex((ply) => winner && ply.player !== winner && ply.winner !== winner);
  const score = SCORES[solve(start).winner];
  return { start: { score, certainty: 'exact' }, losingMove: losing < 0 ? null : losing, moves };
}

test.each([
  ['tic-tac-toe', new Game(presets.ticTacToe), 30],
  ['a set-up board', new Game({ toMove: 'O' }, 'XX./.../...', { setUp: true }), 6],
  ['misère', new Game({ shape: [3, 3], misere: true }), 4],
  ['two marks a turn', new Game({ shape: [2, 5], k: 4, stones: [1, 2] }), 6],
  ['Connect Four', new Game(presets.connectFour, gameAfter('44536213344556', presets.connectFour).board), 4],
])('a review of %s is what rateMoves says', (_, start, count) => {
  const random = seeded(count);
  for (let number = 0; number < count; number++) {
    const game = start.clone();
    // Some games stop early.
    for (let left = number % 3 ? Infinity : random(5); game.toMove && left > 0; left--) {
      const legal = game.legalMoves();
      game.play(legal[random(legal.length)]);
    }
    expect(reviewGame(game)).toEqual(plainReview(start, game.moves));
  }
});

test("a review runs through Connect Four's book and past it", () => {
  const game = gameAfter('445362133', presets.connectFour);
  expect(reviewGame(game)).toEqual(plainReview(new Game(presets.connectFour), game.moves));
});

const CARELESS = gameAfter('h8 a1 i8 a15 j8 o1 k8 o15 l8', presets.gomoku);

test('a Gomoku game that was thrown away has its losing move, and a better one that is not proved lost', () => {
  const { start, losingMove, moves } = reviewGame(CARELESS, { budget: 10_000 });
  expect(start.certainty).toBe('estimate');
  expect(moves[losingMove]).toMatchObject({ player: 'O', kind: 'blunder', score: 1 });
  expect(moves[losingMove].best).not.toEqual(moves[losingMove].cell);
  expect(moves.slice(losingMove).filter(({ certainty }) => certainty === 'estimate')).toEqual([]);
  expect(moves.filter(({ player, kind }) => player === 'X' && kind === 'blunder')).toEqual([]);
  const game = new Game(presets.gomoku);
  for (const { cell } of moves.slice(0, losingMove)) game.play(cell);
  expect(analyze(game, { only: [moves[losingMove].best], budget: 5000 }).moves[0].winner).toBeNull();
});

test('a missed win is a blunder, and the losing move is the last one that could have saved the game', () => {
  const game = gameAfter('h8 h1 i8 i1 j8 j1 a15 k1 a13 l1', presets.gomoku);
  const { losingMove, moves } = reviewGame(game, { budget: 5000 });
  expect(losingMove).toBe(6);
  expect(moves[6]).toMatchObject({
    kind: 'blunder',
    loss: 2,
    best: expect.toBeOneOf([
      [7, 6],
      [7, 10],
    ]),
  });
});

test.each([
  [0.7, 0.98, 'blunder'],
  [0, 0.14, 'good'],
  [0, 0.6, 'mistake'],
  [0.98, 0.999, 'good'],
])('an estimate of %d where %d was to be had is weighed by its odds', (played, best, kind) => {
  expect(gradeOf({ score: played }, { score: best })).toBe(kind);
});

test.each([
  presets.connect6,
  presets.qubic,
  { shape: [60, 60], k: 5 },
  { shape: [6, 6], k: 4, misere: true },
])('a random game of %j gets a whole review on any budget', (rules) => {
  const [game, random] = [new Game(rules), seeded(1)];
  while (game.toMove && game.moves.length < 12) game.play(random(36));
  const { moves } = reviewGame(game, { budget: 1 });
  expect(moves.map(({ cell }) => cell)).toEqual(game.moves);
  expect(moves.filter(({ loss, score }) => !(loss >= 0 && loss <= 2 && Math.abs(score) <= 1))).toEqual([]);
});

test('the async form gives the same, after the whole game roughly', async () => {
  const seen = [];
  const review = await reviewGameAsync(CARELESS.toJSON(), {
    budget: 20_000,
    onProgress: (soFar) => seen.push(soFar),
  });
  expect(review).toEqual(reviewGame(CARELESS, { budget: 20_000 }));
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.filter(({ moves }) => moves.length !== 9)).toEqual([]);
  expect(seen.at(-1)).toEqual(review);
});

test('a game with no moves has only a start', () => {
  const over = startGame(presets.ticTacToe, 'XXX/OO./...');
  expect(reviewGame(over)).toEqual({ start: { score: 1, certainty: 'exact' }, losingMove: null, moves: [] });
});

test('a board, a bad option and an abort are refused', async () => {
  expectRefusal(() => reviewGame('XX./OO./...'), 'bad-board', 'needs a game with its moves');
  expectRefusal(() => reviewGame(CARELESS, { timeMs: -1 }), 'bad-rules', 'timeMs must be');
  expectRefusal(() => reviewGame(CARELESS, { level: 2 }), 'bad-rules', 'unknown key');
  await expect(reviewGameAsync(CARELESS, { signal: AbortSignal.timeout(1) })).rejects.toThrow('timeout');
});
