// Makes the page show a state.
import { formatBoard } from 'kinarow';
import { type KinarowBoard, pointName } from 'kinarow/board';
import { movesOf } from '../model/findings.js';
import { gameName, RULE_NAMES, ruleText } from '../model/rules.js';
import { NO_LEGAL_MOVE } from '../model/words.js';
import {
  advisedGame,
  bestLine,
  hintedCell,
  isSample,
  type Message,
  reviewedGame,
  type State,
  swapped,
} from '../state.js';
import { button, byId, create, doing, paragraph, patch, setAttributes } from './dom.js';
import { captionOf, curvesOf, markersOf } from './graph.js';
import { chartOf, HEATS } from './race.js';
import { marksOf, promptOf } from './table.js';
import { describeValue, summaryOf } from './values.js';
import { detailsOf, verdictOf, wrapName } from './verdict.js';

const HELP = {
  rules:
    'Shape is rows by columns. Marks a turn is for the first turn, then each later one: Connect6 has 1,2.',
  text: 'Type or paste a board or a game: rows of X and O, JSON, CSV, SGF or a list of moves.',
  advice: 'Turn on Analysis for the value of each move and the best line. Hint suggests one move.',
  race: 'WebAssembly, the TypeScript fallback and a textbook scan check the same boards, in a worker.',
};

/** Setting a value anew would move the caret. */
function setValue(control: HTMLElement, value: string): void {
  const field = control as HTMLInputElement;
  if (field.value !== value) field.value = value;
}

function note(id: string, ...messages: Message[]): void {
  patch(byId(id), ...messages.map(paragraph));
}

function renderTable(state: State): void {
  const { shown, latest, tool, at, steps, notes } = state;
  const { rules, opening } = latest.position;
  // The sample names no game, since a list reports no choice of the entry that it already shows.
  setValue(byId('game'), isSample(state) ? '' : (opening?.name ?? gameName(rules) ?? 'custom'));
  setValue(byId('computer'), swapped(state, state.computer) ?? '');
  setValue(byId('level'), `${state.level}`);
  patch(byId('level-label'), state.level.toFixed(1));
  for (const radio of byId('tool').querySelectorAll('input')) radio.checked = radio.value === tool;
  setAttributes(byId('clear'), doing({ type: 'new game' }));
  setAttributes(byId('undo'), doing(at > 0 && { type: 'travel', to: at - 1 }));
  setAttributes(byId('redo'), doing(at < steps.length - 1 && { type: 'travel', to: at + 1 }));

  // A message stands in for the prompt's words, but never hides its buttons.
  const prompt = promptOf(state);
  const offers = new Map([...(notes.board?.offers ?? []), ...(prompt.offers ?? [])]);
  note('board-note', { ...(notes.board ?? prompt), offers: [...offers] });

  const board = byId<KinarowBoard>('board');
  board.state = (tool === 'turn' && shown.game) || shown.position;
  board.marks = marksOf(state);
}

function renderReplay(state: State): void {
  const last = movesOf(state.latest).length;
  const { ply = last, isReplaying } = state;
  setAttributes(byId('ply'), { max: `${last}` });
  setValue(byId('ply'), `${ply}`);
  patch(byId('ply-label'), `${ply} / ${last}`);
  patch(byId('play'), isReplaying ? 'Pause' : ply < last ? 'Resume' : 'Replay');
  setAttributes(
    byId('play'),
    doing(last > 0 && { type: 'show ply', ply: ply < last ? ply : 0, isReplaying: !isReplaying }),
  );

  for (const [name, d] of Object.entries(curvesOf(state))) setAttributes(byId(`graph-${name}`), { d });
  patch(byId('markers'), ...markersOf(state));
  note('graph-note', state.notes.graph ?? captionOf(state));
  byId('graph-note').ariaBusy = `${!!reviewedGame(state) && !state.review?.isFinal && !state.notes.graph}`;
}

function hintWords(state: State): string {
  const cell = hintedCell(state);
  if (cell === undefined) return 'Looking for a move…';
  return cell
    ? `The computer would play ${pointName(cell, state.latest.position.board.shape)}.`
    : NO_LEGAL_MOVE;
}

function renderAdvice(state: State): void {
  const { isAnalysisOn = false, analysis, hint, line, notes, latest } = state;
  const canAdvise = advisedGame(state) !== undefined;
  const isDeepening = isAnalysisOn && canAdvise && !analysis?.isFinal && !notes.advice;
  byId<HTMLInputElement>('values').checked = isAnalysisOn;
  setAttributes(byId('hint'), doing(canAdvise && !line && { type: 'set', change: { hint: hint ?? {} } }));
  patch(byId('progress'), isDeepening ? 'Deepening…' : '');

  const waiting = canAdvise ? 'Analysing…' : 'There is no move to analyse now.';
  const text = analysis ? summaryOf(analysis.result) : isAnalysisOn ? waiting : HELP.advice;
  note('advice-note', ...(hint && canAdvise ? [{ text: hintWords(state) }] : []), notes.advice ?? { text });
  // A screen reader waits for the last word.
  byId('advice-note').ariaBusy = `${isDeepening}`;

  const best = analysis?.result.moves[0];
  const words = `Evaluation: ${best ? describeValue(best) : 'none'}`;
  const style = `--share: ${50 + 50 * (best?.score ?? 0)}%`;
  setAttributes(byId('evaluation'), {
    style,
    title: words,
    'aria-label': words,
    'data-certainty': best?.certainty,
  });

  const moves = bestLine(state);
  const depth = line?.depth ?? 0;
  const steps = moves.map((cell, index) => {
    const attributes = { 'aria-current': index + 1 === depth ? 'step' : undefined };
    return button(
      { type: 'follow line', depth: index + 1 },
      attributes,
      pointName(cell, latest.position.board.shape),
    );
  });
  patch(byId('line-moves'), ...steps);
  setAttributes(byId('line-back'), doing(depth > 0 && { type: 'follow line', depth: depth - 1 }));
  setAttributes(byId('line-on'), doing(depth < moves.length && { type: 'follow line', depth: depth + 1 }));
}

function renderRules({ latest, fields, notes }: State): void {
  const { rules } = latest.position;
  const singleAxes = rules.shape.map((_, axis) => rules.shape.map((_, other) => other === axis));
  const wraps = new Map(
    [false, true, ...singleAxes, rules.wrap].map((wrap) => [ruleText({ wrap }, 'wrap'), wrapName(wrap)]),
  );
  patch(byId('wrap'), ...Array.from(wraps, ([value, name]) => create('option', { value }, name)));
  for (const name of RULE_NAMES) {
    const control = byId<HTMLFormElement>('rules').elements.namedItem(name) as HTMLInputElement;
    const isBad = fields[name]?.error !== undefined;
    if (control.type === 'checkbox') control.checked = rules[name] === true;
    else setValue(control, fields[name]?.text ?? ruleText(rules, name));
    setAttributes(control, {
      'aria-invalid': `${isBad}`,
      'aria-describedby': isBad ? 'rules-note' : undefined,
    });
  }
  const errors = Object.values(fields).flatMap((field) =>
    field?.error ? [{ text: field.error, isBad: true }] : [],
  );
  const messages = notes.rules ? [notes.rules, ...errors] : errors;
  note('rules-note', ...(messages.length > 0 ? messages : [{ text: HELP.rules }]));
}

function renderText({ draft, steps, at, shown, latest, notes }: State): void {
  const text = draft?.text ?? steps[at].text ?? formatBoard(shown.position.board);
  setValue(byId('text'), text);
  byId('text').ariaInvalid = `${draft !== undefined && notes.text?.isBad === true}`;
  setAttributes(byId('use-text'), doing(draft && { type: 'type text', text, isMeant: true }));
  byId('save').ariaDisabled = `${!latest.game}`;
  byId('text-note').ariaBusy = `${draft?.isMeant === true}`;
  note('text-note', notes.text ?? { text: HELP.text });
}

function renderRace({ race, notes }: State): void {
  const result = 'Time for one board in a batch; a longer bar is faster. All gave the same answers.';
  const status = race && { text: race.isRunning ? 'Running…' : result };
  note('race-status', status ?? notes.race ?? { text: HELP.race });
  patch(byId('chart'), ...HEATS.map((rules, heat) => chartOf(rules, race?.heats[heat])));
  setAttributes(
    byId('race'),
    doing(!race?.isRunning && { type: 'set', change: { race: { heats: [], isRunning: true } } }),
  );
}

export function render(state: State): void {
  const { shown, damage, computer } = state;
  const focused = document.activeElement;
  const home = focused?.parentElement?.closest<HTMLElement>('[tabindex]');

  const reachable = damage ? undefined : shown.inspection?.reachable;
  setAttributes(byId('verdict'), { 'data-reachable': `${reachable}` });
  patch(byId('verdict'), ...verdictOf(shown, damage));
  patch(byId('details'), ...(damage ? [] : detailsOf(computer ? { ...shown, threats: undefined } : shown)));
  for (const renderPart of [renderTable, renderReplay, renderAdvice, renderRules, renderText, renderRace])
    renderPart(state);

  // A button that its own click removed hands the focus to the place where it stood.
  if (!focused?.isConnected) home?.focus({ preventScroll: true });
}
