// A pool of things that are dear to make.

/** An engine and a prover work side by side. */
const MOST_KEPT = 2;
/** As many as a busy server has at work. */
const MOST_SPARES = 8;

interface Spare<Item> {
  deref(): Item | undefined;
}

/** Keeps two items. It holds a few more weakly, so that a burst of work reuses them and an idle program loses them. */
export class Spares<Item extends object> {
  /** The latest first. */
  private spares: Spare<Item>[] = [];

  /** The latest item that is apt, or else the oldest. */
  take(isApt: (item: Item) => boolean): Item | undefined {
    this.spares = this.spares.filter((spare) => spare.deref());
    const place = this.spares.findIndex((spare) => isApt(spare.deref() as Item));
    return this.spares.splice(place, 1)[0]?.deref();
  }

  give(item: Item): void {
    const { spares } = this;
    spares.unshift({ deref: () => item });
    // A runtime may lack weak references.
    spares.splice(typeof WeakRef === 'undefined' ? MOST_KEPT : MOST_SPARES);
    const third = spares[MOST_KEPT]?.deref();
    if (third) spares[MOST_KEPT] = new WeakRef(third);
  }
}
