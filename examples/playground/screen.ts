// What is on the screen. Every edit becomes a step of the timeline, and only a step is ever drawn.
import type { Board, Cell, Rules } from 'kinarow';
import { adviceHighlights, adviseOn } from './advice.js';
import { type Analysis, analyse } from './analysis.js';
import { showBoard } from './board-view.js';
import { highlightsOf, showDetails } from './details-view.js';
import { byId } from './dom.js';
import { fromHash, toHash } from './link.js';
import { Note, type Offer } from './note.js';
import { hasOpponent, isComputer, stopThinking, think } from './opponent.js';
import { afterMove, rewound } from './play.js';
import { newGame, type Position, withRules } from './position.js';
import { promptFor } from './prompt.js';
import { isRewound, resetReplay, shownPly } from './replay-bar.js';
import { rulesNote, showRules } from './rules-form.js';
import { showText } from './text-box.js';
import { Timeline } from './timeline.js';
import { showDamage, showVerdict } from './verdict-view.js';
import { explain, gamesToTry } from './words.js';

export const boardNote = new Note('board-note');
export const timeline = new Timeline(showStep);
export const RESTART: Offer = ['Start a new game', () => start()];
const RESUME: Offer = ['Let it move', () => reply(commit)];

export let step: Analysis;
/** The step, or during a replay an earlier board. */
export let shown: Analysis;
let damage: string | undefined;

/** Whether this is the board that the page opens with, which the visitor never chose. */
export function isSample(): boolean {
  return timeline.current === '';
}

function showStep(hash: string, isReply: boolean): void {
  try {
    [step, damage] = [analyse(fromHash(hash)), undefined];
  } catch (error) {
    [step, damage] = [analyse(newGame({ shape: [3, 3] })), explain(error)];
  }
  if (!isReply) boardNote.clear();
  rulesNote.clear('verdict');
  rulesNote.clearRead();
  showRules(step.position.rules, isSample());
  resetReplay(step.history);
  byId<HTMLButtonElement>('undo').disabled = !timeline.canUndo;
  byId<HTMLButtonElement>('redo').disabled = !timeline.canRedo;
  showPosition();
}

/** Drops whatever was being worked out for the board before. */
export function showPosition(): void {
  const { position, history } = step;
  shown =
    history && isRewound()
      ? analyse(rewound(position, history.moves, shownPly()), { countOrders: false })
      : step;
  // Threats would give the game away.
  if (hasOpponent()) shown = { ...shown, threats: undefined };
  const game = shown.history?.game;
  const offers = gamesToTry(position.rules).map(
    ([name, rules]): Offer => [name, () => commit(withRules(position, rules))],
  );
  stopThinking();
  adviseOn(isComputer(game?.toMove) ? undefined : game);
  if (damage) showDamage(damage);
  else showVerdict(shown, offers);
  showDetails(damage ? { position } : shown, useRepair);
  showText(shown.position, isSample());
  drawBoard();
}

export function drawBoard(): void {
  const { board, order } = shown.position;
  showBoard(board, [['latest', order.slice(-1)], ...highlightsOf(shown), ...adviceHighlights()]);
  boardNote.rest(promptFor(shown, RESTART, RESUME));
}

export function commit(next: Position): void {
  const hash = toHash(next);
  if (damage || hash !== toHash(step.position)) timeline.add(hash);
  else timeline.go(0);
}

/**
 * Has the computer move, if it is its turn. Play calls for this, and never Undo, an edit or a link.
 * By default the reply joins the step that it answers.
 */
export function reply(record = (next: Position): void => timeline.amend(toHash(next))): void {
  const { position, history } = shown;
  if (!history || !isComputer(history.game.toMove)) return;
  const play = (cell: Cell): void => {
    record(afterMove(position, history, cell));
    reply();
  };
  think(history.game, play, (text) => {
    boardNote.say({ text, isBad: true, offers: [RESTART] });
    drawBoard();
  });
  drawBoard();
}

export function start(rules: Rules = step.position.rules): void {
  commit(newGame(rules));
  reply();
}

function useRepair(board: Board): void {
  commit({ ...step.position, board, order: [] });
  byId('verdict').focus({ preventScroll: true });
}
