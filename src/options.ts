// Checks shared by every function that takes an object of options.
import { type ErrorFacts, KinarowError } from './error.js';
import { quote } from './text.js';

export function badRules(summary: string, facts?: ErrorFacts): KinarowError {
  return new KinarowError('bad-rules', summary, facts);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function checkObject(value: unknown, what: string): void {
  if (!isObject(value)) throw badRules(`${what} must be an object, not ${quote(value)}`);
}

/** A misspelt key would otherwise be a silently different question. */
export function checkKeys(options: object, what: string, known: readonly string[]): void {
  checkObject(options, what);
  for (const key in options) {
    if (!known.includes(key))
      throw badRules(`${what} has an unknown key ${quote(key)}; the keys are ${known.join(', ')}`);
  }
}

export function wholeNumber(value: unknown, what: string, least = 1): number {
  if (Number.isSafeInteger(value) && (value as number) >= least) return value as number;
  throw badRules(`${what} must be a whole number of ${least} or more, not ${quote(value)}`);
}

export function flag(value: unknown, what: string): boolean {
  if (value === undefined || typeof value === 'boolean') return value === true;
  throw badRules(`${what} must be true or false, not ${quote(value)}`);
}
