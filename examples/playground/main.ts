// The loop from an action to the next state and the page, and which action each control sends.
import type { Player } from 'kinarow';
import type { KinarowBoard } from 'kinarow/board';
import { formatGame } from 'kinarow/formats';
import { addressBar } from './address.js';
import { jobRunner } from './jobs.js';
import { cellAt } from './model/cells.js';
import { movesOf } from './model/findings.js';
import { fromHash } from './model/link.js';
import { type RuleName, readPlayer } from './model/rules.js';
import { explain } from './model/words.js';
import { type Action, initialState, type Tool } from './state.js';
import { update } from './update.js';
import { byId, ignoreStrayClicks, thumbnail } from './view/dom.js';
import { render } from './view/render.js';

const EDIT_KEYS: Record<string, Player | null> = { x: 'X', o: 'O', delete: null, backspace: null };

let state = initialState();
const alignAddress = addressBar(dispatch);
const runJobs = jobRunner(dispatch);

function dispatch(action: Action): void {
  state = update(state, action);
  render(state);
  alignAddress(state);
  runJobs(state);
}

function on(
  id: string,
  type: string,
  actionOf: (control: HTMLInputElement, event: Event) => Action | false,
): void {
  byId(id).addEventListener(type, (event) => {
    const action = actionOf(event.target as HTMLInputElement, event);
    if (action) dispatch(action);
  });
}

/** Typing in a field of the rules comes into force on Enter, or when the field is left. */
function submitted({ name, value }: HTMLInputElement): Action | false {
  return (
    state.fields[name as RuleName] !== undefined && { type: 'set rule', name: name as RuleName, text: value }
  );
}

on('game', 'change', ({ value }) => ({ type: 'choose game', name: value }));
on('computer', 'change', ({ value }) => ({ type: 'choose side', computer: readPlayer(value) }));
on('level', 'input', ({ valueAsNumber }) => ({ type: 'set', change: { level: valueAsNumber } }));
on('values', 'change', ({ checked }) => ({ type: 'set', change: { isAnalysisOn: checked } }));
on('tool', 'change', ({ value }) => ({ type: 'set', change: { tool: value as Tool } }));
on('ply', 'input', ({ valueAsNumber }) => ({ type: 'show ply', ply: valueAsNumber }));
on('rules', 'input', ({ type, name, value, checked }) => ({
  type: type === 'text' ? 'type rule' : 'set rule',
  name: name as RuleName,
  text: type === 'checkbox' && !checked ? '' : value,
}));
on('rules', 'focusout', submitted);
on('rules', 'keydown', (field, event) => (event as KeyboardEvent).key === 'Enter' && submitted(field));

// Each button holds its action. One that holds none is disabled, but keeps the focus.
addEventListener('click', ({ target }) => {
  const action = (target as Element).closest<HTMLElement>('[data-action]')?.dataset.action;
  if (action) dispatch(JSON.parse(action));
});

addEventListener('keydown', (event) => {
  const distance = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
  const { id, name } = event.target as HTMLInputElement;
  // Typing that is not yet in force is the browser's to undo.
  const isTyping = id === 'text' ? state.draft : state.fields[name as RuleName];
  if (!distance || !(event.ctrlKey || event.metaKey) || event.altKey || isTyping) return;
  event.preventDefault();
  dispatch({ type: 'travel', to: state.at + distance });
});

const board = byId<KinarowBoard>('board');
board.addEventListener('pick', (event) => {
  event.preventDefault();
  dispatch({ type: 'pick', cell: event.detail.cell });
});
board.addEventListener('keydown', (event) => {
  const player = EDIT_KEYS[event.key.toLowerCase()];
  if (player === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
  const cells: EventTarget[] = [...(board.shadowRoot?.querySelectorAll('[role=gridcell]') ?? [])];
  dispatch({
    type: 'mark',
    cell: cellAt(state.shown.position.board.shape, cells.indexOf(event.composedPath()[0])),
    player,
  });
});

byId('graph').addEventListener('click', ({ target, clientX }) => {
  const { left, width } = byId('graph').getBoundingClientRect();
  const ply = Math.round(((clientX - left) / width) * movesOf(state.latest).length);
  if (!(target instanceof HTMLButtonElement)) dispatch({ type: 'show ply', ply });
});

const box = byId<HTMLTextAreaElement>('text');
box.addEventListener('beforeinput', ({ inputType }) => {
  const kept = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
  const isWholePaste = inputType === 'insertFromPaste' && kept.trim() === '';
  box.oninput = () => dispatch({ type: 'type text', text: box.value, isMeant: isWholePaste });
});
box.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) byId('use-text').click();
});

byId('save').addEventListener('click', () => {
  const { game } = state.latest;
  try {
    if (!game) return;
    const href = `data:application/x-go-sgf,${encodeURIComponent(formatGame(game, { format: 'sgf' }))}`;
    Object.assign(document.createElement('a'), { href, download: 'game.sgf' }).click();
  } catch (error) {
    dispatch({ type: 'say', place: 'text', message: { text: explain(error), isBad: true } });
  }
});

byId('to-board').addEventListener('click', () => byId('table').scrollIntoView());

for (const link of document.querySelectorAll<HTMLAnchorElement>('.gallery a')) {
  link.prepend(thumbnail(fromHash(link.hash)));
  link.addEventListener('click', () => scrollTo({ top: 0 }));
}
ignoreStrayClicks();
dispatch({ type: 'open', link: location.hash });
