import { type Mark, O, X } from '../board/board.js';
import { type Direction, directionsOf } from '../geometry/directions.js';
import { boardSize, layerSides, type Shape, sameNumbers } from '../geometry/shape.js';
import { remember } from './recent.js';
import { lineLength, type Rules, readRules, requiredShape, type Settings } from './rules.js';

/** Rules applied to a shape: all that a kernel or a search needs. Equal rules give the same object. */
export interface Ruleset {
  readonly settings: Settings;
  readonly shape: Shape;
  readonly size: number;
  /** The last two sides. A shape of one side is a single row. */
  readonly rows: number;
  readonly columns: number;
  readonly k: number;
  readonly directions: readonly Direction[];
  readonly gravity: boolean;
  /** False where no run can be longer than k, and for k = 1, where every mark wins. */
  readonly exact: boolean;
  /** Who may have moved first. */
  readonly starters: readonly Mark[];
  readonly opening: number;
  readonly later: number;
  readonly budget: number;
}

const recent: Ruleset[] = [];

export function rulesetFor(settings: Settings, shape: Shape): Ruleset {
  for (let i = 0; i < recent.length; i++) {
    const ruleset = recent[i];
    if (ruleset.settings === settings && (ruleset.shape === shape || sameNumbers(ruleset.shape, shape)))
      return ruleset;
  }
  const size = boardSize(shape);
  const { rows, columns } = layerSides(shape);
  const k = lineLength(settings, shape);
  return remember(recent, {
    settings,
    shape,
    size,
    rows,
    columns,
    k,
    directions: directionsOf(shape, k),
    gravity: settings.gravity,
    exact: settings.exact && k > 1 && k < Math.max(...shape),
    starters: settings.first === 'either' ? [X, O] : [settings.first === 'X' ? X : O],
    opening: settings.stones[0],
    later: settings.stones[1],
    budget: settings.budget,
  });
}

/** For the functions that have no board to take a shape from. */
export function rulesetFromRules(rules: Rules, caller: string): Ruleset {
  const settings = readRules(rules);
  return rulesetFor(settings, requiredShape(settings, caller));
}

/** A function of the game that runs once for each. The last is kept at hand, as most programs play one game. */
export function perRuleset<Value>(prepare: (ruleset: Ruleset) => Value): (ruleset: Ruleset) => Value {
  const values = new WeakMap<Ruleset, Value>();
  let lastGame: Ruleset | undefined;
  let lastValue: Value;
  return (ruleset) => {
    if (ruleset !== lastGame) {
      if (!values.has(ruleset)) values.set(ruleset, prepare(ruleset));
      lastValue = values.get(ruleset) as Value;
      lastGame = ruleset;
    }
    return lastValue;
  };
}
