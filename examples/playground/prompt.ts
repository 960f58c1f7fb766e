// What the page says above the board while nothing has gone wrong: whose turn it is, and what a click does.
import type { Analysis } from './analysis.js';
import { chosenMark } from './board-view.js';
import { cellName, playerAt } from './cells.js';
import type { Message, Offer } from './note.js';
import { hasOpponent, isComputer, isThinking } from './opponent.js';
import { isRewound } from './replay-bar.js';

const KEYS = 'The arrow keys, X, O and Delete work too.';

export function promptFor({ position, history }: Analysis, restart: Offer, resume: Offer): Message {
  const { board, rules, order } = position;
  const game = history?.game;
  if (!game) return { text: 'Nobody can move. Edit the board with X, O and Erase.', offers: [restart] };
  if (isThinking()) return { text: 'The computer is thinking…' };
  if (isComputer(game.toMove)) return { text: `It is the computer's turn.`, offers: [resume] };
  const mark = chosenMark();
  if (mark === 0) return { text: 'Click a mark to erase it.' };
  if (mark) return { text: `Click to place or remove an ${mark === 1 ? 'X' : 'O'}, whatever the rules say.` };
  if (isRewound()) return { text: 'This is an earlier board. Click to play on from here.' };
  if (!game.toMove) {
    const result = !game.winner
      ? 'It is a draw.'
      : isComputer(game.winner)
        ? 'The computer wins.'
        : 'You win.';
    return { text: hasOpponent() ? result : 'The game is over.', offers: [restart] };
  }
  const click = `Click ${rules.gravity ? 'a column to drop' : 'a cell to play'} an ${game.toMove}.`;
  const turn = order.slice(order.findLastIndex((cell) => !isComputer(playerAt(board, cell))) + 1);
  const names = turn.map((cell) => cellName(board.shape, cell)).join(' and ');
  return { text: names ? `${playerAt(board, turn[0])} played ${names}. ${click}` : `${click} ${KEYS}` };
}
