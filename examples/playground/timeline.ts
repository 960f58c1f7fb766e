// The one history behind Undo, Redo, Back and Forward. Browsers keep only some 50 entries, so the steps are held
// here, and a move through the browser's history is taken as a number of steps.

/** What each entry of the browser's history holds. */
interface Entry {
  /** Tells this list of steps from one that was lost in a reload. */
  visit: number;
  serial: number;
}

type Method = 'pushState' | 'replaceState';

/** A step is a position, as the hash of a link. It may be a damaged one. */
export class Timeline {
  private steps: string[] = [];
  private at = 0;
  /** How far Back or Forward has gone past an end of the steps, so that the way back takes as many presses. */
  private overshoot = 0;
  private visit = 0;
  private serial = 0;

  constructor(private readonly onStep: (hash: string, isAmended: boolean) => void) {
    history.scrollRestoration = 'manual';
    addEventListener('popstate', () => this.follow(history.state));
  }

  get current(): string {
    return this.steps[this.at];
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.steps.length - 1;
  }

  /** Starts from the address bar. */
  begin(): void {
    [this.steps, this.visit] = [[location.hash], Math.random()];
    this.show(0);
  }

  add(hash: string, method: Method = 'pushState'): void {
    this.steps.splice(this.at + 1, Infinity, hash);
    this.serial++;
    this.show(this.at + 1, method);
  }

  /** Makes this part of the current step, so that one Undo takes back both. */
  amend(hash: string): void {
    this.steps.splice(this.at, Infinity, hash);
    this.moveTo(this.at);
    this.onStep(hash, true);
  }

  go(distance: number): void {
    this.show(this.nearest(this.at + distance));
  }

  private nearest(place: number): number {
    return Math.max(0, Math.min(this.steps.length - 1, place));
  }

  private follow(entry: Entry | null): void {
    // A link that was clicked or typed has a new entry, with nothing in it yet.
    if (!entry) this.add(location.hash, 'replaceState');
    else if (entry.visit !== this.visit) this.begin();
    else {
      const place = this.at + this.overshoot + entry.serial - this.serial;
      this.serial = entry.serial;
      this.show(place);
    }
  }

  private show(place: number, method?: Method): void {
    this.moveTo(place, method);
    this.onStep(this.current, false);
  }

  private moveTo(place: number, method: Method = 'replaceState'): void {
    this.at = this.nearest(place);
    this.overshoot = place - this.at;
    const entry: Entry = { visit: this.visit, serial: this.serial };
    try {
      history[method](entry, '', Object.assign(new URL(location.href), { hash: this.current }));
    } catch (error) {
      // Safari and Firefox refuse a flood of changes, as from a key held down. The next step mends the address.
      if (!(error instanceof DOMException && error.name === 'SecurityError')) throw error;
    }
  }
}
