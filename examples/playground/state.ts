// The page's one state, the actions that change it, and what follows from it.
import type { Cell, GameState, Action as OpeningAction, Player } from 'kinarow';
import type { Analysis, Review } from 'kinarow/solve';
import { examine, type Findings } from './model/findings.js';
import { fromHash, withSettings } from './model/link.js';
import type { Reading, Readings } from './model/paste.js';
import type { RuleName } from './model/rules.js';
import type { Times } from './race-worker.js';

/** What a click on the board does. */
export type Tool = 'turn' | Player | 'erase';

export type Offer = [label: string, action: Action];

export interface Message {
  text: string;
  isBad?: boolean;
  offers?: Offer[];
}

/** Where a message can stand. */
export type Place = 'board' | 'rules' | 'text' | 'advice' | 'graph' | 'race';

/** A position in the history of Undo. */
export interface Step {
  /** It may be a damaged one. The page opens with an empty one, which stands for a sample. */
  link: string;
  /** It was pasted or opened, so its game is reviewed even if it is not over. */
  isImported?: boolean;
  /** The text that it was read from. */
  text?: string;
}

export interface State {
  steps: Step[];
  at: number;
  /** Why the step's link cannot be read. */
  damage?: string;
  /** Of the step. */
  latest: Findings;
  /** Of the step, or during a replay of an earlier board. This is what is analysed. */
  studied: Findings;
  /** Of that board, or of one further down its best line. */
  shown: Findings;

  /** The moves shown, during a replay. */
  ply?: number;
  isReplaying?: boolean;
  tool: Tool;
  /** The fifth stones chosen so far, while the visitor makes an offer. */
  offer?: Cell[];

  /** Under an opening rule, the colour that it had before any swap. */
  computer?: Player;
  level: number;
  /** Whether the computer may move, and if so, whether Undo takes that back with the step or by itself. */
  reply?: 'in this step' | 'as a new step';

  isAnalysisOn?: boolean;
  analysis?: { result: Analysis; isFinal: boolean };
  /** The best line as it was when the visitor stepped into it. It keeps still, though the search goes on. */
  line?: { moves: Cell[]; depth: number };
  hint?: { cell?: Cell | null };
  review?: { result: Review; isFinal: boolean };

  /** Typing that is not in force. */
  fields: Partial<Record<RuleName, { text: string; error?: string }>>;
  draft?: { text: string; isMeant: boolean };
  notes: Partial<Record<Place, Message>>;
  race?: { heats: Times[]; isRunning: boolean };
}

/** Plain data, so that a button can hold one. */
export type Action =
  | { type: 'open'; link: string; isNewVisit?: boolean }
  | { type: 'travel'; to: number }
  | { type: 'edit'; link: string; replacesStep?: boolean }
  | { type: 'new game' }
  | { type: 'choose game'; name: string }
  | { type: 'play from here' }
  | { type: 'pick'; cell: Cell }
  | { type: 'mark'; cell: Cell; player: Player | null }
  | { type: 'act'; action: OpeningAction }
  | { type: 'let it move' }
  | { type: 'reply'; cell: Cell | null }
  | { type: 'choose side'; computer?: Player }
  | { type: 'type rule'; name: RuleName; text: string }
  | { type: 'set rule'; name: RuleName; text: string }
  | { type: 'type text'; text?: string; isMeant?: boolean }
  | { type: 'read text'; readings: Readings }
  | { type: 'use reading'; reading: Reading; other?: Reading }
  | { type: 'show ply'; ply: number; isReplaying?: boolean }
  | { type: 'follow line'; depth: number }
  | { type: 'play line' }
  | { type: 'say'; place: Place; message: Message }
  | {
      type: 'set';
      change: Partial<
        Pick<State, 'tool' | 'offer' | 'level' | 'isAnalysisOn' | 'analysis' | 'hint' | 'review' | 'race'>
      >;
    };

export const DEFAULT_LEVEL = 3;

export function initialState(): State {
  const sample = examine(fromHash(''));
  const boards = { latest: sample, studied: sample, shown: sample };
  return { steps: [], at: -1, ...boards, tool: 'turn', level: DEFAULT_LEVEL, fields: {}, notes: {} };
}

/** Whether this is the board that the page opens with, which the visitor never chose. */
export function isSample({ steps, at }: State): boolean {
  return steps[at].link === '';
}

/** Turns the colour that a player began with into the one that they have after any swap, and back. */
export function swapped({ latest }: State, player: Player | undefined): Player | undefined {
  return player && latest.position.opening?.black === 'B' ? (player === 'X' ? 'O' : 'X') : player;
}

export function isComputersTurn(state: State): boolean {
  const { position, game } = state.studied;
  if (!state.computer) return false;
  const actor = position.opening?.actor;
  return actor
    ? (actor === 'A') === (state.computer === 'X')
    : game?.toMove === swapped(state, state.computer);
}

export function isThinking(state: State): boolean {
  return state.reply !== undefined && isComputersTurn(state);
}

/** The game to analyse and give hints in. Under an opening rule, the best move for a colour is no advice. */
export function advisedGame(state: State): GameState | undefined {
  const { position, game } = state.studied;
  const isBusy = state.damage || position.opening?.actor || isThinking(state);
  return game?.toMove && !isBusy ? game : undefined;
}

export function reviewedGame({
  latest: { game, position },
  steps,
  at,
  isAnalysisOn,
}: State): GameState | undefined {
  const isWanted = !game?.toMove || steps[at].isImported || isAnalysisOn;
  return game && game.moves.length > 0 && isWanted && !position.opening?.actor ? game : undefined;
}

export function bestLine({ line, analysis }: State): Cell[] {
  return line?.moves ?? analysis?.result.moves[0]?.variation ?? [];
}

/** With Analysis on, the hint is its best move, so that the two cannot disagree. */
export function hintedCell({ hint, isAnalysisOn, analysis }: State): Cell | null | undefined {
  return hint && isAnalysisOn ? analysis && (analysis.result.moves[0]?.cell ?? null) : hint?.cell;
}

export function addressOf({ steps, at, damage, computer, level, isAnalysisOn, ply }: State): string {
  const { link } = steps[at];
  const statesLevel = computer || level !== DEFAULT_LEVEL;
  return damage
    ? link
    : withSettings(link, { computer, level: statesLevel ? level : undefined, analysis: isAnalysisOn, ply });
}
