// Ties the parts of the page together. Every edit becomes a step of the timeline, and only a step is ever drawn.
import type { Board, Cell, Rules } from 'kinarow';
import { type Analysis, analyse } from './analysis.js';
import { type Edit, onEdit, showBoard } from './board-view.js';
import { markAt, markCount } from './cells.js';
import { highlightsOf, showDetails } from './details-view.js';
import { byId, holdsDraft, tell } from './dom.js';
import { showGallery } from './gallery.js';
import { fromHash, toHash } from './link.js';
import { afterMove, positionIn, rewound } from './play.js';
import { emptyBoard, type Position, positionOf, withMark, withRules } from './position.js';
import { offerRace } from './race.js';
import { isRewound, onReplay, resetReplay, shownPly } from './replay-bar.js';
import { onRules, showRules } from './rules-form.js';
import { onText, showText } from './text-box.js';
import { type Step, Timeline } from './timeline.js';
import { showDamage, showVerdict } from './verdict-view.js';
import { explain } from './words.js';

const [undoButton, redoButton] = ['undo', 'redo'].map(byId<HTMLButtonElement>);
const note = byId('board-note');
const timeline = new Timeline(showStep);

let position: Position;
let analysis: Analysis;
let damage: string | undefined;

function showStep({ hash, order }: Step): void {
  try {
    [position, damage] = [{ ...fromHash(hash), order }, undefined];
  } catch (error) {
    [position, damage] = [positionOf(emptyBoard([3, 3]), {}), explain(error)];
  }
  analysis = analyse(position);
  if (damage) showDamage(damage);
  else showVerdict(analysis, position.rules, andKeepFocus(useRules));
  showDetails(damage ? {} : analysis, andKeepFocus(useBoard));
  showRules(position.rules);
  showText(position);
  resetReplay(analysis.game?.moves.length ?? 0);
  drawBoard();
  [undoButton.disabled, redoButton.disabled] = [!timeline.canUndo, !timeline.canRedo];
}

/** For a button that its own click removes. */
function andKeepFocus<Value>(action: (value: Value) => void): (value: Value) => void {
  return (value) => {
    action(value);
    byId('verdict').focus({ preventScroll: true });
  };
}

/** What is on the screen, which during a replay is an earlier board. */
function onScreen(): Pick<Analysis, 'game'> & { shown: Position } {
  if (!analysis.game || !isRewound()) return { game: analysis.game, shown: position };
  const game = rewound(analysis.game, shownPly());
  return { game, shown: positionIn(game, position.rules) };
}

function drawBoard(): void {
  const { board, order } = onScreen().shown;
  showBoard(board, isRewound() ? [['latest', order.slice(-1)]] : highlightsOf(analysis));
  const hint = position.rules.gravity
    ? 'Click a column to drop a disc.'
    : 'Click to play, or to remove a mark.';
  tell(
    note,
    isRewound()
      ? 'An earlier board. Click to play on from here.'
      : `${hint} The arrow keys, X, O and Delete work too.`,
  );
}

function commit(next: Position): void {
  const hash = toHash(next);
  const isNewOrder = next.order.length > 0 && `${next.order}` !== `${position.order}`;
  if (damage || isNewOrder || hash !== toHash(position)) timeline.add({ hash, order: next.order });
  else timeline.go(0);
}

function useBoard(board: Board): void {
  commit({ ...position, board, order: [] });
}

function useRules(rules: Rules): void {
  const marks = markCount(position.board);
  commit(withRules(position, rules));
  const lost = marks - markCount(position.board);
  if (lost > 0)
    tell(note, `${lost} of the ${marks} marks did not fit. Undo brings back the whole board.`, true);
}

function edited(cell: Cell, edit: Edit): Position {
  const { game, shown } = onScreen();
  const { value: tool } = byId('tool').querySelector(':checked') as HTMLInputElement;
  const mark = markAt(shown.board, cell);
  if (edit !== 'tool') return withMark(shown, cell, edit);
  if (tool !== 'turn') return withMark(shown, cell, mark === Number(tool) ? 0 : Number(tool));
  return mark === 0 || shown.rules.gravity ? afterMove(game, shown.rules, cell) : withMark(shown, cell, 0);
}

onEdit((cell, edit) => {
  try {
    commit(edited(cell, edit));
  } catch (error) {
    tell(note, explain(error), true);
  }
});
onRules(() => position.rules, useRules);
onText(() => position.rules, commit);
onReplay(drawBoard);
byId('clear').addEventListener('click', () => useBoard(emptyBoard(position.board.shape)));
undoButton.addEventListener('click', () => timeline.go(-1));
redoButton.addEventListener('click', () => timeline.go(1));
addEventListener('keydown', (event) => {
  const distance = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
  // Typing that is not yet in force is the browser's to undo.
  if (!distance || !(event.ctrlKey || event.metaKey) || event.altKey || holdsDraft(event.target)) return;
  event.preventDefault();
  timeline.go(distance);
});

timeline.begin();
showGallery();
offerRace();
