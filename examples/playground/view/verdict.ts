// The verdict, the rules that it was reached by, and under it the facts or the nearest legal boards.
import type { Cell, Change, Line, Repair, Rules } from 'kinarow';
import { playerName, pointName } from 'kinarow/board';
import { sizeOf } from '../model/cells.js';
import type { Findings } from '../model/findings.js';
import { toHash } from '../model/link.js';
import type { Position } from '../model/position.js';
import { GAMES, gameName, isSameShape, type PageRules } from '../model/rules.js';
import { sentence } from '../model/words.js';
import type { Offer } from '../state.js';
import { button, create, paragraph, thumbnail } from './dom.js';

const MOST_CELLS_LISTED = 4;
/** On a larger board, a change would be too small to see. */
const MOST_CELLS_IN_A_THUMBNAIL = 400;

export function wrapName(wrap: Rules['wrap']): string {
  if (!Array.isArray(wrap)) return wrap ? 'all edges' : 'none';
  const edges = ['outer layers', 'layers', 'top, bottom', 'left, right'].slice(-wrap.length);
  return edges.filter((_, axis) => wrap[axis]).join(', ') || 'none';
}

function describeRules(rules: PageRules): string {
  const { shape, k, first, toMove, stones } = rules;
  const colour = playerName('X', rules);
  const parts = [
    shape.join('×'),
    `${rules.exact ? 'exactly ' : ''}${k} in a row`,
    rules.gravity && 'gravity',
    rules.caro && 'Caro',
    rules.renju && 'fouls for Black',
    rules.wrap && `wrap (${wrapName(rules.wrap)})`,
    rules.misere && 'misère',
    `${stones}` !== '1,1' && `turns of ${stones[0]} then ${stones[1]}`,
    `${first} first`,
    toMove && `${toMove} to move`,
  ];
  return `${gameName(rules) ?? 'Custom rules'}: ${parts.filter(Boolean).join(', ')}.${colour === 'X' ? '' : ` X is ${colour}.`}`;
}

function headline({ inspection, game }: Findings): string {
  if (game?.toMove) return `${game.setUp ? 'Set up' : 'Reachable'}: ${game.toMove} to move`;
  if (game) return game.winner ? `${game.winner} wins` : 'Draw';
  if (!inspection) return 'Undecided';
  return inspection.reachable ? 'Reachable' : 'Impossible';
}

function whyIdle({ k, exact, renju, caro }: PageRules, isTooLong: boolean): string {
  if (isTooLong && (exact || renju)) return `: a line must be exactly ${k} long`;
  return !isTooLong && caro ? ': it is blocked at both ends' : ' under these rules';
}

function goesRoundEdge({ cells }: Line): boolean {
  return cells
    .slice(1)
    .some((cell, before) => cell.some((place, axis) => Math.abs(place - cells[before][axis]) > 1));
}

/** What the library's own message leaves unsaid. Of the runs it names one of each kind, and the board shows them all. */
function remarksOn({ position: { rules }, inspection, game, idleRuns = [], lineCounts }: Findings): string[] {
  const { shape, k, misere } = rules;
  const kinds = new Map(idleRuns.map((run) => [run.cells.length > k, run]));
  const remarks = Array.from(kinds, ([isTooLong, { player, cells }]) => {
    const [from, to] = [cells[0], cells[cells.length - 1]].map((cell) => pointName(cell, shape));
    return `${player}'s run of ${cells.length} from ${from} to ${to} does not ${misere ? 'lose' : 'win'}${whyIdle(rules, isTooLong)}.`;
  });
  const bent = [...((inspection ?? game)?.lines ?? []), ...idleRuns].find(goesRoundEdge);
  if (bent) remarks.push(`${bent.cells.map((cell) => pointName(cell, shape)).join(', ')} go round the edge.`);
  if (lineCounts && Number(lineCounts[0]) === 0)
    remarks.push(`No line of ${k} fits on this board, so nobody can win.`);
  return remarks;
}

function messageOf({ inspection, game }: Findings): string {
  if (inspection) return sentence(inspection.message);
  if (!game) return 'This board needs a longer search than the page allows.';
  const advice = game.moves.length === 0 ? ' “To move” in the rules says who begins.' : '';
  return `Play starts from a board that was set up, which no game has to reach.${advice}`;
}

/** For rules that are no known game's, the games of the same shape. */
function offersFor({ position: { rules }, setUp }: Findings): Offer[] {
  const games = gameName(rules) ? [] : Object.keys(GAMES).filter((name) => isSameShape(GAMES[name], rules));
  const offers = games.map((name): Offer => [`Judge as ${name}`, { type: 'choose game', name }]);
  return setUp ? [['Play from here', { type: 'play from here' }], ...offers] : offers;
}

export function verdictOf(findings: Findings, damage: string | undefined): HTMLElement[] {
  const { inspection, game, position } = findings;
  const name = inspection?.verdict ?? game?.verdict ?? 'undecided';
  const [title, code, rules, message] = damage
    ? ['Damaged link', '', 'Nothing was judged. Mend the address, or start on the empty board.', damage]
    : [
        headline(findings),
        name,
        describeRules(position.rules),
        [messageOf(findings), ...remarksOn(findings)].join(' '),
      ];
  const offers = offersFor(findings);
  return [
    create(
      'div',
      { class: 'toolbar' },
      create('h2', { id: 'verdict-title' }, title),
      create('code', { id: 'verdict-name' }, code),
    ),
    create('p', { id: 'verdict-rules', class: 'note' }, rules),
    create('p', { id: 'verdict-message' }, message),
    ...(offers.length > 0 ? [create('div', { class: 'note' }, paragraph({ text: '', offers }))] : []),
  ];
}

function largeCount(count: bigint): string {
  return count
    .toLocaleString('en', count < 10n ** 15n ? {} : { notation: 'scientific' })
    .replace('E', ' × 10^');
}

function factsOf({ position, orders, lineCounts, threats }: Findings): HTMLElement {
  function cellList(cells: Cell[] = []): string {
    const more = cells.length - MOST_CELLS_LISTED;
    const names = cells.slice(0, MOST_CELLS_LISTED).map((cell) => pointName(cell, position.board.shape));
    return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
  }
  const rows: [string, string | undefined][] = [
    ['Move orders', orders === null ? 'too many to count here' : orders ? largeCount(orders) : undefined],
    ['Lines on this board', lineCounts && `${lineCounts[0]}, or ${lineCounts[1]} up to symmetry`],
    ['★ Wins this turn', cellList(threats?.wins)],
    ['! Must block', cellList(threats?.blocks)],
    ['◆ Forks', cellList(threats?.forks)],
    ["Opponent's forks", cellList(threats?.opponentForks)],
  ];
  return create(
    'dl',
    {},
    ...rows.flatMap(([name, value]) => (value ? [create('dt', {}, name), create('dd', {}, value)] : [])),
  );
}

function repairButton({ rules }: Position, { board, changes }: Repair): HTMLElement {
  const position = { board, rules, order: [] };
  const nameOf = ({ cell, from, to }: Change): string =>
    `${to ? (from ? `${from} → ${to}` : `Add ${to}`) : `Remove ${from}`} ${pointName(cell, board.shape)}`;
  const marks = changes.map(({ cell }) => ({ cell }));
  const picture = sizeOf(board.shape) > MOST_CELLS_IN_A_THUMBNAIL ? '' : thumbnail(position, marks);
  return button(
    { type: 'edit', link: toHash(position) },
    {},
    picture,
    create('span', {}, changes.map(nameOf).join('\n')),
  );
}

export function detailsOf(findings: Findings): HTMLElement[] {
  const { position, inspection, repairs } = findings;
  if (inspection?.reachable !== false) return [factsOf(findings)];
  const none = repairs
    ? 'There is none within three changes.'
    : 'Finding them takes longer than the page allows.';
  const choices = repairs?.map((repair) => repairButton(position, repair)) ?? [];
  return [
    create('h2', {}, 'Nearest legal boards'),
    choices.length > 0
      ? create('div', { class: 'repairs' }, ...choices)
      : create('p', { class: 'note' }, none),
  ];
}
