// Errors in the command's terms, and cells in those of the record that they came from.
import type { Written } from '../formats/reader.js';
import type { ErrorRecord } from '../formats/record.js';
import { cellName, indexOf, type Shape } from '../geometry/shape.js';
import { type Cell, KinarowError, type Move, type Rules } from '../index.js';
import { flagOf } from './flags.js';

type Facts = Pick<ErrorRecord, 'reason' | 'summary' | 'option'> & { most?: number };

/** The readers name options in backticks. A user's own text is in quotes, and is left alone. */
export function withFlags(message: string): string {
  return message
    .replace('`shape`, and `gravity` false', '--game, or --shape and --no-gravity')
    .replace(/(?<=give )`shape`$/, '`game` or `shape`')
    .replace(/"[^"]*"|`(\w+)`/g, (text, option) => (option ? flagOf(option) : text));
}

function adviceFor({ reason, option, most }: Facts): string | undefined {
  if (reason === 'unknown-mark') return 'name other marks with --symbols';
  if (reason === 'mixed-marks') return 'use one spelling, or name the marks with --symbols';
  if (reason === 'mover-open') return 'give --to-move X or --to-move O';
  if (option === undefined) return undefined;
  if (most !== undefined) return `set ${flagOf(option)} to ${most} or less`;
  if (reason === 'budget') return `raise ${flagOf(option)} to go on`;
  return `${reason === 'needs-shape' || reason === 'missing-option' ? 'give' : 'check'} ${flagOf(option)}`;
}

/** The library's advice names its options, so it gives way to advice that names flags. */
export function worded(fault: KinarowError | ErrorRecord): string {
  const message = 'error' in fault ? fault.error : fault.message;
  const flagged = withFlags(message);
  const advice = flagged === message && (fault.summary ?? message) !== message && adviceFor(fault);
  return advice ? `${fault.summary}; ${advice}` : flagged;
}

/** The result of `work`, or the library's refusal. */
export function attempt<Value>(work: () => Value): Value | { error: string } {
  try {
    return work();
  } catch (error) {
    if (error instanceof KinarowError) return { error: worded(error) };
    throw error;
  }
}

/** The name of a row or a column, as the record would write it. */
export function placeName(place: number, isRow: boolean, shape: Shape, written?: Written): string {
  if (written?.form === 'sgf') return String.fromCharCode(place + (place < 26 ? 97 : 65 - 26));
  if (written?.form === 'points') return isRow ? `${shape[0] - place}` : String.fromCharCode(97 + place);
  return `${place + (written?.form === 'cells' ? 0 : (written?.base ?? 0))}`;
}

export function cellAsWritten(cell: readonly number[], shape: Shape, written?: Written): string {
  if (!written) return cellName(cell);
  if (written.form === 'cells') return `${indexOf(shape, cell) + written.base}`;
  const [row, column] = cell.map((place, axis) => placeName(place, axis === 0, shape, written));
  if (written.form === 'points' || written.form === 'sgf') return `${column}${row}`;
  return { columns: column, pairs: `${row},${column}`, psq: `${column},${row}` }[written.form];
}

/** The library's words for an illegal move, with the move as the record has it. */
export function whyIllegal(message: string, move: Move, rules: Rules, written?: Written): string {
  const numbered = (n: number): string =>
    rules.gravity ? `column ${n + 1} from the left` : `cell ${n + (written?.base ?? 0)}`;
  const name =
    typeof move === 'number' ? numbered(move) : cellAsWritten(move as Cell, rules.shape as Shape, written);
  return message.replace(/^(?:\[[^\]]*\]|column -?\d+|cell -?\d+)/, name);
}
