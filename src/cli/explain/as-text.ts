// An explanation for a person: the board, the verdict, and the proofs.
import type { Written } from '../../formats/reader.js';
import { cellName, type Shape } from '../../geometry/shape.js';
import { type Cell, type Change, formatBoard, type Repair } from '../../index.js';
import { plural } from '../../text.js';
import { cellAsWritten } from '../as-written.js';
import { solutionInWords } from '../solver.js';
import type { ReadableRecord } from '../steps/read.js';
import { grouped, type Style, styled } from '../typeset.js';
import { drawBoard, type Highlight } from './draw.js';
import { countOfRepairs, type Question, type RecordExplanation } from './explanation.js';

const MOST_CELLS_SHOWN = 400;
const MOST_DIGITS_SHOWN = 60;
const MOST_REPAIRS_SHOWN = 5;
/** A repair of a larger board is shown by its changes alone. */
const MOST_CELLS_IN_A_LINE = 64;
const LABEL_WIDTH = 16;

function colourOf({ reachable }: RecordExplanation): Style {
  return reachable ? 'green' : 'red';
}

/** The winning lines of a reachable board, or the cells that make a board impossible. */
function highlightOf(explanation: RecordExplanation): Highlight {
  const { reachable, lines = [], culprits = [] } = explanation;
  const cells = reachable ? lines.flatMap((line) => line.cells) : culprits;
  return { cells, colour: colourOf(explanation) };
}

function verdictLine(explanation: RecordExplanation): string {
  const { reachable, verdict, message } = explanation;
  const answer = reachable ? 'Reachable' : 'Impossible';
  const heading = verdict ? `${answer} (${verdict}).` : `${answer}.`;
  return `${styled(colourOf(explanation), heading)} ${message}`;
}

function largeCount(count: bigint): string {
  const digits = `${count}`;
  if (digits.length <= MOST_DIGITS_SHOWN) return grouped(count);
  return `about ${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1} (--json has every digit)`;
}

function cellList(cells: readonly Cell[], shape: Shape, written: Written | undefined): string {
  if (cells.length === 0) return 'none';
  const names = cells.slice(0, MOST_CELLS_SHOWN).map((cell) => cellAsWritten(cell, shape, written));
  if (cells.length > names.length) names.push(`and ${cells.length - names.length} more`);
  return names.join(' ');
}

function labelOfMoves(record: ReadableRecord, { from }: Question): string {
  if (from) return 'Moves since';
  return 'moves' in record ? 'The game' : 'A game';
}

function* proofLines(
  explanation: RecordExplanation,
  record: ReadableRecord,
  question: Question,
): Generator<string> {
  const { board, moves, opening, moveOrders, threats, value } = explanation;
  const line = (label: string, text: string): string => `${label}:`.padEnd(LABEL_WIDTH) + text;
  const listed = (cells: readonly Cell[]): string => cellList(cells, board.shape, record.written);
  if (moves) yield line(labelOfMoves(record, question), listed(moves));
  if (opening) yield line('Opening', `${opening.name} (${opening.code})`);
  if (moveOrders !== null) yield line('Move orders', largeCount(moveOrders));
  if (threats) {
    yield line('Wins now', listed(threats.wins));
    yield line('Must block', listed(threats.blocks));
    yield line('Forks', listed(threats.forks));
    yield line('Opponent forks', listed(threats.opponentForks));
  }
  if (value) yield line('Perfect play', solutionInWords(value, board.shape, record.written));
}

function changeInWords({ cell, from, to }: Change): string {
  return `${cellName(cell)} ${from ?? 'empty'} → ${to ?? 'empty'}`;
}

function repairLine({ board, changes }: Repair, showsBoard: boolean): string {
  const parts = showsBoard ? [formatBoard(board)] : [];
  if (changes.length > 0) parts.push(changes.map(changeInWords).join(', '));
  return `  ${parts.join('  ')}`;
}

function repairsHeading(repairs: readonly Repair[]): string {
  const { cost } = repairs[0];
  const title = cost === 0 ? 'Legal boards' : `Nearest legal boards, ${plural(cost, 'change')} away`;
  if (repairs.length <= MOST_REPAIRS_SHOWN) return `${title}:`;
  return `${title} (${MOST_REPAIRS_SHOWN} of ${countOfRepairs(repairs)}):`;
}

function repairLines({ repairs, board, unseen }: RecordExplanation, { maxChanges = 3 }: Question): string[] {
  if (!repairs) return [];
  if (repairs.length === 0)
    return [`No legal board is within ${plural(maxChanges, 'change')}; --max-changes looks further.`];
  const showsBoard = board.cells.length <= MOST_CELLS_IN_A_LINE || unseen.length > 0;
  const shown = repairs.slice(0, MOST_REPAIRS_SHOWN);
  return [repairsHeading(repairs), ...shown.map((repair) => repairLine(repair, showsBoard))];
}

export function asText(explanation: RecordExplanation, record: ReadableRecord, question: Question): string {
  return [
    drawBoard(explanation.board, highlightOf(explanation), record.written),
    verdictLine(explanation),
    ...proofLines(explanation, record, question),
    ...repairLines(explanation, question),
    ...explanation.notes,
  ].join('\n');
}
