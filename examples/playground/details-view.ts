// What goes with a verdict: highlights on the board, and under it facts, or the nearest legal boards.
import type { Board, Cell, Change, Repair } from 'kinarow';
import type { Analysis } from './analysis.js';
import { type Highlights, thumbnail } from './board-view.js';
import { cellName } from './cells.js';
import { button, byId, create } from './dom.js';

const MOST_CELLS_LISTED = 4;

export function highlightsOf({ inspection, threats, forbidden = [], idleRuns = [] }: Analysis): Highlights {
  return [
    ['fork', threats?.forks ?? []],
    ['block', threats?.blocks ?? []],
    ...forbidden.map(({ cell, foul }): Highlights[number] => [foul, [cell]]),
    ['win', threats?.wins ?? []],
    ['no-win', idleRuns.flatMap((run) => run.cells)],
    ['line', inspection?.reachable ? inspection.lines.flatMap((line) => line.cells) : []],
    ['culprit', inspection?.culprits ?? []],
  ];
}

function largeCount(count: bigint): string {
  return count
    .toLocaleString('en', count < 10n ** 15n ? {} : { notation: 'scientific' })
    .replace('E', ' × 10^');
}

function facts({ position, orders, lineCounts, threats, forbidden }: Analysis): HTMLElement {
  function cellList(cells: Cell[] = []): string {
    const more = cells.length - MOST_CELLS_LISTED;
    const names = cells.slice(0, MOST_CELLS_LISTED).map((cell) => cellName(position.board.shape, cell));
    return names.join(' ') + (more > 0 ? ` and ${more} more` : '');
  }
  const rows: [string, string | undefined][] = [
    ['★ Wins this turn', cellList(threats?.wins)],
    ['! Must block', cellList(threats?.blocks)],
    ['◆ Forks', cellList(threats?.forks)],
    ["Opponent's forks", cellList(threats?.opponentForks)],
    ['Forbidden to Black (33, 44, 6+)', cellList(forbidden?.map(({ cell }) => cell))],
    ['Move orders', orders === null ? 'too many to count here' : orders ? largeCount(orders) : undefined],
    ['Lines on this board', lineCounts && `${lineCounts[0]}, or ${lineCounts[1]} up to symmetry`],
  ];
  return create(
    'dl',
    '',
    ...rows.flatMap(([name, value]) => (value ? [create('dt', '', name), create('dd', '', value)] : [])),
  );
}

function changeName({ shape }: Board, { cell, from, to }: Change): string {
  return `${to ? (from ? `${from} → ${to}` : `Add ${to}`) : `Remove ${from}`} ${cellName(shape, cell).replaceAll(' ', '\u00a0')}`;
}

function nearest(repairs: Repair[] | undefined, useBoard: (board: Board) => void): HTMLElement[] {
  const choices = repairs?.map(({ board, changes }) =>
    button(
      () => useBoard(board),
      thumbnail(board, [['changed', changes.map(({ cell }) => cell)]]),
      create('span', '', changes.map((change) => changeName(board, change)).join('\n')),
    ),
  );
  const none = repairs
    ? 'There is none within three changes.'
    : 'Finding them takes longer than the page allows.';
  return [
    create('h2', '', 'Nearest legal boards'),
    choices?.length ? create('div', 'repairs', ...choices) : create('p', 'note', none),
  ];
}

export function showDetails(analysis: Analysis, useBoard: (board: Board) => void): void {
  const { inspection, repairs } = analysis;
  const panel = byId('details');
  if (!inspection) panel.replaceChildren();
  else panel.replaceChildren(...(inspection.reachable ? [facts(analysis)] : nearest(repairs, useBoard)));
}
