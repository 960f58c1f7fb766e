// The board as text. Half-typed text is often some other board, so it replaces this one only when that is meant.
import { formatBoard } from 'kinarow';
import { byId, setText, tell } from './dom.js';
import type { PageRules, Position } from './position.js';
import { readText } from './read-text.js';
import { explain } from './words.js';

const box = byId<HTMLTextAreaElement>('text');
const note = byId('text-note');
const HINT = note.textContent;

/** Reading is asynchronous, and only the latest may have an effect. */
let latest = 0;

function report(message: string, isBad = false): void {
  tell(note, message || HINT, isBad);
  box.ariaInvalid = `${isBad}`;
}

export function showText({ board }: Position): void {
  latest++;
  setText(box, formatBoard(board));
  report('');
}

export function onText(rulesInForce: () => PageRules, use: (position: Position) => void): void {
  async function read(isMeant: boolean): Promise<void> {
    const [ticket, text, rules] = [++latest, box.value, rulesInForce()];
    try {
      const { position, remarks } = await readText(text, rules);
      if (ticket !== latest) return;
      const { shape } = position.board;
      const isSmallEdit = `${shape}` === `${rules.shape}` && position.order.length + remarks.length === 0;
      if (isMeant || isSmallEdit) {
        const { selectionStart, selectionEnd } = box;
        use(position);
        setText(box, text);
        box.setSelectionRange(selectionStart, selectionEnd);
      } else remarks.unshift(`This reads as a ${shape.join('×')} board. Press Use or Ctrl+Enter to show it.`);
      report(remarks.join(' '));
    } catch (error) {
      if (ticket === latest) report(explain(error), true);
    }
  }
  box.addEventListener('input', (event) =>
    read(/^insertFrom(Paste|Drop)/.test((event as InputEvent).inputType)),
  );
  box.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) read(true);
  });
  byId('use-text').addEventListener('click', () => read(true));
}
