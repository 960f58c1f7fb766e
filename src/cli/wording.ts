// Errors and illegal moves in the command's terms, worded from their fields.
import type { ErrorRecord } from '../formats/record.js';
import { cellAt, cellName, type Shape, shapeName } from '../geometry/shape.js';
import { KinarowError, type Move, type Player, type Rules } from '../index.js';

type Facts = Pick<ErrorRecord, 'reason' | 'summary' | 'option'> & { most?: number };

/** What is wrong with a move, and the state of the game that it met. */
export interface MoveFault {
  problem: string;
  foul?: string;
  toMove: string | null;
  winner: Player | null;
}

function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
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
  if (fault.summary === undefined || fault.summary === message) return message;
  // The readers' advice names flags already.
  if (message.includes(' --', fault.summary.length)) return message;
  const advice = adviceFor(fault);
  return advice ? `${fault.summary}; ${advice}` : message;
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

/** The file may count from 1 or from the bottom, so a bare number would mislead. */
function moveName(move: Move, isOnBoard: boolean, { shape, gravity }: Rules): string {
  if (typeof move === 'number' && gravity) return `column ${move + 1} from the left`;
  if (!isOnBoard) return 'it';
  return cellName(typeof move === 'number' ? cellAt(shape as Shape, move) : move);
}

export function whyIllegal(move: Move, { problem, foul, toMove, winner }: MoveFault, rules: Rules): string {
  const name = moveName(move, problem !== 'off-board', rules);
  const reasons: Record<string, string> = {
    'wrong-player': `it is ${toMove}'s turn`,
    'game-over': winner ? `${winner} has already won` : 'the board is already full',
    'off-board': `${name} is off the ${shapeName(rules.shape as Shape)} board`,
    'column-full': `${name} is full`,
    occupied: `${name} is already taken`,
    floating: `${name} has an empty cell under it`,
    forbidden: `${name} makes ${foul === 'overline' ? 'an' : 'a'} ${foul?.replace('-', ' ')}, which is forbidden; in a tournament Black has lost`,
  };
  return reasons[problem] ?? `${name} cannot be played (${problem})`;
}
