/** An exact set of boards of one size, packed four cells to a byte. A `Set` of strings would stop at 2^24. */
export class PositionSet {
  private keys = new Uint8Array(0);
  /** Open addressing: the number of a key from 1, or 0 for a free slot. */
  private slots = new Uint32Array(2);
  private count = 0;

  /** False if the board was there already. */
  add(cells: Uint8Array): boolean {
    const length = Math.ceil(cells.length / 4);
    if (2 * (this.count + 1) > this.slots.length || this.keys.length === 0) this.grow(length);
    const start = this.count * length;
    this.keys.fill(0, start, start + length);
    for (let i = 0; i < cells.length; i++) this.keys[start + (i >> 2)] |= cells[i] << (2 * (i & 3));
    if (!this.place(this.count, length)) return false;
    this.count++;
    return true;
  }

  private place(number: number, length: number): boolean {
    const { keys, slots } = this;
    const start = number * length;
    let hash = 0;
    for (let i = 0; i < length; i++)
      hash = Math.imul((hash ^ (hash >>> 15)) + keys[start + i] + 1, 0x9e3779b1);
    for (let slot = (hash >>> 0) >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) % slots.length) {
      if (slots[slot] === 0) {
        slots[slot] = number + 1;
        return true;
      }
      const other = (slots[slot] - 1) * length;
      let same = 0;
      while (same < length && keys[other + same] === keys[start + same]) same++;
      if (same === length) return false;
    }
  }

  private grow(length: number): void {
    const keys = new Uint8Array(this.slots.length * length);
    keys.set(this.keys);
    [this.keys, this.slots] = [keys, new Uint32Array(2 * this.slots.length)];
    for (let number = 0; number < this.count; number++) this.place(number, length);
  }
}
