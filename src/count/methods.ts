// Picks the cheapest method that can finish a census, or says what is possible instead.
import { shapeName } from '../board/shape.js';
import { KinarowError } from '../error.js';
import type { Game } from '../rules/game.js';
import { byEnumeration, mostPositionsAPly } from './by-enumeration.js';
import { byLineSets, MOST_LINES } from './by-line-sets.js';
import { byMarkSets, MOST_CELLS } from './by-mark-sets.js';
import { allLines } from './count-lines.js';
import { lineIndexes, marksAt, type Ply, type Progress } from './plies.js';

/** The counts of later plies run to thousands of digits. */
const MOST_PLIES = 1024;

function outOfReach(game: Game, ply: number): KinarowError {
  return new KinarowError(
    'limit',
    `a census of ${shapeName(game.shape)} with k = ${game.k} is out of reach past ply ${ply}: set maxPly to ${ply} or less. ` +
      `Without gravity, exact k and symmetry, whole games are in reach on up to ${MOST_CELLS} cells, or n x n with k = n up to 11x11`,
  );
}

/** The last ply, up to `lastPly`, before anyone has k marks. */
function lastQuietPly(game: Game, lastPly: number): number {
  let ply = 0;
  while (ply < lastPly && marksAt(game, ply + 1)[0] < game.k) ply++;
  return ply;
}

/** Without gravity or symmetry. Null if only enumeration may do. */
function byFormula(game: Game, lastPly: number, progress: Progress): Ply[] | null {
  const lineCount = Number(allLines(game.shape, game.k));
  const quietPly = lastQuietPly(game, lastPly);
  if (lineCount === 0 || quietPly === lastPly) return byLineSets(game, [], lastPly, progress);
  if (!game.exact) {
    const hasFewLines = lineCount <= MOST_LINES && lineCount < game.size;
    const plies = hasFewLines ? byLineSets(game, lineIndexes(game), lastPly, progress) : null;
    if (plies) return plies;
    if (game.size <= MOST_CELLS) return byMarkSets(game, lastPly, progress);
  }
  // Enumeration would only fill memory to learn this.
  const opening = byLineSets(game, [], quietPly, () => {}) as Ply[];
  if (opening.some(({ open }) => open > mostPositionsAPly(game))) throw outOfReach(game, quietPly);
  return null;
}

export function pliesOf(game: Game, maxPly: number, upToSymmetry: boolean, progress: Progress): Ply[] {
  const wanted = Math.min(maxPly, game.size);
  const lastPly = Math.min(wanted, MOST_PLIES);
  const plies =
    (game.gravity || upToSymmetry ? null : byFormula(game, lastPly, progress)) ??
    byEnumeration(game, lastPly, upToSymmetry, progress);
  const reached = plies.length - 1;
  if (reached < wanted && plies[reached].open > 0n) throw outOfReach(game, reached);
  return plies.filter(({ open, won }) => open + won > 0n);
}
