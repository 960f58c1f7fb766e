// A transposition table that holds each position in full, so that it never takes one for another.
import type { Mark } from '../../board/board.js';
import type { Task } from '../tasks/task.js';

/** The old entries and the new are both held while it grows, and together stay within 64 MB. */
const MOST_WORDS = 2 ** 23;
const FIRST_SLOTS = 256;
/** On a larger board a key costs more than it saves. */
const MOST_CELLS = 4096;
const CELLS_A_WORD = 16;
/** Comparing and copying this many words of a key costs as much as a position. */
const WORDS_A_STEP = 48;
/** The words that are moved in a slice while it grows. */
const WORDS_A_SLICE = 2 ** 14;

// The words of an entry.
const HASH = 0;
/** The attacker wins by this ply. */
const WINS_BY = 1;
/** The attacker does not win by this ply. */
const SAFE_UNTIL = 2;
const MOVE = 3;
const KEY = 4;

/** Stands in for the random numbers of Zobrist hashing. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 15), 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca6b);
  return twice ^ (twice >>> 13);
}

export class Table {
  /** The marks placed since the table was made, at two bits a cell. */
  private readonly key: Int32Array;
  private readonly width: number;
  private hash = 0;
  private entries: Int32Array;
  private slots = FIRST_SLOTS;
  private stores = 0;

  private constructor(size: number) {
    this.key = new Int32Array(Math.ceil(size / CELLS_A_WORD));
    this.width = KEY + this.key.length;
    this.entries = new Int32Array(this.slots * this.width);
  }

  static of(size: number): Table | undefined {
    return size <= MOST_CELLS ? new Table(size) : undefined;
  }

  get stepsAProbe(): number {
    return Math.floor(this.key.length / WORDS_A_STEP);
  }

  get isCrowded(): boolean {
    return 2 * this.stores > this.slots && 2 * this.entries.length <= MOST_WORDS;
  }

  /** Adds a mark to the current position, or removes it. */
  toggle(index: number, mark: Mark): void {
    this.key[index >> 4] ^= mark << (2 * (index % CELLS_A_WORD));
    this.hash ^= scramble(2 * index + mark);
  }

  /** The current position's entry, or -1. */
  find(attacker: Mark): number {
    const { entries, key } = this;
    const tag = this.tagOf(attacker);
    const entry = this.slotOf(tag);
    if (entries[entry + HASH] !== tag) return -1;
    for (let word = 0; word < key.length; word++) if (entries[entry + KEY + word] !== key[word]) return -1;
    return entry;
  }

  /** Whether the attacker wins by the horizon, if the entry tells. */
  answer(entry: number, horizon: number): boolean | undefined {
    if (horizon >= this.entries[entry + WINS_BY]) return true;
    return horizon <= this.entries[entry + SAFE_UNTIL] ? false : undefined;
  }

  /** The move that last served the mover here. */
  move(entry: number): number {
    return this.entries[entry + MOVE];
  }

  store(attacker: Mark, horizon: number, isWin: boolean, move: number): void {
    let entry = this.find(attacker);
    if (entry < 0) {
      this.stores++;
      const { entries, key } = this;
      const tag = this.tagOf(attacker);
      entry = this.slotOf(tag);
      entries[entry + HASH] = tag;
      entries[entry + WINS_BY] = MOST_CELLS + 1;
      entries[entry + SAFE_UNTIL] = 0;
      for (let word = 0; word < key.length; word++) entries[entry + KEY + word] = key[word];
    }
    this.entries[entry + (isWin ? WINS_BY : SAFE_UNTIL)] = horizon;
    this.entries[entry + MOVE] = move;
  }

  /** Doubles the table. If this is given up, the table stays as it was. */
  *grow(): Task {
    const entries = new Int32Array(2 * this.entries.length);
    const slotsASlice = Math.ceil(WORDS_A_SLICE / this.width);
    for (let first = 0; first < this.slots; first += slotsASlice) {
      if (first > 0) yield;
      this.copySlots(first, Math.min(this.slots, first + slotsASlice), entries);
    }
    this.entries = entries;
    this.slots *= 2;
  }

  private copySlots(first: number, end: number, doubled: Int32Array): void {
    const { entries, width, slots } = this;
    for (let from = first * width; from < end * width; from += width) {
      if (entries[from + HASH] === 0) continue;
      const to = (entries[from + HASH] & (2 * slots - 1)) * width;
      for (let word = 0; word < width; word++) doubled[to + word] = entries[from + word];
    }
  }

  /** The hash with the attacker in its two top bits, which tells the attackers apart and is never 0. */
  private tagOf(attacker: Mark): number {
    return ((this.hash + attacker) & 0x3fffffff) | (attacker << 30);
  }

  private slotOf(tag: number): number {
    return (tag & (this.slots - 1)) * this.width;
  }
}
