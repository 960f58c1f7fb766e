// Errors in the command's terms. The library's advice names its options, and a user here needs flags.
import { getSystemErrorMap } from 'node:util';
import { KinarowError } from '../index.js';
import { flagOf } from './flags/names.js';

/** Ends a command with a message that is in the command's terms already. */
export class Refusal extends Error {}

/** Stands for a result that the library refused to give. */
export interface Failure {
  error: string;
}

function adviceFor({ reason, option, most }: KinarowError): string | undefined {
  if (reason === 'mover-open') return 'give --to-move X or --to-move O';
  // Only `countPositions` blames the shape for this.
  if (reason === 'out-of-reach' && option === 'shape')
    return 'to count the first plies, give --max-ply in place of --positions-only';
  if (option === undefined) return undefined;
  const flag = flagOf(option);
  if (most !== undefined) return `set ${flag} to ${most} or less`;
  if (reason === 'budget') return `raise ${flag} to go on`;
  if (reason === 'needs-shape' || reason === 'missing-option') return `give ${flag}`;
  return `check ${flag}`;
}

/** The library's advice is about calls that nobody here can make, so its place is taken by advice about flags. */
function worded(error: KinarowError): string {
  const advice = error.summary === error.message ? undefined : adviceFor(error);
  return advice ? `${error.summary}; ${advice}` : error.summary;
}

/** For an error that ends a command. If it starts with an option's name, that option came from a flag. */
export function wordedForFlags(error: KinarowError): string {
  const message = worded(error);
  const { option } = error;
  const startsWithOption = option !== undefined && message.startsWith(`${option} `);
  return startsWithOption ? message.replace(option, flagOf(option)) : message;
}

export function failureOf(error: KinarowError): Failure {
  return { error: worded(error) };
}

/** The result of `work`, or the library's refusal. */
export function attempt<Value>(work: () => Value): Value | Failure {
  try {
    return work();
  } catch (error) {
    if (error instanceof KinarowError) return failureOf(error);
    throw error;
  }
}

/** Why a file could not be read or written, in the system's words. Rethrows any other error. */
export function systemFault(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  const [, description = message] = getSystemErrorMap().get(errno) ?? [];
  return description;
}
