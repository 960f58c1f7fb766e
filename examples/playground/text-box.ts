// The board as text. Half-typed text is often some other board, so it waits for Use, whatever else changes.
import { formatBoard } from 'kinarow';
import { byId, holdsDraft, setText } from './dom.js';
import { type Message, Note, type Offer } from './note.js';
import type { Position } from './position.js';
import type { Reading } from './read-moves.js';
import { readText } from './read-text.js';

const box = byId<HTMLTextAreaElement>('text');
const note = new Note('text-note');

let shown: Position;
let isSample: boolean;
let usePosition: (position: Position) => void;
/** Reading is asynchronous, and only the latest may have an effect. */
let latest = 0;

function report(message?: Message): void {
  if (message) note.say(message);
  else note.clear();
  box.ariaInvalid = `${message?.isBad ?? false}`;
}

function showBoardText(): void {
  latest++;
  setText(box, formatBoard(shown.board));
  report();
}

function use({ position, summary, remarks }: Reading, other?: Reading): void {
  const { value, selectionStart, selectionEnd } = box;
  setText(box, value);
  usePosition(position);
  setText(box, value);
  box.setSelectionRange(selectionStart, selectionEnd);
  report({ text: [`Read as ${summary}.`, ...remarks].join(' '), offers: offerOf(other) });
}

function offerOf(other: Reading | undefined): Offer[] {
  return other ? [[`Read as ${other.summary}`, () => use(other)]] : [];
}

async function read(isMeant: boolean): Promise<void> {
  const ticket = ++latest;
  const { reading, refusal = '', other } = await readText(box.value, shown.rules);
  if (ticket !== latest) return;
  // Nobody chose the sample's rules.
  const [best, spare] = !reading && isSample ? [other] : [reading, other];
  const offers: Offer[] = [...offerOf(spare), ['Discard', showBoardText]];
  if (!best) report({ text: refusal, isBad: true, offers });
  else if (isMeant) use(best, spare);
  else report({ text: `This reads as ${best.summary}. Press Use or Ctrl+Enter to show it.`, offers });
}

export function showText(position: Position, isUntouched: boolean): void {
  [shown, isSample] = [position, isUntouched];
  if (holdsDraft(box) && box.value.trim()) read(false);
  else showBoardText();
}

export function onText(action: (position: Position) => void): void {
  usePosition = action;
  let isWholePaste = false;
  box.addEventListener('beforeinput', ({ inputType }) => {
    const kept = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
    isWholePaste = inputType === 'insertFromPaste' && kept.trim() === '';
  });
  box.addEventListener('input', () => read(isWholePaste));
  box.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) read(true);
  });
  byId('use-text').addEventListener('click', () => read(true));
}
