// The one history behind Undo, Redo, Back and Forward. Browsers keep only some 50 entries, so the steps are held
// here, and a move through the browser's history is taken as a number of steps.
import type { Cell } from 'kinarow';

export interface Step {
  /** The position, as a link. It may be a damaged one. */
  hash: string;
  order: Cell[];
}

/** What each entry of the browser's history holds. */
interface Entry {
  /** Tells this list of steps from one that was lost in a reload. */
  visit: number;
  serial: number;
  order: Cell[];
}

export class Timeline {
  private steps: Step[] = [];
  private at = 0;
  private visit = 0;
  private serial = 0;

  constructor(private readonly onStep: (step: Step) => void) {
    history.scrollRestoration = 'manual';
    addEventListener('popstate', () => this.follow(history.state));
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.steps.length - 1;
  }

  /** Starts from the address bar. */
  begin(): void {
    this.steps = [{ hash: location.hash, order: history.state?.order ?? [] }];
    [this.at, this.visit] = [0, Math.random()];
    this.show('replaceState');
  }

  add(step: Step, method: 'pushState' | 'replaceState' = 'pushState'): void {
    this.steps.splice(++this.at, Infinity, step);
    this.serial++;
    this.show(method);
  }

  go(distance: number): void {
    this.at = Math.max(0, Math.min(this.steps.length - 1, this.at + distance));
    this.show('replaceState');
  }

  private follow(entry: Entry | null): void {
    // A link that was clicked or typed has a new entry, with nothing in it yet.
    if (!entry) this.add({ hash: location.hash, order: [] }, 'replaceState');
    else if (entry.visit !== this.visit) this.begin();
    else {
      const distance = entry.serial - this.serial;
      this.serial = entry.serial;
      this.go(distance);
    }
  }

  private show(method: 'pushState' | 'replaceState'): void {
    const step = this.steps[this.at];
    const entry: Entry = { visit: this.visit, serial: this.serial, order: step.order };
    try {
      history[method](entry, '', Object.assign(new URL(location.href), { hash: step.hash }));
    } catch (error) {
      // Safari and Firefox refuse a flood of changes, as from a key held down. The next step mends the address.
      if (!(error instanceof DOMException && error.name === 'SecurityError')) throw error;
    }
    this.onStep(step);
  }
}
