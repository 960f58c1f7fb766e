/** Two bits a cell. */
export function wordsFor(size: number): number {
  return Math.ceil(size / 16);
}

/** One board and its image under each symmetry. The least image is the key of its class. */
export class PackedBoard {
  readonly cells: Uint8Array;
  private readonly words: number;
  private readonly images: Int32Array;
  private readonly least: Int32Array;
  /** How many images equal the least. */
  private ties = 1;

  constructor(private readonly symmetries: readonly Int32Array[]) {
    this.cells = new Uint8Array(symmetries[0].length);
    this.words = wordsFor(this.cells.length);
    this.images = new Int32Array(symmetries.length * this.words);
    this.least = new Int32Array(this.words);
  }

  /** Becomes key `number` of `keys`. Neighbours in a ply differ in few cells, so only those are touched. */
  load(keys: Int32Array, number: number, swapColours = false): void {
    const { words, images, cells } = this;
    for (let word = 0; word < words; word++) {
      const stored = keys[number * words + word];
      const wanted = swapColours ? ((stored & 0x55555555) << 1) | ((stored >>> 1) & 0x55555555) : stored;
      while (images[word] !== wanted) {
        const place = (31 - Math.clz32(images[word] ^ wanted)) >> 1;
        const value = (wanted >>> (2 * place)) & 3;
        this.toggle(16 * word + place, cells[16 * word + place] ^ value);
        cells[16 * word + place] = value;
      }
    }
  }

  private toggle(index: number, bits: number): void {
    const { symmetries, images, words } = this;
    for (let s = 0; s < symmetries.length; s++) {
      const to = symmetries[s][index];
      images[s * words + (to >> 4)] ^= bits << (2 * to);
    }
  }

  /** The key after one more mark on an empty cell; with a mark of 0, the board's own. Good until the next call. */
  keyWith(index: number, mark: number): Int32Array {
    const { symmetries, images, words, least } = this;
    for (let s = 0; s < symmetries.length; s++) {
      const to = symmetries[s][index];
      // Negative once this image is known to be the least so far, and positive once it cannot be.
      let order = s === 0 ? -1 : 0;
      for (let word = 0; word < words && order <= 0; word++) {
        const value = images[s * words + word] | (word === to >> 4 ? mark << (2 * to) : 0);
        if (order === 0 && value !== least[word]) order = value < least[word] ? -1 : 1;
        if (order < 0) least[word] = value;
      }
      if (order <= 0) this.ties = order < 0 ? 1 : this.ties + 1;
    }
    return least;
  }

  /** The number of boards in the class of the last key. */
  classSize(): number {
    return this.symmetries.length / this.ties;
  }
}
