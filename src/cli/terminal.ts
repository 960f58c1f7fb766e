// Everything that the command prints goes through here.

import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { printable } from '../text.js';

export const ALL_REACHABLE = 0;
export const SOME_IMPOSSIBLE = 1;
export const TROUBLE = 2;
/** What a shell reports for a program whose pipe was closed. The rest was not checked, so it is neither 0 nor 1. */
const CLOSED_PIPE = 141;

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const CHARACTERS_A_WRITE = 65536;
const BAR_WIDTH = 24;
const REDRAW_MILLISECONDS = 100;

let lastDrawn = performance.now();
let isBarShown = false;

/** Ends a command with a message that is in the command's terms already. */
export class Refusal extends Error {}

export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE' && stream === process.stdout) say(`kinarow: cannot write: ${error.message}`);
      process.exit(error.code === 'EPIPE' ? CLOSED_PIPE : TROUBLE);
    });
  }
}

export function styled(style: keyof typeof STYLES, text: string): string {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const hasColour =
    !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb');
  return hasColour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

export function clearProgress(): void {
  if (isBarShown) process.stderr.write('\r\x1b[K');
  isBarShown = false;
}

/** Only on a terminal, and only once the work has taken a moment. A pipe has no length, and so no bar. */
export function showProgress(fraction: number | undefined, note = ''): void {
  if (
    !process.stderr.isTTY ||
    process.env.TERM === 'dumb' ||
    performance.now() - lastDrawn < REDRAW_MILLISECONDS
  )
    return;
  const bar =
    fraction === undefined
      ? ''
      : `[${'#'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '.')}] ${Math.floor(100 * fraction)}% `;
  process.stderr.write(`\r${bar}${note}\x1b[K`);
  [lastDrawn, isBarShown] = [performance.now(), true];
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  if (text === '') return;
  clearProgress();
  if (!stream.write(text)) await once(stream, 'drain');
}

/** Prints lines as they are made, many to a write. Those made before an error are printed too. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let text = '';
  try {
    for (const line of lines) {
      text += `${line}\n`;
      if (text.length < CHARACTERS_A_WRITE) continue;
      await print(text);
      text = '';
      // A closed pipe is only reported between tasks.
      await setImmediate();
    }
  } finally {
    await print(text);
  }
}

/** A line on standard error. */
export function say(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

/** Counts too large for a JSON number are strings, so all counts are. What JSON leaves invisible is escaped too. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}` : item)).replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (character) =>
      character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

export function grouped(count: number | bigint): string {
  return `${count}`.replace(/\B(?=(?:\d{3})+$)/g, ',');
}

/** The first row is the heading. The first column is set to the left, and the rest to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) =>
    row
      .map((text, column) => (column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column])))
      .join('  '),
  );
  return `${[styled('bold', lines[0]), ...lines.slice(1)].join('\n')}\n`;
}
