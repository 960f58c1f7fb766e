// What each control does.
import type { Cell, Rules } from 'kinarow';
import { onAdvice } from './advice.js';
import { chosenMark, type Edit, onEdit } from './board-view.js';
import { markAt, markCount } from './cells.js';
import { byId, holdsDraft } from './dom.js';
import { ignoreStrayClicks } from './double-click.js';
import { showGallery } from './gallery.js';
import type { Message } from './note.js';
import { isComputer, onOpponent } from './opponent.js';
import { afterMove } from './play.js';
import { newGame, type PageRules, type Position, withMark, withRules } from './position.js';
import { offerRace } from './race.js';
import { onReplay } from './replay-bar.js';
import { onGame, onRules, rulesNote } from './rules-form.js';
import {
  boardNote,
  commit,
  drawBoard,
  isSample,
  RESTART,
  reply,
  shown,
  showPosition,
  start,
  step,
  timeline,
} from './screen.js';
import { onText } from './text-box.js';
import { explain } from './words.js';

/** Takes the marks to other rules. The message is about those that were lost, if any were. */
function carry(from: Position, rules: Rules): Message | undefined {
  commit(withRules(from, rules));
  const marks = markCount(from.board);
  const lost = marks - markCount(step.position.board);
  if (lost > 0)
    return { text: `${lost} of the ${marks} marks did not fit. Undo brings them back.`, isBad: true };
}

function changeRules(rules: Rules): void {
  const loss = carry(isSample() ? newGame(step.position.rules) : step.position, rules);
  if (loss) rulesNote.say(loss, 'marks');
  if (step.inspection?.reachable === false)
    rulesNote.say({ text: 'No game under these rules reaches the board.', offers: [RESTART] }, 'verdict');
}

/** Marks stay only where the board does, as from Gomoku to Renju. */
function chooseGame(rules: PageRules): void {
  const { position } = step;
  const keepMarks = (): void => {
    const message = carry(position, rules) ?? { text: 'Your marks are kept, and judged by these rules.' };
    boardNote.say({ ...message, offers: [RESTART] });
  };
  if (isSample() || markCount(position.board) === 0) start(rules);
  else if (`${rules.shape}` === `${position.rules.shape}`) keepMarks();
  else {
    start(rules);
    boardNote.say({ text: 'This is a new game.', offers: [['Bring my marks over', keepMarks]] });
  }
}

function edit(cell: Cell, key: Edit): void {
  const { position, history } = shown;
  const mark = chosenMark();
  if (key !== 'tool') commit(withMark(position, cell, key));
  else if (mark !== undefined)
    commit(withMark(position, cell, markAt(position.board, cell) === mark ? 0 : mark));
  // The prompt under any message says whose turn it is.
  else if (isComputer(history?.game.toMove)) boardNote.clear();
  else {
    commit(afterMove(position, history, cell));
    reply();
  }
}

function showAfresh(): void {
  boardNote.clear();
  showPosition();
}

onEdit((cell, key) => {
  try {
    edit(cell, key);
  } catch (error) {
    boardNote.say({ text: explain(error), isBad: true, offers: shown.history?.game.toMove ? [] : [RESTART] });
  }
});
onGame(chooseGame);
onRules(() => step.position.rules, changeRules);
onOpponent(() => {
  if (isSample()) return start();
  showAfresh();
  reply(commit);
});
onText(commit);
onReplay(showAfresh);
onAdvice(drawBoard);
byId('tool').addEventListener('change', () => {
  boardNote.clear();
  drawBoard();
});
byId('clear').addEventListener('click', () => start());
byId('undo').addEventListener('click', () => timeline.go(-1));
byId('redo').addEventListener('click', () => timeline.go(1));
addEventListener('keydown', (event) => {
  const distance = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
  // Typing that is not yet in force is the browser's to undo.
  if (!distance || !(event.ctrlKey || event.metaKey) || event.altKey || holdsDraft(event.target)) return;
  event.preventDefault();
  timeline.go(distance);
});

timeline.begin();
ignoreStrayClicks();
showGallery();
offerRace();
