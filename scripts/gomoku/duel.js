// Pairs of games between two engines that are limited by steps, so that the load on the machine changes no result.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { evenOpening } from './games.js';
import { layout, Random } from './source.js';

/** A game that gets this long is a draw. */
const LONGEST_GAME = 120;
/** A game is over once both sides give the same player these odds, which are 50 to 1. */
const CLEAR_SCORE = 1000;
/** A move's limit is so many times the mean, since most moves end early. */
const LIMIT_TO_MEAN = 1.5;
/** A side that has spent too much or too little makes up for it over about so many moves. */
const CATCH_UP_MOVES = 4;
const EVEN = { margin: 150, steps: 1000 };

/** A checkout bundles its source from its own root. */
async function workshopOf(folder) {
  const home = process.cwd();
  const module = pathToFileURL(resolve(folder, 'scripts/gomoku/games.js'));
  process.chdir(folder);
  try {
    return await import(module);
  } finally {
    process.chdir(home);
  }
}

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The first side's points. */
function playGame(name, opening, sides, black) {
  const positions = sides.map(({ positionOf }) => positionOf(name, opening));
  const players = sides.map(({ Player, tuning }, side) => new Player(positions[side], undefined, tuning));
  const saved = [0, 0];
  let points = 0.5;
  for (let ply = opening.length, lastScore = 0; ply < LONGEST_GAME; ply++) {
    const side = (black + ply) % 2;
    const { steps } = sides[side];
    const start = cpuMs();
    const best = players[side].search(positions[side], LIMIT_TO_MEAN * steps + saved[side] / CATCH_UP_MOVES);
    sides[side].cpu += cpuMs() - start;
    if (!best) break;
    if (!best.isForced) saved[side] += steps - best.spent;
    if (best.score === layout.WIN - 1 || (best.score > CLEAR_SCORE && lastScore < -CLEAR_SCORE)) {
      points = 1 - side;
      break;
    }
    lastScore = best.score;
    for (const position of positions) position.place(best.index);
  }
  for (const player of players) player.release();
  return points;
}

/** Each engine has a mean of `steps` a move, and may have the `folder` of another checkout, or a `tuning` of its own. */
export async function playPairs({ name, seed, count, engines }) {
  const random = new Random(seed);
  const sides = [];
  for (const engine of engines)
    sides.push({ ...(await workshopOf(engine.folder ?? '.')), ...engine, cpu: 0 });
  const shares = Array.from({ length: count }, () => {
    const opening = evenOpening(name, random, EVEN);
    return (playGame(name, opening, sides, 0) + playGame(name, opening, sides, 1)) / 2;
  });
  return { shares, cpu: sides.map(({ cpu }) => cpu) };
}
