// Plays one opening with both colours, with the built package as referee.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Game, presets } from 'kinarow';
import { analyze } from 'kinarow/solve';
import { seeded } from '../../test/support/boards.js';
import { Brain, build } from './players.js';

export const GAMES = {
  freestyle: presets.gomoku,
  exact: presets.gomokuStandard,
  renju: presets.renju,
  caro: presets.caro,
  '20x20': { ...presets.gomoku, shape: [20, 20] },
};

/** A game that gets this long is a draw. */
const LONGEST_GAME = 150;
/** A glance weeds out most openings, and a longer look the rest. */
const BUDGETS_FOR_AN_OPENING = [2_000, 40_000];
/** The last look takes about three moves' time. With an opening that the players can see through, each wins one game. */
const STEPS_A_MS = 2_000;

function isEven(game, budget) {
  return Math.abs(analyze(game, { budget }).moves[0].score) < 0.25;
}

/** Seeded marks in a square of seven, kept if the engine finds them about even. */
function evenOpening(rules, random, ms) {
  const budgets = [...BUDGETS_FOR_AN_OPENING, STEPS_A_MS * ms];
  for (;;) {
    const game = new Game(rules);
    const [top, left] = rules.shape.map((side) => random(side - 6));
    for (const count = 3 + random(4); game.moves.length < count; )
      game.play([top + random(7), left + random(7)]);
    if (budgets.every((budget) => isEven(game, budget))) return game.moves;
  }
}

/** Gives the first player's points, and the moves. An illegal move loses. */
async function playGame(rules, players, sides, opening, black) {
  const game = new Game(rules);
  for (const move of opening) game.play(move);
  try {
    while (game.toMove && game.moves.length < LONGEST_GAME) {
      const side = (black + game.moves.length) % 2;
      const { move, cpu } = await players[side].move(game, rules, sides[side].limit);
      sides[side].cpu += cpu;
      sides[side].moves++;
      if (game.play(move).ok) continue;
      console.log(`The ${side ? 'second' : 'first'} player loses by the illegal move ${move}.`);
      return { points: side, moves: game.moves };
    }
    return { points: game.winner ? Number((game.winner === 'X') === (black === 0)) : 0.5, moves: game.moves };
  } finally {
    for (const player of players) player.stop();
  }
}

/** `ms` is the mean time that a move should take, and `limits` are what each side is given for one. */
export async function playPair({ peer, name, seed, opening, ms, limits }) {
  const rules = GAMES[name];
  const start = opening ?? evenOpening(rules, seeded(seed), ms);
  const players = [
    await build('dist'),
    existsSync(join(peer, 'solve.js')) ? await build(peer) : new Brain(peer),
  ];
  const sides = limits.map((limit) => ({ limit, cpu: 0, moves: 0 }));
  const games = [];
  for (const black of [0, 1]) games.push(await playGame(rules, players, sides, start, black));
  return { games, sides };
}
