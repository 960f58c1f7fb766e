// `reviewGame` beside what a user would write: `analyze` on each position.
import { Game, presets } from 'kinarow';
import { analyze, chooseMove, reviewGame } from 'kinarow/solve';
import { duration, table, timed, versus } from './measure.js';

const GAMES = 4;
/** The loop is given more and more for each position, until it proves as many of them as the review does. */
const BUDGETS = [37_500, 75_000, 150_000, 300_000];

/** A game between levels that are close enough for it to last. */
function gameOf(rules, seed, leastMoves) {
  const game = new Game(rules);
  while (game.toMove && game.moves.length < leastMoves + 20)
    game.play(chooseMove(game, { level: game.toMove === 'X' ? 3.5 : 4, seed: seed + game.moves.length }));
  return game.winner && game.moves.length >= leastMoves ? game : gameOf(rules, seed + 1000, leastMoves);
}

const sureAmong = (evaluations) => evaluations.filter(({ certainty }) => certainty !== 'estimate').length;

function sureByLoop(game, budget) {
  const replayed = new Game(game.rules);
  const bests = game.moves.map((move) => {
    const [best] = analyze(replayed, { budget }).moves;
    replayed.play(move);
    return best;
  });
  return sureAmong(bests);
}

function sureByReview(game) {
  const { start, moves } = reviewGame(game);
  return sureAmong([start, ...moves.slice(0, -1)]);
}

export function reviews() {
  const row = table(`Reviews of ${GAMES} games`, [
    'Game',
    'Moves',
    'Slowest review',
    'Positions proved by the review',
    'By the loop',
    "The loop's budget",
    'The loop, for a game',
    'The review',
  ]);
  for (const [name, leastMoves, budgets] of [
    ['connectFour', 25, [undefined]],
    ['gomoku', 30, BUDGETS],
  ]) {
    const games = Array.from({ length: GAMES }, (_, seed) => gameOf(presets[name], 100 * seed, leastMoves));
    const runs = games.map((game) => timed(() => sureByReview(game)));
    const sum = (numbers) => numbers.reduce((a, b) => a + b);
    const [proved, time] = [0, 1].map((place) => sum(runs.map((run) => run[place])));
    let loop;
    for (const budget of budgets) {
      loop = [budget ?? 'none', ...timed(() => sum(games.map((game) => sureByLoop(game, budget))))];
      if (loop[1] >= proved) break;
    }
    const [budget, provedByLoop, loopTime] = loop;
    const slowest = duration(Math.max(...runs.map((run) => run[1])));
    const lengths = games.map(({ moves }) => moves.length).join(', ');
    row(
      name,
      lengths,
      slowest,
      proved,
      provedByLoop,
      budget,
      duration(loopTime / GAMES),
      versus(loopTime / GAMES, time / GAMES),
    );
  }
}
