// One search at a time in a worker. A search cannot be interrupted, so dropping one ends its worker.
import type { Answer, Question } from './solver-worker.js';

export type Outcome = Answer & { failure?: string };

/** Why an outcome holds no move. */
export function whyNoMove({ move, failure }: Outcome): string {
  if (move === null) return 'There is no legal move, so the game is drawn.';
  return failure ?? 'This game is too large for the computer to search.';
}

export class Solver {
  private worker?: Worker;
  private timer?: ReturnType<typeof setTimeout>;
  private isAsked = false;

  get isBusy(): boolean {
    return this.isAsked;
  }

  /** The outcome comes no sooner than `pause` milliseconds from now, and never if the question is dropped. */
  ask(question: Question, onOutcome: (outcome: Outcome) => void, pause = 0): void {
    this.drop();
    const due = performance.now() + pause;
    const finish = (outcome: Outcome): void => {
      this.timer = setTimeout(() => {
        this.isAsked = false;
        onOutcome(outcome);
      }, due - performance.now());
    };
    this.isAsked = true;
    this.worker ??= new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => finish(data);
    this.worker.onerror = ({ message }) => {
      this.endWorker();
      finish({ failure: `The search failed: ${message ?? 'its worker did not load'}.` });
    };
    this.worker.postMessage(question);
  }

  drop(): void {
    if (this.isAsked) this.endWorker();
    clearTimeout(this.timer);
    this.isAsked = false;
  }

  private endWorker(): void {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
  }
}
