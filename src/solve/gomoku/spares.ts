// A pool of things that are dear to make.

/** An engine and a prover work side by side. */
const MOST_KEPT = 2;
/** As many as a busy server has at work. */
const MOST_LENT = 8;

/** A runtime may lack it. */
const { WeakRef: Weak } = globalThis as { WeakRef?: new <Item>(item: Item) => Weak<Item> };

interface Weak<Item> {
  deref(): Item | undefined;
}

/** Keeps two items. It holds a few more weakly, so that a burst of work reuses them and an idle program loses them. */
export class Spares<Item> {
  private readonly kept: Item[] = [];
  private readonly weak: Weak<Item>[] = [];

  take(): Item | undefined {
    let item = this.kept.pop();
    while (!item && this.weak.length > 0) item = this.weak.pop()?.deref();
    return item;
  }

  give(item: Item): void {
    if (this.kept.length < MOST_KEPT) this.kept.push(item);
    else if (Weak) this.weak.push(new Weak(item));
    if (this.weak.length > MOST_LENT) this.weak.shift();
  }
}
