// The signs on the board, and the words above it: whose turn it is, and what a click does.
import type { Cell, Opening } from 'kinarow';
import { type BoardMark, playerName, pointName } from 'kinarow/board';
import { playerAt } from '../model/cells.js';
import {
  hintedCell,
  isComputersTurn,
  isThinking,
  type Message,
  type Offer,
  type State,
  swapped,
} from '../state.js';
import { comingBlunder } from './graph.js';
import { valueMarks } from './values.js';

/** Where a stone may go on more cells than these, they are not marked. */
const MOST_PLACES_MARKED = 81;
const RESTART: Offer = ['Start a new game', { type: 'new game' }];

function marking(cells: Cell[] | undefined, sign: Omit<BoardMark, 'cell'>): BoardMark[] {
  return cells?.map((cell) => ({ ...sign, cell })) ?? [];
}

function openingMarks({ offer }: State, { next }: Opening): BoardMark[] {
  const places = !offer && next.place && next.place.length <= MOST_PLACES_MARKED ? next.place : [];
  const offered = (offer ?? next.keep ?? []).map((cell, index) => ({
    cell,
    tone: 'X',
    label: index + 1,
    description: 'on offer',
  }));
  return [...marking(places, { tone: 'place', description: 'allowed' }), ...offered];
}

/** They are about the board at the start of the best line. */
function adviceMarks(state: State): BoardMark[] {
  const hint = hintedCell(state);
  const blunder = comingBlunder(state);
  return [
    ...(state.analysis ? valueMarks(state.analysis.result) : []),
    ...marking(hint && !state.isAnalysisOn ? [hint] : [], { tone: 'good', description: 'the hint' }),
    ...marking(blunder && [blunder.best], { tone: 'good', label: '✓', description: 'the better move' }),
    ...marking(blunder && [blunder.cell], { tone: 'bad', label: '?', description: 'the blunder' }),
  ];
}

/** Of the signs for one cell, the last is shown. */
export function marksOf(state: State): BoardMark[] {
  const { position, inspection, idleRuns, threats } = state.shown;
  if (position.opening?.actor)
    return state.ply === undefined && !isComputersTurn(state) ? openingMarks(state, position.opening) : [];
  // Threats would give away a game against the computer.
  const { forks, blocks, wins } = (!state.computer && threats) || {};
  const marks = [
    ...marking(forks, { tone: 'good', label: '◆', description: 'makes a fork' }),
    ...marking(blocks, { tone: 'warning', label: '!', description: 'must be blocked' }),
    ...marking(wins, { tone: 'good', label: '★', description: 'wins this turn' }),
    ...marking(
      idleRuns?.flatMap(({ cells }) => cells),
      { tone: 'warning', description: 'in a run that does not count' },
    ),
    ...marking(inspection?.culprits, { tone: 'bad', description: 'makes the board impossible' }),
    ...(state.line ? [] : adviceMarks(state)),
  ];
  return [...new Map(marks.map((mark) => [`${mark.cell}`, mark])).values()];
}

function openingPrompt({ computer, offer, latest }: State, { next, actor, black, game }: Opening): Message {
  const { rules } = latest.position;
  const who = `${computer ? 'Your turn' : `Player ${actor}`}, with ${playerName(actor === black ? 'X' : 'O', rules)}`;
  if (offer) {
    const text = `${who}: offer ${next.offer} fifth stones, no two of them mirror images. You have ${offer.length}.`;
    return { text, offers: [['Cancel', { type: 'set', change: { offer: undefined } }]] };
  }
  const colours = next.take ? (['X', 'O'] as const) : [];
  const offers = colours.map(
    (take): Offer => [`Take ${playerName(take, rules)}`, { type: 'act', action: { take } }],
  );
  if (next.offer) offers.push([`Offer ${next.offer} stones`, { type: 'set', change: { offer: [] } }]);
  const choices = [
    next.take && 'take a colour',
    next.place && `place stone ${game.moves.length + 1}, which is ${playerName(game.toMove ?? 'X', rules)}`,
    next.offer && 'make an offer',
    next.keep && 'click the fifth stone that stays',
  ];
  return { text: `${who}: ${choices.filter(Boolean).join(', or ')}.`, offers };
}

/** What the computer did since the visitor last moved. */
function lastReply(state: State): string {
  const { board, order, opening } = state.shown.position;
  const computer = swapped(state, state.computer);
  if (computer && opening && order.length === opening.game.moves.length)
    return `The computer has ${computer}. `;
  const turn = order.slice(order.findLastIndex((cell) => playerAt(board, cell) !== computer) + 1);
  return turn.length > 0
    ? `${computer} played ${turn.map((cell) => pointName(cell, board.shape)).join(' and ')}. `
    : '';
}

export function promptOf(state: State): Message {
  const { tool, line, ply } = state;
  const { position, game } = state.shown;
  if (line) {
    const offers: Offer[] = [
      ['Play these moves', { type: 'play line' }],
      ['Go back', { type: 'follow line', depth: 0 }],
    ];
    return { text: 'This is the best line, and has not been played.', offers };
  }
  if (isThinking(state)) return { text: 'The computer is thinking…' };
  if (tool === 'erase') return { text: 'Click a mark to erase it, or press Delete.' };
  if (tool !== 'turn')
    return {
      text: `Click to place or remove an ${tool}. For a handicap or a puzzle, then press “Play from here”.`,
    };
  if (!game) return { text: 'Nobody can move. Edit with X, O and Erase.', offers: [RESTART] };
  if (position.opening?.actor && ply !== undefined)
    return { text: 'This is an earlier board of the opening.' };
  if (isComputersTurn(state))
    return { text: 'It is the computer’s turn.', offers: [['Let it move', { type: 'let it move' }]] };
  if (position.opening?.actor) return openingPrompt(state, position.opening);
  if (ply !== undefined) return { text: 'This is an earlier board. Click to play on from here.' };
  if (!game.toMove) return { text: 'The game is over.', offers: [RESTART] };
  const click = `Click ${position.rules.gravity ? 'a column to drop' : 'a cell to play'} an ${game.toMove}.`;
  const help = game.moves.length > 0 ? '' : ' For a handicap, first place marks with X or O below.';
  return { text: `${lastReply(state)}${click}${help}` };
}
