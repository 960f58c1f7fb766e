/** Small enough that a whole generation's limbs add up exactly in a double. */
const LIMB_BITS = 30;
const LIMB_MASK = 2 ** LIMB_BITS - 1;

export function limbsFor(most: bigint): number {
  return Math.ceil(most.toString(2).length / LIMB_BITS);
}

/** Many whole numbers of a bounded length. Adding bigints would allocate on every move of a census. */
export class Counters {
  private readonly words: Int32Array;

  constructor(
    count: number,
    private readonly limbs: number,
  ) {
    this.words = new Int32Array(count * limbs);
  }

  static ofOne(): Counters {
    const counters = new Counters(1, 1);
    counters.words[0] = 1;
    return counters;
  }

  add(number: number, source: Counters, sourceNumber: number): void {
    const { words, limbs } = this;
    for (let limb = 0, carry = 0; limb < limbs; limb++) {
      const addend = limb < source.limbs ? source.words[sourceNumber * source.limbs + limb] : 0;
      const sum = (words[number * limbs + limb] + addend + carry) | 0;
      words[number * limbs + limb] = sum & LIMB_MASK;
      carry = sum >>> LIMB_BITS;
    }
  }

  /** The sum of the first `count` for which `flags` holds `wanted`. */
  sum(count: number, flags: Uint8Array, wanted: number): bigint {
    const { words, limbs } = this;
    let total = 0n;
    for (let limb = limbs - 1; limb >= 0; limb--) {
      let column = 0;
      for (let number = 0; number < count; number++)
        if (flags[number] === wanted) column += words[number * limbs + limb];
      total = (total << BigInt(LIMB_BITS)) + BigInt(column);
    }
    return total;
  }
}
