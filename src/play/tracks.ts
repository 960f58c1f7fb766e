// Each player's marks as a word of bits for every straight track across the board. A mark that leaves no k bits in a
// row on its tracks completes no line under any variant, and that test has no branch to mispredict.
import { EMPTY, type Mark } from '../board/board.js';
import { roomFrom } from '../geometry/grid.js';
import { perRuleset, type Ruleset } from '../rules/ruleset.js';

/** So that a word stays a small integer. */
const LONGEST_TRACK = 30;
const MOST_ENTRIES = 2 ** 16;

interface TrackTable {
  /** For each cell and direction: 64 times the number of its track, plus its place on it. */
  places: Int32Array;
  noMarks: number[];
}

const tableOf = /* @__PURE__ */ perRuleset(({ shape, size, k, directions }): TrackTable | undefined => {
  if (
    k < 2 ||
    size * directions.length > MOST_ENTRIES ||
    directions.some(({ wraps, longest }) => wraps || longest > LONGEST_TRACK)
  )
    return undefined;
  const places = new Int32Array(size * directions.length);
  let tracks = 0;
  for (const [d, direction] of directions.entries()) {
    for (let index = 0; index < size; index++) {
      const isFirst = roomFrom(shape, index, direction, -1) === 0;
      places[index * directions.length + d] = isFirst
        ? 64 * tracks++
        : places[(index - direction.stride) * directions.length + d] + 1;
    }
  }
  return { places, noMarks: [...new Int32Array(2 * tracks)] };
});

export class Tracks {
  // Each shift lengthens the runs that a bit stands for, up to k. Past 8 the test says true too soon, which does no harm.
  private readonly toFours: number;
  private readonly toEights: number;

  private constructor(
    private readonly places: Int32Array,
    /** X's word and O's for each track. */
    private words: number[],
    private readonly directions: number,
    private readonly k: number,
    /** Whether a clone has these words too. They are copied on the first write. */
    private isShared = false,
  ) {
    this.toFours = Math.min(2, k - 2);
    this.toEights = Math.min(4, k - 2 - this.toFours);
  }

  /** Null where the tracks wrap, or are too long or too many. */
  static of(ruleset: Ruleset, cells: Uint8Array, hasMarks: boolean): Tracks | null {
    const table = tableOf(ruleset);
    if (!table) return null;
    const tracks = new Tracks(table.places, table.noMarks.slice(), ruleset.directions.length, ruleset.k);
    for (let index = 0; hasMarks && index < cells.length; index++)
      if (cells[index] !== EMPTY) tracks.toggle(index, cells[index] as Mark);
    return tracks;
  }

  clone(): Tracks {
    this.isShared = true;
    return new Tracks(this.places, this.words, this.directions, this.k, true);
  }

  /** Adds or removes a mark. False if that player then has no k in a row on any track through the cell. */
  toggle(index: number, mark: Mark): boolean {
    if (this.isShared) this.words = this.words.slice();
    this.isShared = false;
    const { places, words, directions, toFours, toEights } = this;
    let starts = 0;
    const player = mark - 1;
    for (let at = Math.imul(index, directions), end = (at + directions) | 0; at < end; at++) {
      const place = places[at];
      const slot = (place >> 5) | player;
      let word = words[slot] ^ (1 << place);
      words[slot] = word;
      word &= word >> 1;
      word &= word >> toFours;
      starts |= word & (word >> toEights);
    }
    return starts !== 0;
  }
}
