// The 26 named openings of Renju, which are all the ways to place three stones in the central 1x1, 3x3 and 5x5.
import { formatCell } from '../board/point.js';
import { Game } from '../play/game.js';
import { type GameInput, gameFrom } from '../play/game-input.js';
import { PLANE_SYMMETRIES } from './mirrors.js';
import { fitsSquare, fromCentre, hasCentre } from './squares.js';

/** A named opening. The code is D for direct or I for indirect, and a number from 1 to 13. */
export interface RenjuOpening {
  code: string;
  name: string;
}

/** By the second stone and then the third, after h8, in the order of their numbers. */
const FAMILIES: Record<string, { letter: string; names: Record<string, string> }> = {
  h9: {
    letter: 'D',
    names: {
      h10: 'Kansei',
      i10: 'Keigetsu',
      j10: 'Sosei',
      i9: 'Kagetsu',
      j9: 'Zangetsu',
      i8: 'Ugetsu',
      j8: 'Kinsei',
      h7: 'Shogetsu',
      i7: 'Kyugetsu',
      j7: 'Shingetsu',
      h6: 'Zuisei',
      i6: 'Sangetsu',
      j6: 'Yusei',
    },
  },
  i9: {
    letter: 'I',
    names: {
      j10: 'Chosei',
      j9: 'Kyogetsu',
      j8: 'Kosei',
      j7: 'Suigetsu',
      j6: 'Ryusei',
      i8: 'Ungetsu',
      i7: 'Hogetsu',
      i6: 'Rangetsu',
      h7: 'Gingetsu',
      h6: 'Myojo',
      g7: 'Shagetsu',
      g6: 'Meigetsu',
      f6: 'Suisei',
    },
  },
};

function pointAt([down, across]: readonly number[]): string {
  return formatCell([7 + down, 7 + across], [15, 15]);
}

/**
 * The name of a game's first three moves, in any orientation. Null if it has fewer, if they are none of the 26, or if
 * the game did not start from the empty board.
 * @example
 * renjuOpening({ ...startGame(presets.renju), moves: [[7, 7], [6, 7], [6, 8]] }); // → { code: 'D4', name: 'Kagetsu' }
 */
export function renjuOpening(game: GameInput): RenjuOpening | null {
  const { rules, start, moves } = (gameFrom(game, Game) ?? Game.fromJSON(game)).toJSON();
  const shape = rules.shape as readonly number[];
  if (start !== null || rules.stones !== undefined || moves.length < 3 || !hasCentre(shape)) return null;
  if (![1, 3, 5].every((within, ply) => fitsSquare(shape, moves[ply], { within }))) return null;
  for (const symmetry of PLANE_SYMMETRIES) {
    const [second, third] = moves.slice(1, 3).map((stone) => pointAt(symmetry(fromCentre(shape, stone))));
    const family = FAMILIES[second];
    const name = family?.names[third];
    if (name) return { code: `${family.letter}${Object.keys(family.names).indexOf(third) + 1}`, name };
  }
  return null;
}
