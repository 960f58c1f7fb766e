// Renju: the starter is Black, wins only with exactly five, and may not make an overline, two fours or two threes.
// assembly/single/fouls.ts and search/renju-relaxation.ts restate the fouls, so a change must be made there too.
import { lowestBit } from '../../arithmetic.js';
import { EMPTY, type Mark, opponent, type Player } from '../../board/board.js';
import type { Budget } from '../../budget.js';
import { KinarowError } from '../../error.js';
import { type Direction, flatRoom } from '../../geometry/grid.js';
import { shapeName } from '../../geometry/shape.js';
import { conflict, flag } from '../../options.js';
import type { Ruleset } from '../ruleset.js';
import { type Foul, variant, type Wording } from '../variant.js';
import { EXTENSIONS_SHIFT, FIVE, ONE_FOUR, OVERLINE, REACH, TWO_FOURS } from './renju-codes.js';
import { NO_CELLS, patternOf } from './renju-line.js';

/** Far past any game, and well within a call stack. */
const DEEPEST = 400;
const STEPS_AN_EXTENSION = 3;

function sideOf(cells: Uint8Array, index: number, stride: number, room: number, black: Mark): number {
  const white = opponent(black);
  let side = NO_CELLS;
  for (let left = room, at = index + stride; left > 0 && cells[at] !== white; left--, at += stride)
    side = 2 * side + ((cells[at] | (cells[at] >> 1)) & 1);
  return side;
}

function patternAt(
  ruleset: Ruleset,
  cells: Uint8Array,
  index: number,
  row: number,
  direction: Direction,
): number {
  const { starter } = ruleset;
  const column = index - row * ruleset.columns;
  return patternOf(
    sideOf(cells, index, -direction.stride, flatRoom(ruleset, row, column, direction, -1, REACH), starter),
    sideOf(cells, index, direction.stride, flatRoom(ruleset, row, column, direction, 1, REACH), starter),
  );
}

/** What a mark of Black's on an empty cell makes, of the things that the rules name. */
function judge(
  ruleset: Ruleset,
  cells: Uint8Array,
  index: number,
  budget: Budget,
  depth: number,
): Foul | 'five' | undefined {
  const { directions } = ruleset;
  const row = (index / ruleset.columns) | 0;
  let found = 0;
  let fours = 0;
  let threes = 0;
  for (let d = 0; d < directions.length; d++) {
    const pattern = patternAt(ruleset, cells, index, row, directions[d]);
    found |= pattern;
    fours += pattern & (ONE_FOUR | TWO_FOURS);
    threes += pattern >> EXTENSIONS_SHIFT ? 1 : 0;
  }
  if (found & FIVE) return 'five';
  if (found & OVERLINE) return 'overline';
  if (fours >= 2) return 'double-four';
  if (threes < 2) return undefined;
  if (depth === DEEPEST)
    throw new KinarowError('limit', `this board's threes depend on one another more than ${DEEPEST} deep`);
  cells[index] = ruleset.starter;
  try {
    let real = 0;
    for (let d = 0; real < 2 && real + threes >= 2; d++) {
      const extensions = patternAt(ruleset, cells, index, row, directions[d]) >> EXTENSIONS_SHIFT;
      if (extensions === 0) continue;
      threes--;
      for (let rest = extensions; rest !== 0; rest &= rest - 1) {
        budget.spend(STEPS_AN_EXTENSION);
        const extension = index + (lowestBit(rest) - REACH) * directions[d].stride;
        // A three counts only if Black may really make it a straight four.
        if (judge(ruleset, cells, extension, budget, depth + 1) !== undefined) continue;
        real++;
        break;
      }
    }
    return real >= 2 ? 'double-three' : undefined;
  } finally {
    cells[index] = EMPTY;
  }
}

function describeFoul(foul: Foul, black: Player): string {
  const made = foul === 'overline' ? 'an overline' : `a ${foul.replace('-', ' ')}`;
  return `makes ${made}, which is forbidden to Black (${black}); in a tournament, Black has lost`;
}

function checkRules({ settings, variants, shape, k, opening, later }: Ruleset): boolean {
  if (shape.length > 2)
    throw conflict('shape', `renju is played on a flat board, not on ${shapeName(shape)}`);
  if (k !== 5) throw conflict('k', `renju is five in a row, so k cannot be ${k}`);
  if (opening * later > 1) throw conflict('stones', 'renju is played one mark a turn');
  for (const { key } of variants) {
    if (key !== 'renju' && [settings[key]].flat().some((value) => value !== false))
      throw conflict(key, `renju's fouls have no meaning with ${key}`);
  }
  return true;
}

export const renjuWording: Wording<'renju'> = {
  title: 'Renju',
  description: 'the starter may not make an overline, two fours or two threes',
  label: () => 'Renju',
};

export const renju = /* @__PURE__ */ variant<'renju'>({
  key: 'renju',
  check: flag,
  symmetries: 'all',
  lines: 'all',
  matters: checkRules,
  isDead: ({ starter }, _cells, { mark, length }) => mark === starter && length > 5,
  fouls: {
    kinds: ['overline', 'double-four', 'double-three'],
    at(ruleset, cells, index, mark, budget) {
      const made = mark === ruleset.starter ? judge(ruleset, cells, index, budget, 0) : undefined;
      return made === 'five' ? undefined : made;
    },
    words: describeFoul,
  },
});
