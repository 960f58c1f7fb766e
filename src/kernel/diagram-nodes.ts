// A quasi-reduced, hash-consed decision diagram for sets of boards under gravity. A path reads the columns in turn,
// each from the bottom. A node has three branches: the column ends here, the cell is X's, or it is O's.
// Both TypeScript and AssemblyScript compile this file, so it keeps to what they share, and imports nothing.

/** The empty set. */
export const NONE: i32 = 0;
/** Where the path of each board in a set ends. */
export const ACCEPT: i32 = 1;
/** Counts are made a limb at a time. Three limbs and a carry fit in 31 bits. */
export const LIMB_BITS: i32 = 29;
/** A node's first word holds a branch in its low 27 bits. */
export const MOST_NODES: i32 = 1 << 27;
/** The other five hold its headroom. */
export const MOST_ROWS: i32 = 32;

const X: i32 = 1;
const TERMINALS: i32 = 2;
const FIRST_CAPACITY: i32 = 1 << 10;
/** The capacity doubles, by at most this many nodes. */
const MOST_GROWTH: i32 = 1 << 25;
const MOST_COMPUTED_SLOTS: i32 = 1 << 25;
const UNION: i32 = 0;
const DIFFERENCE: i32 = 1;

function least(a: i32, b: i32): i32 {
  return a < b ? a : b;
}

/** What the two compilers do differently. */
export interface Machine {
  read(address: i32): i32;
  write(address: i32, word: i32): void;
  clear(start: i32, end: i32): void;
  /** Grows the memory to `words` and keeps the first `kept`, or does not return. */
  grow(words: i32, kept: i32): void;
  /** Does not return. */
  overflow(): void;
  /** The low 32 bits of the product. */
  multiply(a: i32, b: i32): i32;
}

/**
 * Memory holds the nodes, the unique table and the computed table, in that order. A node is four words: its three
 * branches, and a note for the pass that is running. Children always have lower numbers than their parents.
 */
export class DiagramNodes<M extends Machine> {
  private used: i32 = 0;
  private capacity: i32 = 0;
  /** The unique table has open addressing. An entry is a node, and four bits of hash that save most looks at it. */
  private unique: i32 = 0;
  private uniqueSlots: i32 = 0;
  /** The computed table is direct-mapped, and may forget. An entry is two operands and their result. */
  private computed: i32 = 0;
  private computedSlots: i32 = 0;
  private computedWrites: i32 = 0;
  private machine: M;

  constructor(machine: M) {
    this.machine = machine;
  }

  /** Makes the first memory. The WebAssembly build runs no constructor. */
  start(): void {
    this.resize(FIRST_CAPACITY);
    this.used = TERMINALS;
  }

  /** The number of nodes, with the terminals and the garbage. */
  size(): i32 {
    return this.used;
  }

  /** Branch 0 ends the column. The others are the cell values of X and O. */
  child(node: i32, branch: i32): i32 {
    return this.machine.read(4 * node + branch) & (MOST_NODES - 1);
  }

  /** How many cells of its column are above this node's. */
  headroom(node: i32): i32 {
    return this.machine.read(4 * node) >>> 27;
  }

  private note(node: i32): i32 {
    return this.machine.read(4 * node + 3);
  }

  private setNote(node: i32, note: i32): void {
    this.machine.write(4 * node + 3, note);
  }

  clearNotes(): void {
    for (let node = 0; node < this.used; node++) this.setNote(node, 0);
  }

  private hash(a: i32, b: i32, c: i32): i32 {
    const machine = this.machine;
    let hash = machine.multiply(a, 0x2c1b3c6d);
    hash = machine.multiply(hash ^ (hash >>> 15) ^ b, 0x297a2d39);
    hash = machine.multiply(hash ^ (hash >>> 15) ^ c, 0x5bd1e995);
    return (hash ^ (hash >>> 15)) & 0x7fffffff;
  }

  /** The one node with these branches. */
  node(headroom: i32, end: i32, x: i32, o: i32): i32 {
    if ((end | x | o) === NONE) return NONE;
    if (this.used === this.capacity) this.expand();
    const machine = this.machine;
    const head = (headroom << 27) | end;
    const tag = (end + 3 * x + 5 * o) & 15;
    let slot = this.hash(head, x, o) % this.uniqueSlots;
    for (let entry = machine.read(this.unique + slot); entry !== 0; ) {
      if ((entry & 15) === tag) {
        const at = 4 * (entry >> 4);
        if (machine.read(at) === head && machine.read(at + 1) === x && machine.read(at + 2) === o)
          return entry >> 4;
      }
      if (++slot === this.uniqueSlots) slot = 0;
      entry = machine.read(this.unique + slot);
    }
    const node = this.used++;
    machine.write(4 * node, head);
    machine.write(4 * node + 1, x);
    machine.write(4 * node + 2, o);
    machine.write(this.unique + slot, (node << 4) | tag);
    return node;
  }

  private expand(): void {
    if (this.capacity === MOST_NODES) this.machine.overflow();
    this.resize(this.capacity + least(this.capacity, MOST_GROWTH));
    this.enterAgain(this.used, false);
  }

  private resize(capacity: i32): void {
    this.capacity = capacity;
    this.unique = 4 * capacity;
    this.uniqueSlots = capacity + (capacity >> 2);
    this.computed = this.unique + this.uniqueSlots;
    this.computedSlots = least(capacity >> 1, MOST_COMPUTED_SLOTS);
    this.machine.grow(this.computed + 3 * this.computedSlots, 4 * this.used);
  }

  /** Empties the tables and makes the first `count` nodes anew: all of them, or those with a note. */
  private enterAgain(count: i32, isCollecting: boolean): void {
    this.machine.clear(this.unique, this.computed + 3 * this.computedSlots);
    this.computedWrites = 0;
    this.used = TERMINALS;
    for (let node = TERMINALS; node < count; node++) {
      const end = this.child(node, 0);
      const x = this.child(node, 1);
      const o = this.child(node, 2);
      if (!isCollecting) this.node(this.headroom(node), end, x, o);
      else if (this.note(node) !== 0)
        this.setNote(node, this.node(this.headroom(node), this.note(end), this.note(x), this.note(o)));
    }
  }

  /** Garbage is collected by mark and compact: `clearNotes`, `keep` for each root, `compact`, then `movedTo`. */
  keep(root: i32): void {
    this.setNote(root, 1);
  }

  compact(): void {
    for (let node = this.used - 1; node >= TERMINALS; node--) {
      if (this.note(node) === 0) continue;
      for (let branch = 0; branch < 3; branch++) this.keep(this.child(node, branch));
    }
    this.setNote(NONE, NONE);
    this.setNote(ACCEPT, ACCEPT);
    this.enterAgain(this.used, true);
  }

  movedTo(root: i32): i32 {
    return this.note(root);
  }

  union(a: i32, b: i32): i32 {
    if (a === b || b === NONE) return a;
    if (a === NONE) return b;
    return a < b ? this.apply(UNION, a, b) : this.apply(UNION, b, a);
  }

  difference(a: i32, b: i32): i32 {
    if (a === b || a === NONE) return NONE;
    return b === NONE ? a : this.apply(DIFFERENCE, a, b);
  }

  private combine(operation: i32, a: i32, b: i32): i32 {
    return operation === UNION ? this.union(a, b) : this.difference(a, b);
  }

  /** Bryant's apply. */
  private apply(operation: i32, a: i32, b: i32): i32 {
    const machine = this.machine;
    const key = 2 * a + operation;
    const hash = this.hash(key, b, 0);
    let entry = this.computed + 3 * (hash % this.computedSlots);
    if (machine.read(entry) === key && machine.read(entry + 1) === b) return machine.read(entry + 2);
    const end = this.combine(operation, this.child(a, 0), this.child(b, 0));
    const x = this.combine(operation, this.child(a, 1), this.child(b, 1));
    const o = this.combine(operation, this.child(a, 2), this.child(b, 2));
    let result = a;
    if (!this.hasBranches(a, end, x, o))
      result = this.hasBranches(b, end, x, o) ? b : this.node(this.headroom(a), end, x, o);
    // A table that forgets too much makes the work exponential, even where few nodes are new.
    if (this.computedSlots < MOST_COMPUTED_SLOTS && ++this.computedWrites > 4 * this.computedSlots)
      this.expand();
    // The table may have moved meanwhile.
    entry = this.computed + 3 * (hash % this.computedSlots);
    machine.write(entry, key);
    machine.write(entry + 1, b);
    machine.write(entry + 2, result);
    return result;
  }

  private hasBranches(node: i32, end: i32, x: i32, o: i32): boolean {
    return this.child(node, 0) === end && this.child(node, 1) === x && this.child(node, 2) === o;
  }

  /** The image of a set: its boards with one more mark dropped. Notes remember it, so clear them for a new mark. */
  drop(set: i32, mark: i32): i32 {
    if (set < TERMINALS) return NONE;
    if (this.note(set) !== 0) return this.note(set) - 1;
    const headroom = this.headroom(set);
    const rest = this.child(set, 0);
    const end = this.drop(rest, mark);
    let x = this.drop(this.child(set, 1), mark);
    let o = this.drop(this.child(set, 2), mark);
    // Where the column ended here, the mark may land here.
    if (mark === X) x = this.endingIn(x, headroom, rest);
    else o = this.endingIn(o, headroom, rest);
    const image = this.node(headroom, end, x, o);
    this.setNote(set, image + 1);
    return image;
  }

  /** What follows a cell with this headroom: `set`, or the end of the column and then `rest`. */
  private endingIn(set: i32, headroom: i32, rest: i32): i32 {
    if (headroom === 0 || rest === NONE) return this.union(set, rest);
    const end = this.union(this.child(set, 0), rest);
    return this.node(headroom - 1, end, this.child(set, 1), this.child(set, 2));
  }

  /** The next limb of the number of boards in a set, from the lowest. Notes hold the carries, so clear them first. */
  countLimb(set: i32, isLowest: boolean): i32 {
    const mask = (1 << LIMB_BITS) - 1;
    this.setNote(ACCEPT, isLowest ? 1 : 0);
    for (let node = TERMINALS; node <= set; node++) {
      let sum = this.note(node) >> LIMB_BITS;
      for (let branch = 0; branch < 3; branch++) sum += this.note(this.child(node, branch)) & mask;
      this.setNote(node, sum);
    }
    return this.note(set) & mask;
  }
}
