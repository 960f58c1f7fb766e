// From a board in any spelling to its verdict code. Most programs ask about one shape, so the last one is tried first.
import { readBoard } from '../board/read.js';
import { STATES, stateOf } from '../board/read-nine.js';
import { guessShape, isQuickShape } from '../board/read-quickly.js';
import { type Shape, sameNumbers } from '../geometry/shape.js';
import { chosenBackend } from '../kernel/backend.js';
import type { Settings } from '../rules/rules.js';
import { perRuleset, type Ruleset, rulesetFor } from '../rules/ruleset.js';
import { decide, quickDecider, UNSETTLED } from './decide.js';

/** A ruleset that the next board is expected to fit, and the short cuts for it. */
interface Expectation {
  settings: Settings;
  backend: string;
  ruleset: Ruleset;
  decideQuickly: ((input: unknown) => number) | undefined;
  /** For 3x3, by state: one more than the verdict code, or 0 until it is first met. */
  table: Uint8Array | undefined;
}

const tableOf = /* @__PURE__ */ perRuleset(() => new Uint8Array(STATES));

function expectationOf(ruleset: Ruleset): Expectation {
  const { settings, shape, rows, columns } = ruleset;
  const backend = chosenBackend();
  return {
    settings,
    backend,
    ruleset,
    decideQuickly: quickDecider(ruleset, settings.shape !== undefined || rows === columns),
    // A caller who forces WebAssembly wants to see it run.
    table: backend !== 'wasm' && sameNumbers(shape, [3, 3]) ? tableOf(ruleset) : undefined,
  };
}

let expected: Expectation | undefined;

/** Enters a 3x3 board in the table. */
function learn(input: unknown, ruleset: Ruleset, table: Uint8Array): number {
  const state = stateOf(input);
  if (state >= STATES) return UNSETTLED;
  const cells = new Uint8Array(9);
  for (let index = 8, rest = state; index >= 0; index--, rest = Math.floor(rest / 3)) cells[index] = rest % 3;
  table[state] = decide(ruleset, cells) + 1;
  return table[state] - 1;
}

function decideAsExpected(input: unknown, { ruleset, decideQuickly, table }: Expectation): number {
  const code = table ? learn(input, ruleset, table) : UNSETTLED;
  return code === UNSETTLED && decideQuickly ? decideQuickly(input) : code;
}

export function decideInput(input: unknown, settings: Settings): number {
  const tried = expected;
  if (tried === undefined || tried.settings !== settings || tried.backend !== chosenBackend())
    return decideUnexpected(input, settings, undefined);
  const { table } = tried;
  if (table !== undefined) {
    const state = stateOf(input);
    const entry = state < STATES ? table[state] : 0;
    if (entry !== 0) return entry - 1;
  }
  const code = decideAsExpected(input, tried);
  return code === UNSETTLED ? decideUnexpected(input, settings, tried.ruleset) : code;
}

function decideUnexpected(input: unknown, settings: Settings, tried: Ruleset | undefined): number {
  const guess = settings.shape ?? guessShape(input);
  const ruleset = guess && isQuickShape(guess) ? rulesetIfAny(settings, guess) : undefined;
  if (ruleset && ruleset !== tried) {
    expected = expectationOf(ruleset);
    const code = decideAsExpected(input, expected);
    if (code !== UNSETTLED) return code;
  }
  const { shape, cells } = readBoard(input, settings.shape);
  return decide(rulesetFor(settings, shape), cells);
}

/** A guess may be wrong, and must not be the cause of an error. */
function rulesetIfAny(settings: Settings, shape: Shape): Ruleset | undefined {
  try {
    return rulesetFor(settings, shape);
  } catch {
    return undefined;
  }
}
