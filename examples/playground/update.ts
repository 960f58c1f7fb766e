// From a state and an action to the next state. Nothing here touches the page or waits.
import type { Cell, Opening, Player } from 'kinarow';
import { markCount, playerAt } from './model/cells.js';
import { examine, movesOf, withOrders } from './model/findings.js';
import { fromHash, type Settings, settingsOf, toHash, withSettings } from './model/link.js';
import { actionFor, afterAction, isPageOpening, OPENINGS, toggled } from './model/opening.js';
import type { Reading, Readings } from './model/paste.js';
import { afterMoves, newGame, type Position, rewound, withMark, withRules } from './model/position.js';
import { GAMES, isSameShape, type PageRules, type RuleName, readRule, ruleText } from './model/rules.js';
import { explain, NO_LEGAL_MOVE, Refusal } from './model/words.js';
import {
  type Action,
  bestLine,
  isComputersTurn,
  isSample,
  isThinking,
  type Message,
  type Offer,
  type Place,
  type State,
  type Step,
  swapped,
} from './state.js';

function say(state: State, place: Place, message: Message | undefined): State {
  return { ...state, notes: { ...state.notes, [place]: message } };
}

/** Drops whatever was worked out for the board before. */
function showPly(state: State, wanted: number): State {
  const { latest } = state;
  const moves = movesOf(latest);
  const ply = wanted < moves.length ? Math.max(0, wanted) : undefined;
  const studied = ply === undefined ? latest : examine(rewound(latest.position, moves.slice(ply)));
  const dropped = {
    analysis: undefined,
    line: undefined,
    hint: undefined,
    reply: undefined,
    offer: undefined,
  };
  const notes = { ...state.notes, board: undefined, advice: undefined };
  return { ...state, ...dropped, notes, ply, isReplaying: false, studied, shown: studied };
}

function travel(state: State, at: number): State {
  const { link } = state.steps[at];
  let position: Position;
  let damage: string | undefined;
  try {
    settingsOf(link);
    position = fromHash(link);
  } catch (error) {
    position = newGame(GAMES['Tic-tac-toe']);
    damage = explain(error);
  }
  const latest = withOrders(examine(position));
  const notes = { ...state.notes, graph: undefined, text: state.draft && state.notes.text };
  return showPly({ ...state, at, damage, latest, notes, review: undefined }, Infinity);
}

function addStep(state: State, step: Step, replacesStep = false): State {
  const isSame = step.link === state.steps[state.at]?.link;
  const at = replacesStep || isSame ? state.at : state.at + 1;
  const steps = isSame ? state.steps.with(at, step) : [...state.steps.slice(0, at), step];
  return travel({ ...state, steps }, at);
}

function commit(state: State, position: Position, replacesStep = false): State {
  return addStep(state, { link: toHash(position) }, replacesStep);
}

/** For a step that brings rules of its own, so that what was typed or said about the old ones is void. */
function withCleanForm(state: State): State {
  return say({ ...state, fields: {} }, 'rules', undefined);
}

function open(state: State, link: string): State {
  let settings: Settings | undefined;
  try {
    settings = settingsOf(link);
  } catch {
    // The link is kept whole, and shown as damaged.
  }
  const { computer = state.computer, level = state.level, analysis, ply = Infinity } = settings ?? {};
  // The graph would give away a game against the computer that was only reloaded.
  const step = { link: settings ? withSettings(link, {}) : link, isImported: !settings?.computer };
  const isAnalysisOn = analysis || state.isAnalysisOn;
  const opened = addStep({ ...withCleanForm(state), computer, level, isAnalysisOn, tool: 'turn' }, step);
  return ply === Infinity ? opened : showPly(opened, ply);
}

/** The computer moves in answer to play, and never to Undo, an edit or a link. */
function play(state: State, position: Position): State {
  const isReply = isThinking(state) && state.reply === 'in this step';
  const played = commit(state, position, isReply);
  const { game } = played.latest;
  const hasComputerWon = game?.winner === swapped(played, state.computer);
  const result = game?.winner ? (hasComputerWon ? 'The computer wins.' : 'You win.') : 'It is a draw.';
  // Who won is said here and now, since the sides may change later.
  const note = state.computer && !game?.toMove ? { text: result } : isReply ? state.notes.board : undefined;
  return say({ ...played, reply: 'in this step' }, 'board', note);
}

function start(state: State, rules: PageRules, opening?: Opening['name']): State {
  return { ...commit(withCleanForm(state), newGame(rules, opening)), tool: 'turn', reply: 'in this step' };
}

function playCells(state: State, cells: Cell[]): State {
  const { position, game } = state.studied;
  if (!game) throw new Refusal('It is nobody’s turn. Choose X, O or Erase to edit the board.');
  return play(state, afterMoves(position, game, cells));
}

function pickInOpening(state: State, opening: Opening, cell: Cell): State {
  if (state.ply !== undefined) throw new Refusal('The opening goes on from its last stone.');
  const offer = state.offer && toggled(state.offer, cell);
  if (offer && playerAt(state.latest.position.board, cell)) return state;
  if (offer && offer.length !== opening.next.offer) return say({ ...state, offer }, 'board', undefined);
  return play(
    state,
    afterAction(state.latest.position, actionFor(opening, offer ?? [cell], offer !== undefined)),
  );
}

function mark(state: State, cell: Cell, player: Player | null): State {
  if (state.line) throw new Refusal('The best line has not been played, so nothing can be added to it yet.');
  return commit(state, withMark(state.studied.position, cell, player));
}

function pick(state: State, cell: Cell): State {
  const { tool, line } = state;
  const { board, opening } = state.studied.position;
  if (line || tool !== 'turn') {
    const isPlacing = (tool === 'X' || tool === 'O') && playerAt(board, cell) !== tool;
    return mark(state, cell, isPlacing ? tool : null);
  }
  // The prompt under any message says whose turn it is.
  if (isComputersTurn(state)) return say(state, 'board', undefined);
  return opening?.actor ? pickInOpening(state, opening, cell) : playCells(state, [cell]);
}

/** A set-up game stays one, with its mover. */
function carried(position: Position, rules: PageRules): Position {
  return withRules(position, { ...rules, toMove: position.isSetUp ? position.rules.toMove : undefined });
}

/** Marks stay only where the board does, as from Gomoku to Renju. */
function chooseGame(state: State, name: string): State {
  if (isPageOpening(name)) return start(state, GAMES[OPENINGS[name].game], name);
  const rules = GAMES[name];
  const { position } = state.latest;
  const marks = markCount(position.board);
  if (isSample(state) || marks === 0) return start(state, rules);
  const kept = carried(position, rules);
  if (isSameShape(rules, position.rules)) {
    const message: Message = {
      text: 'Your marks are kept, and judged by these rules.',
      offers: [['Start a new game', { type: 'new game' }]],
    };
    return say({ ...commit(withCleanForm(state), kept), tool: 'turn' }, 'board', message);
  }
  const fitting = markCount(kept.board);
  const label =
    fitting < marks ? `Bring over the ${fitting} of ${marks} marks that fit` : 'Bring my marks over';
  const offers: Offer[] =
    fitting > 0 ? [[label, { type: 'edit', link: toHash(kept), replacesStep: true }]] : [];
  return say(start(state, rules), 'board', { text: 'This is a new game.', offers });
}

function applyRule(state: State, name: RuleName, text: string): State {
  const { position } = state.latest;
  const kept = withRules(position, { ...position.rules, ...readRule(name, text) });
  const clean = { ...state, fields: { ...state.fields, [name]: undefined } };
  if (ruleText(kept.rules, name) === ruleText(position.rules, name)) return clean;
  if (isSample(state)) {
    const offers: Offer[] = [['Bring it back', { type: 'edit', link: toHash(kept), replacesStep: true }]];
    const cleared = commit(clean, withRules(newGame(position.rules), kept.rules));
    return say(cleared, 'rules', { text: 'The sample was cleared for the new rules.', offers });
  }
  const marks = markCount(position.board);
  const lost = marks - markCount(kept.board);
  const loss: Message = {
    text: `${lost} of the ${marks} marks did not fit.`,
    isBad: true,
    offers: [['Bring them back', { type: 'travel', to: state.at }]],
  };
  // A click that leaves a field may make the next step at once, so word of a loss outlasts that step.
  const earlierLoss = state.notes.rules?.offers?.[0][1].type === 'travel' ? state.notes.rules : undefined;
  return say(commit(clean, kept), 'rules', lost > 0 ? loss : earlierLoss);
}

/** Typed text that is refused stays in its field, with its error. Any other control goes back to the rule in force. */
function setRule(state: State, name: RuleName, text: string): State {
  try {
    return applyRule(state, name, text);
  } catch (refusal) {
    const error = explain(refusal);
    if (!state.fields[name]) return say(state, 'rules', { text: error, isBad: true });
    return { ...state, fields: { ...state.fields, [name]: { text, error } } };
  }
}

/** A value that clashed with another rule may be good once that has changed. */
function retryFields(state: State): State {
  const refused = Object.entries(state.fields).filter(([, field]) => field?.error);
  return refused.reduce((next, [name, { text }]) => setRule(next, name as RuleName, text), state);
}

function offerOf(other: Reading | undefined): Offer[] {
  return other ? [[`Read as ${other.summary}`, { type: 'use reading', reading: other }]] : [];
}

function useReading(state: State, { link, summary, layout, warnings }: Reading, other?: Reading): State {
  const text = state.draft?.text ?? state.steps[state.at].text;
  const used = addStep({ ...withCleanForm(state), draft: undefined }, { link, text, isImported: true });
  const isPart = warnings.length > 0;
  const words = [...warnings, `Read ${isPart ? 'in part, ' : ''}as ${summary} (${layout}).`];
  return say(used, 'text', { text: words.join(' '), isBad: isPart, offers: offerOf(other) });
}

function readText(state: State, { reading, refusal = '', other }: Readings): State {
  if (reading && state.draft?.isMeant) return useReading(state, reading, other);
  const text = reading ? `This reads as ${reading.summary}. Press Use or Ctrl+Enter to show it.` : refusal;
  const offers: Offer[] = [...offerOf(other), ['Discard', { type: 'type text' }]];
  const draft = state.draft && { ...state.draft, isMeant: false };
  return say({ ...state, draft }, 'text', { text, isBad: !reading, offers });
}

function followLine(state: State, depth: number): State {
  const { studied } = state;
  const moves = bestLine(state);
  const clear = say(state, 'board', undefined);
  if (depth === 0 || !studied.game) return { ...clear, line: undefined, shown: studied };
  const shown = examine(afterMoves(studied.position, studied.game, moves.slice(0, depth)));
  return { ...clear, line: { moves, depth }, shown };
}

function apply(state: State, action: Action): State {
  const { position } = state.latest;
  switch (action.type) {
    case 'open':
      return open(action.isNewVisit ? { ...state, steps: [], at: -1 } : state, action.link);
    case 'travel':
      return state.steps[action.to] ? travel(withCleanForm(state), action.to) : state;
    case 'edit':
      return addStep(withCleanForm(state), { link: action.link }, action.replacesStep);
    case 'new game':
      return start(state, position.rules, position.opening?.name);
    case 'choose game':
      return chooseGame(state, action.name);
    case 'play from here':
      return { ...commit(state, state.shown.setUp ?? position), tool: 'turn', reply: 'in this step' };
    case 'pick':
      return pick(state, action.cell);
    case 'mark':
      return mark(state, action.cell, action.player);
    case 'act':
      return play(state, afterAction(position, action.action));
    case 'let it move':
      return { ...followLine(state, 0), reply: 'as a new step', isReplaying: false };
    case 'reply':
      if (action.cell) return playCells(state, [action.cell]);
      return say({ ...state, reply: undefined }, 'board', { text: NO_LEGAL_MOVE, isBad: true });
    case 'choose side': {
      const seated: State = { ...state, computer: swapped(state, action.computer), tool: 'turn' };
      return isSample(state) ? start(seated, position.rules) : apply(seated, { type: 'let it move' });
    }
    case 'type rule':
      return { ...state, fields: { ...state.fields, [action.name]: { text: action.text } } };
    case 'set rule':
      return retryFields(setRule(state, action.name, action.text));
    case 'type text': {
      const { text, isMeant = false } = action;
      return text === undefined
        ? say({ ...state, draft: undefined }, 'text', undefined)
        : { ...state, draft: { text, isMeant } };
    }
    case 'read text':
      return readText(state, action.readings);
    case 'use reading':
      return useReading(state, action.reading);
    case 'show ply': {
      const shown = showPly(state, action.ply);
      return { ...shown, isReplaying: action.isReplaying && shown.ply !== undefined };
    }
    case 'follow line':
      return followLine(state, action.depth);
    case 'play line':
      return playCells(state, bestLine(state).slice(0, state.line?.depth ?? 0));
    case 'say':
      return say(
        { ...state, reply: action.place === 'board' ? undefined : state.reply },
        action.place,
        action.message,
      );
    case 'set': {
      const isAnalysisOver = action.change.isAnalysisOn === false;
      const before = isAnalysisOver ? { ...followLine(state, 0), analysis: undefined } : state;
      return { ...(action.change.tool ? say(before, 'board', undefined) : before), ...action.change };
    }
  }
}

export function update(state: State, action: Action): State {
  try {
    return apply(state, action);
  } catch (error) {
    return say(state, 'board', { text: explain(error), isBad: true });
  }
}
