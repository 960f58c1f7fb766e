import type { Mark } from '../board/board.js';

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

  /** Good until the next call. */
  key(): Int32Array {
    const { images, words, least } = this;
    let best = 0;
    for (let at = words; at < images.length; at += words) {
      let word = 0;
      while (word < words - 1 && images[at + word] === images[best + word]) word++;
      if (images[at + word] < images[best + word]) best = at;
    }
    for (let word = 0; word < words; word++) least[word] = images[best + word];
    return least;
  }

  /** The key after one more mark, on an empty cell. */
  keyWith(index: number, mark: Mark): Int32Array {
    this.toggle(index, mark);
    this.key();
    this.toggle(index, mark);
    return this.least;
  }
}
