// Games of the engine against itself, with what it thought of each position. They hold nothing of the network.
import { evenOpening, Player, positionOf } from './games.js';
import { layout, Random } from './source.js';

const LONGEST_GAME = 100;
/** A lopsided game teaches little. */
const EVEN = 320;
/** One move in so many is left to chance, since a search also meets positions that good play never does. */
const MOVES_TO_A_WHIM = 16;

/**
 * `labels` has the best move and its score for each ply that was searched, and null for the others. `points` are X's.
 * A game ends where the rest is tactics that the search sees without the network.
 */
function playGame(name, opening, { networks, black, steps }, random) {
  const moves = [...opening];
  const labels = moves.map(() => null);
  const position = positionOf(name, moves);
  // A network that plays both sides shares its table between them.
  const players = networks.map((weights) => new Player(position, weights));
  let points = 0.5;
  while (moves.length < LONGEST_GAME) {
    const player = players[(black + moves.length) % players.length];
    const best = player.search(position, steps);
    if (!best) break;
    const isWhim = Math.abs(best.score) < layout.DECIDED && random.below(MOVES_TO_A_WHIM) === 0;
    const index = (isWhim ? player.plausibleMove(random) : undefined) ?? best.index;
    labels.push(best.isForced ? null : [best.index, best.score]);
    moves.push(index);
    if (Math.abs(best.score) >= layout.WIN - 5) {
      points = Number(best.score > 0 === (position.mover === 1));
      break;
    }
    position.place(index);
  }
  for (const player of players) player.release();
  return { name, moves, labels, points };
}

/** Against a `rival`, each opening is played with both colours, and `weights` have X in the first game. */
export function playGames({ name, seed, count, steps, weights, rival }) {
  const random = new Random(seed);
  const networks = rival ? [weights, rival] : [weights];
  const games = [];
  while (games.length < count) {
    const opening = evenOpening(name, random, { weights, margin: EVEN });
    games.push(playGame(name, opening, { networks, black: 0, steps }, random));
    if (rival) games.push(playGame(name, opening, { networks, black: 1, steps }, random));
  }
  return games;
}
