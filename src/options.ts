// Checks shared by every function that takes an object of options.
import { type ErrorFacts, KinarowError } from './error.js';
import { quote, tagOf } from './text.js';

export function badRules(summary: string, facts?: ErrorFacts): KinarowError {
  return new KinarowError('bad-rules', summary, facts);
}

/** `name` may be a part of an option, as `shape[1]` is. */
export function badOption(name: string, expected: string, value: unknown): KinarowError {
  return badRules(`${name} must be ${expected}, not ${quote(value)}`, { option: name.split(/\W/)[0] });
}

export function conflict(option: string, summary: string): KinarowError {
  return badRules(summary, { reason: 'option-conflict', option });
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A misspelt key, or a Map or a Promise in place of an object, would otherwise be a silently different question. */
export function checkKeys(options: object, what: string, known: readonly string[]): void {
  const holdsKeys =
    isObject(options) &&
    typeof options.then !== 'function' &&
    !ArrayBuffer.isView(options) &&
    (tagOf(options) === 'Object' || known.some((key) => key in options));
  if (!holdsKeys) throw badRules(`${what} must be an object, not ${quote(options)}`);
  for (const key in options) {
    if (known.includes(key)) continue;
    throw badRules(`${what} has an unknown key ${quote(key)}; the keys are ${known.join(', ')}`, {
      reason: 'unknown-option',
      option: key,
    });
  }
}

export function wholeNumber(value: unknown, what: string, least = 1): number {
  if (Number.isSafeInteger(value) && (value as number) >= least) return value as number;
  throw badOption(what, `a whole number of ${least} or more`, value);
}

export function flag(value: unknown, what: string): boolean {
  if (value === undefined || typeof value === 'boolean') return value === true;
  throw badOption(what, 'true or false', value);
}

export function oneOf<Choice>(value: unknown, what: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const names = choices.map(quote);
  throw badOption(what, `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`, value);
}
