import { type Mark, markOf, O, X } from '../board/board.js';
import { type Grid, gridOf } from '../geometry/grid.js';
import { boardSize, type Shape, sameNumbers } from '../geometry/shape.js';
import { remember } from './recent.js';
import { lineLength, type Rules, readRules, requiredShape, type Settings, wrapOf } from './rules.js';
import type { Variant, VariantName } from './variant.js';
import { caro } from './variants/caro.js';
import { exact } from './variants/exact.js';
import { gravity } from './variants/gravity.js';
import { misere } from './variants/misere.js';
import { renju } from './variants/renju.js';
import { wrap } from './variants/wrap.js';

const VARIANTS = [renju, gravity, exact, caro, wrap, misere];

/** Rules applied to a shape: all that a kernel or a search needs. Equal rules give the same object. */
export interface Ruleset extends Grid {
  readonly settings: Settings;
  /** The options that make a difference on this grid. */
  readonly variants: readonly Variant[];
  /** Whether gravity is among them. */
  readonly gravity: boolean;
  /** Who moves first. Where either may, this is X, and `byStarter` has both. */
  readonly starter: Mark;
  /** These rules once for each player who may start. */
  readonly byStarter: readonly Ruleset[];
  readonly toMove: Mark | undefined;
  readonly opening: number;
  readonly later: number;
  readonly budget: number;
}

function build(settings: Settings, grid: Grid, starters: readonly Mark[]): Ruleset {
  const variants: Variant[] = [];
  const byStarter: Ruleset[] = [];
  const ruleset = {
    shape: grid.shape,
    size: grid.size,
    rows: grid.rows,
    columns: grid.columns,
    k: grid.k,
    wrap: grid.wrap,
    directions: grid.directions,
    settings,
    variants,
    gravity: false,
    starter: starters[0],
    byStarter,
    toMove: settings.toMove && markOf(settings.toMove),
    opening: settings.stones[0],
    later: settings.stones[1],
    budget: settings.budget,
  };
  variants.push(...VARIANTS.filter((variant) => settings[variant.name] && variant.matters(ruleset)));
  ruleset.gravity = variants.includes(gravity);
  byStarter.push(
    ...(starters.length > 1 ? starters.map((starter) => build(settings, grid, [starter])) : [ruleset]),
  );
  return ruleset;
}

const recent: Ruleset[] = [];

export function rulesetFor(settings: Settings, shape: Shape): Ruleset {
  for (let i = 0; i < recent.length; i++) {
    const known = recent[i];
    if (known.settings === settings && (known.shape === shape || sameNumbers(known.shape, shape)))
      return known;
  }
  boardSize(shape);
  const grid = gridOf(shape, lineLength(settings, shape), wrapOf(settings, shape));
  return remember(
    recent,
    build(settings, grid, settings.first === 'either' ? [X, O] : [markOf(settings.first)]),
  );
}

/** For the functions that have no board to take a shape from. */
export function rulesetFromRules(rules: Rules, caller: string): Ruleset {
  const settings = readRules(rules);
  return rulesetFor(settings, requiredShape(settings, caller));
}

/** The same game, with the same starters, for boards on which it may be anyone's turn. */
export const atAnyTurn = /* @__PURE__ */ perRuleset((ruleset): Ruleset => {
  if (ruleset.toMove === undefined) return ruleset;
  const starters = ruleset.byStarter.map(({ starter }) => starter);
  return build({ ...ruleset.settings, toMove: undefined }, ruleset, starters);
});

export function has({ variants }: Ruleset, name: VariantName): boolean {
  return variants.some((variant) => variant.name === name);
}

/** How an accelerator says what it supports. A variant that it has never heard of takes the general path. */
export function hasOnly({ variants }: Ruleset, ...known: VariantName[]): boolean {
  return variants.every(({ name }) => known.includes(name));
}

/** A function of the ruleset that runs once for each. The last is kept at hand, as most programs play one game. */
export function perRuleset<Value>(prepare: (ruleset: Ruleset) => Value): (ruleset: Ruleset) => Value {
  const values = new WeakMap<Ruleset, Value>();
  let last: Ruleset | undefined;
  let lastValue: Value;
  return (ruleset) => {
    if (ruleset !== last) {
      if (!values.has(ruleset)) values.set(ruleset, prepare(ruleset));
      lastValue = values.get(ruleset) as Value;
      last = ruleset;
    }
    return lastValue;
  };
}
