// The list of games and the form of rules, which show the same thing two ways.
import { presets, type Rules } from 'kinarow';
import { byId } from './dom.js';
import { numbersIn, rulesFrom, rulesText } from './position.js';

const GAMES: Record<string, Rules> = {
  'Tic-tac-toe': presets.ticTacToe,
  'Connect Four': presets.connectFour,
  Gomoku: presets.gomoku,
  'Standard Gomoku': presets.gomokuStandard,
  Connect6: presets.connect6,
  Qubic: presets.qubic,
};

const games = byId<HTMLSelectElement>('game');
const form = byId<HTMLFormElement>('rules');

games.append(
  ...Object.keys(GAMES).map((name) => new Option(name)),
  Object.assign(new Option('Custom'), { disabled: true }),
);

export function showRules(rules: Rules): void {
  const signature = (each: Rules): string => `${each.shape} ${rulesText(each)}`;
  games.value = Object.keys(GAMES).find((name) => signature(GAMES[name]) === signature(rules)) ?? 'Custom';
  form.shape.value = rules.shape?.join('x');
  form.k.value = rules.k;
  form.first.value = rules.first ?? 'X';
  form.stones.value = (rules.stones ?? [1, 1]).join();
  form.gravity.checked = rules.gravity;
  form.exact.checked = rules.exact;
}

export function onRules(change: (rules: Rules, keepsMarks: boolean) => void): void {
  games.addEventListener('change', () => change(GAMES[games.value], false));
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('change', () =>
    change({ ...rulesFrom(new FormData(form)), shape: numbersIn(form.shape.value, /[x×]/i) }, true),
  );
}
