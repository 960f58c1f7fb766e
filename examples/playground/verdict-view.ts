import { type Cell, countLines, type Rules } from 'kinarow';
import type { Analysis } from './analysis.js';
import { byId, create } from './dom.js';

const MOST_CELLS_LISTED = 4;

function cellList(cells: Cell[]): string {
  const names = cells.slice(0, MOST_CELLS_LISTED).map((cell) => `[${cell.join(',\u00a0')}]`);
  return (
    names.join(' ') + (cells.length > names.length ? ` and ${cells.length - names.length} more` : '') ||
    'none'
  );
}

function largeCount(count: bigint): string {
  return count
    .toLocaleString('en', count < 10n ** 21n ? {} : { notation: 'scientific' })
    .replace('E', ' × 10^');
}

function factsOf(
  { inspection, orders, threats }: Analysis,
  rules: Rules,
): [string, string | false | undefined][] {
  return [
    [
      'Move orders',
      inspection?.reachable && (orders === undefined ? 'too many to count here' : largeCount(orders)),
    ],
    ['★ Wins now', threats && cellList(threats.wins)],
    ['! Must block', threats && cellList(threats.blocks)],
    ['◆ Forks', threats && cellList(threats.forks)],
    ["Opponent's forks", threats && cellList(threats.opponentForks)],
    ['Winning lines', `${countLines(rules)}, or ${countLines(rules, { upToSymmetry: true })} up to symmetry`],
  ];
}

export function showVerdict(analysis: Analysis, rules: Rules): void {
  const { inspection } = analysis;
  byId('verdict').dataset.tone = inspection ? (inspection.reachable ? 'good' : 'bad') : '';
  byId('verdict-name').textContent = inspection?.verdict ?? 'undecided';
  byId('verdict-title').textContent = inspection
    ? inspection.reachable
      ? 'Reachable'
      : 'Impossible'
    : 'Undecided';
  byId('verdict-message').textContent =
    inspection?.message ?? 'This board needs a longer search than the page allows.';
  byId('facts').replaceChildren(
    ...factsOf(analysis, rules).flatMap(([name, value]) =>
      value ? [create('dt', '', name), create('dd', '', value)] : [],
    ),
  );
}
