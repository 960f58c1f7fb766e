// The choice of one action in an opening. It knows no opening by heart, and reads from the rule's steps what a stone is for.
import { Random } from '../../generate/random.js';
import type { Action } from '../../openings/action.js';
import type { Step } from '../../openings/opening-rules.js';
import type { Searchers } from '../analysis/searchers.js';
import { naturalMoves } from '../moves/natural.js';
import type { Style } from '../opponent/style.js';
import type { Task } from '../tasks/task.js';
import { Appraiser } from './appraiser.js';
import { after, countsOf, type Paths, signOf, type Worth } from './worth.js';

/** Where an opening stands. Cells are indexes. */
export interface Situation {
  paths: Paths;
  /** The number of offers, once it is declared. */
  declared: number;
  /** The cells that may be placed or kept. */
  cells: number[];
}

/** The share of the work or the time that is used, which leaves some to answer in. */
const LAST_MARK = 0.95;
/** Where there are two kinds of action, this much of it goes into the choice between them. */
const SHARE_FOR_KIND = 0.5;
/** A stone that is to make the game even is one of so many natural moves, or of so many others. */
const NATURAL_CANDIDATES = 20;
const OTHER_CANDIDATES = 28;
/** A stone that is to be strong against the offers is one of so many of the engine's. */
const STRONG_CANDIDATES = 8;
/** Each round of successive halving keeps one in this many. */
const CULL = 3;

export class Opener {
  private readonly random: Random;
  private readonly appraiser: Appraiser;

  constructor(
    private readonly searchers: Searchers,
    private readonly situation: Situation,
    { level, seed }: Style,
  ) {
    // The same seed is usually given for every action of a game.
    this.random = new Random(seed + 2 ** 32 * searchers.position.plies);
    this.appraiser = new Appraiser(searchers, level, this.random);
  }

  *choose(): Task<Action<number>> {
    const { paths, declared, cells } = this.situation;
    const step = yield* this.bestStep();
    const rest = after(paths, step.kind);
    switch (step.kind) {
      case 'take':
        return yield* this.take(step, rest);
      case 'declare':
        return {
          declare: yield* this.bestOf(
            countsOf(step),
            step,
            (worth, count) => worth.of(rest, count),
            LAST_MARK,
          ),
        };
      case 'offer': {
        const best = yield* this.appraiser.bestMoves(step.count ?? declared, LAST_MARK);
        return { offer: this.random.shuffle(best.map(({ move }) => move)) };
      }
      case 'keep':
        return { keep: yield* this.bestStone(cells, step, rest) };
      case 'place':
        return { place: yield* this.place(step, rest) };
    }
  }

  private *bestStep(): Task<Step> {
    const { paths, declared } = this.situation;
    const steps = [...new Map(paths.map(([step]) => [step.kind, step])).values()];
    if (steps.length === 1) return steps[0];
    return yield* this.bestOf(
      steps,
      steps[0],
      (worth, step) => worth.ofStep(step, paths, declared),
      SHARE_FOR_KIND,
    );
  }

  /** The option that is worth most to the player of a step. They all rest on one search of the position. */
  private *bestOf<Option>(
    options: readonly Option[],
    step: Step,
    worthOf: (worth: Worth, option: Option) => number,
    mark: number,
  ): Task<Option> {
    const merits = yield* this.appraiser.ask(
      (worth) => options.map((option) => signOf(step) * worthOf(worth, option)),
      mark,
    );
    return options[merits.indexOf(Math.max(...merits))];
  }

  private *take(step: Step, rest: Paths): Task<Action<number>> {
    const [keeping, swapping] = yield* this.appraiser.ask(
      (worth) => worth.ofKeepingAndSwapping(step, rest, this.situation.declared),
      LAST_MARK,
    );
    const other = step.by === 'X' ? 'O' : 'X';
    return { take: keeping >= swapping ? step.by : other };
  }

  private *place(step: Step, rest: Paths): Task<number> {
    const { appraiser } = this;
    const allowed = new Set(this.situation.cells);
    if (allowed.size === 1) return this.situation.cells[0];
    const kinds = rest.flat().map(({ kind }) => kind);
    if (kinds.includes('take')) return yield* this.bestStone(yield* this.variedStones(allowed), step, rest);
    if (!kinds.includes('offer')) return (yield* appraiser.bestMoves(1, LAST_MARK, allowed))[0].move;
    const strong = yield* appraiser.bestMoves(
      STRONG_CANDIDATES,
      appraiser.partWay(LAST_MARK, 1 / 4),
      allowed,
    );
    return yield* this.bestStone(
      strong.map(({ move }) => move),
      step,
      rest,
    );
  }

  /** In random order, but those near the other stones first. */
  private *variedStones(allowed: ReadonlySet<number>): Task<number[]> {
    const { position, meter } = this.searchers;
    const natural = position.plies === 0 ? [] : yield* naturalMoves(position, meter, 1);
    const near = natural.filter((move) => allowed.has(move)).slice(0, NATURAL_CANDIDATES);
    const others = this.random.shuffle([...allowed].filter((move) => !near.includes(move)));
    return [...this.random.shuffle(near), ...others.slice(0, OTHER_CANDIDATES)];
  }

  /** Successive halving: every round takes as long, and looks more closely at fewer stones. Of equals, the first wins. */
  private *bestStone(stones: readonly number[], step: Step, rest: Paths): Task<number> {
    const { appraiser } = this;
    const { meter } = this.searchers;
    const question = (worth: Worth): number => signOf(step) * worth.of(rest, this.situation.declared);
    let field = stones;
    while (field.length > 1) {
      const end = appraiser.partWay(LAST_MARK, 1 / Math.ceil(Math.log(field.length) / Math.log(CULL)));
      const rated: { stone: number; merit: number }[] = [];
      for (const stone of field) {
        if (meter.progress >= end) break;
        const mark = appraiser.partWay(end, 1 / (field.length - rated.length));
        rated.push({ stone, merit: yield* appraiser.after(stone, () => appraiser.ask(question, mark)) });
      }
      const [best, second] = rated.sort((a, b) => b.merit - a.merit);
      if (!second || best.merit === second.merit) return best?.stone ?? field[0];
      field = rated.slice(0, Math.ceil(rated.length / CULL)).map(({ stone }) => stone);
    }
    return field[0];
  }
}
