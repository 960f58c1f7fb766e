// What each level of `chooseMove` sees. A level between two whole ones lies between them in every respect.
import type { Random } from '../generate/random.js';

/** What is proved before a move is chosen. */
export interface Sight {
  /** The plies within which every win and every loss is seen. With 2 or more, that takes in the opponent's whole turn. */
  plies: number;
  /** Whether it finds wins by a chain of threats, and keeps out of the opponent's. */
  seesChains: boolean;
}

export interface Level extends Sight {
  /** How many of the most natural moves it chooses from. */
  width: number;
  /** The plies that the engine looks ahead. With none, any of those moves will do. */
  depth: number;
  /** The most by which it misjudges a move's expected result. */
  noise: number;
}

interface WholeLevel extends Level {
  /** Under gravity, a position has few moves and a good one pays off later. */
  gravityDepth: number;
  /** Without gravity, an engine judges a move well at a glance, and must be made to err more. */
  gravityNoise: number;
}

const WHOLE_LEVELS: readonly WholeLevel[] = [
  { plies: 1, seesChains: false, width: 12, depth: 0, gravityDepth: 0, noise: 0, gravityNoise: 0 },
  { plies: 2, seesChains: false, width: 5, depth: 0, gravityDepth: 0, noise: 0, gravityNoise: 0 },
  { plies: 4, seesChains: false, width: 6, depth: 0, gravityDepth: 1, noise: 6, gravityNoise: 0.5 },
  { plies: 6, seesChains: true, width: 10, depth: 2, gravityDepth: 5, noise: 1.5, gravityNoise: 0.1 },
  { plies: Infinity, seesChains: true, width: 60, depth: 6, gravityDepth: 11, noise: 0, gravityNoise: 0 },
];
export const TOP_LEVEL = WHOLE_LEVELS.length;

/** How often level 1 fails to see even a win in one. */
const LAPSES = 0.25;
const PARTS = 2 ** 20;

export function chance(random: Random): number {
  return random.below(PARTS) / PARTS;
}

/** How a level plays on this move. */
export function levelOf(number: number, hasGravity: boolean, random: Random): Level {
  if (number === TOP_LEVEL) return { ...WHOLE_LEVELS[TOP_LEVEL - 1], width: Infinity, depth: Infinity };
  const lower = WHOLE_LEVELS[Math.floor(number) - 1];
  const upper = WHOLE_LEVELS[Math.floor(number)];
  // One careless move loses a game, so care must grow early for the steps to feel even.
  const part = 1 - (1 - (number % 1)) ** 1.3;
  const between = (key: 'width' | 'depth' | 'gravityDepth' | 'noise' | 'gravityNoise'): number =>
    lower[key] + part * (upper[key] - lower[key]);
  // One draw settles how careful this move is, in every respect.
  const luck = chance(random);
  const sight: Sight = luck < part ? upper : lower;
  const isLapse = sight.plies === 1 && luck >= 1 - LAPSES * (1 - part);
  const depth = between(hasGravity ? 'gravityDepth' : 'depth');
  return {
    plies: isLapse ? 0 : sight.plies,
    seesChains: sight.seesChains,
    width: Math.round(between('width')),
    depth: Math.floor(depth) + (luck < depth % 1 ? 1 : 0),
    noise: between(hasGravity ? 'gravityNoise' : 'noise'),
  };
}
