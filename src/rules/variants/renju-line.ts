// What a new mark of Black's makes along one line, going by the five cells on each side of it.
import { bitCount } from '../../arithmetic.js';
import { EXTENSIONS_SHIFT, FIVE, IS_KNOWN, ONE_FOUR, OVERLINE, REACH, TWO_FOURS } from './renju-codes.js';

/**
 * A side is a number: this, with one binary digit added for each cell up to a White mark or the edge, the nearest
 * first. The digit is 1 for Black and 0 for an empty cell.
 */
export const NO_CELLS = 1;

const NEW_MARK = 1 << REACH;
const patterns = /* @__PURE__ */ new Uint16Array(1 << (2 * REACH + 2));

export function patternOf(behind: number, ahead: number): number {
  const key = (behind << (REACH + 1)) | ahead;
  patterns[key] ||= classify(behind, ahead) | IS_KNOWN;
  return patterns[key] ^ IS_KNOWN;
}

// Below, a set of cells has a bit for each from -REACH to REACH.

function classify(behind: number, ahead: number): number {
  let black = NEW_MARK;
  const empty: number[] = [];
  for (const [side, way] of [
    [behind, -1],
    [ahead, 1],
  ]) {
    for (let digit = 30 - Math.clz32(side), place = REACH + way; digit >= 0; digit--, place += way) {
      if ((side >> digit) & 1) black |= 1 << place;
      else empty.push(1 << place);
    }
  }
  const length = bitCount(runOf(black));
  if (length >= 5) return length === 5 ? FIVE : OVERLINE;
  const fours = new Set(foursOf(black, empty)).size;
  if (fours > 0) return fours === 1 ? ONE_FOUR : TWO_FOURS;
  const extensions = empty.filter((cell) => {
    const [one, other] = foursOf(black | cell, empty);
    return one !== undefined && one === other;
  });
  return extensions.reduce((all, cell) => all | cell, 0) << EXTENSIONS_SHIFT;
}

/** The run that holds the new mark. */
function runOf(black: number): number {
  let run = NEW_MARK;
  for (let step = 0; step < REACH; step++) run |= ((run << 1) | (run >> 1)) & black;
  return run;
}

/** The marks of a four, for each cell that turns one into exactly five. A straight four comes twice. */
function foursOf(black: number, empty: readonly number[]): number[] {
  return empty
    .filter((cell) => !(black & cell) && bitCount(runOf(black | cell)) === 5)
    .map((cell) => runOf(black | cell) ^ cell);
}
