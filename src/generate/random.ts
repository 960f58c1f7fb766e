/** A seeded source of chance: a Weyl sequence through an integer mixer. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = mixed(mixed(Math.floor(seed / 2 ** 32)) ^ seed);
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return Math.floor(((mixed(this.state) >>> 0) / 2 ** 32) * count);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  shuffle(items: number[]): number[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
