// How far a default review can be trusted: its losing move beside that of a review with twenty times the budget.
//   node bench/review-agreement.js LOG [--file GAMES] [--games 100]
// With a file, it takes decided Renju games from there, evenly spaced. Else level 5 plays Gomoku against level 2.
// Nothing depends on the clock. Each game's result is added to LOG, so that a run can go on where it was stopped.
import { appendFileSync, createReadStream, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Game, presets } from 'kinarow';
import { playRecord, readRecords } from 'kinarow/formats';
import { chooseMove, reviewGame, reviewGameAsync } from 'kinarow/solve';

const DEFAULT_BUDGET = 150_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { file: { type: 'string' }, games: { type: 'string', default: '100' } },
});
const [log] = positionals;
const count = Number(values.games);

async function decidedGames(file) {
  const games = [];
  for await (const record of readRecords(createReadStream(file))) {
    const { ok, game } = playRecord(record, presets.renju);
    if (ok && game.winner) games.push(game);
  }
  return Array.from({ length: count }, (_, number) => games[Math.floor((number * games.length) / count)]);
}

function gameOfLevels(seed) {
  const game = new Game(presets.gomoku);
  while (game.toMove) {
    const isTop = (game.toMove === 'X') === (seed % 2 === 0);
    game.play(chooseMove(game, { level: isTop ? 5 : 2, seed, budget: 1_000_000 }));
  }
  return game;
}

/** A review goes backwards, so the long one is stopped once it has got past the move in question. */
async function isConfirmed(game, losingMove) {
  const controller = new AbortController();
  let [draft, latest] = [];
  function onProgress(review) {
    const earlier = `${review.moves.slice(0, Math.max(0, losingMove - 1)).map(({ score }) => score)}`;
    draft ??= earlier;
    latest = review;
    if (earlier !== draft || review.losingMove < losingMove) controller.abort();
  }
  try {
    await reviewGameAsync(game, { budget: 20 * DEFAULT_BUDGET, signal: controller.signal, onProgress });
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  }
  return latest.losingMove === losingMove;
}

async function measure(game) {
  const { losingMove, moves } = reviewGame(game);
  const blundersOf = (isWinner) =>
    moves.filter(({ player, kind }) => kind === 'blunder' && (player === game.winner) === isWinner).length;
  return {
    moves: moves.length,
    agrees: await isConfirmed(game, losingMove),
    wayOut: moves[losingMove].loss - 1,
    winnersBlunders: blundersOf(true),
    losersBlunders: blundersOf(false),
  };
}

const results = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse) : [];
const games = values.file && (await decidedGames(values.file));
while (results.length < count) {
  results.push(await measure(games ? games[results.length] : gameOfLevels(results.length)));
  appendFileSync(log, `${JSON.stringify(results.at(-1))}\n`);
}

const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
console.log(
  `The losing move agrees in ${total('agrees')} of ${results.length} games, of ${total('moves')} moves.`,
);
console.log(
  `Blunders: ${total('winnersBlunders')} by the winners, ${total('losersBlunders')} by the losers.`,
);
