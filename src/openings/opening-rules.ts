// The opening rules, as data. To add one, list its steps here: `Progress` follows them.
import type { Player } from '../board/board.js';
import type { ActionKind } from './action.js';

/** Where a stone may go: within, or outside, the square of this side about the centre. */
export type Square = { readonly within: number; readonly outside?: never } | { readonly outside: number };

/** One action. The stones alternate in colour, whoever places them. */
export interface Step {
  /** The colour that the actor holds at that time. */
  readonly by: Player;
  readonly kind: ActionKind;
  /** Where a stone may be placed. Default: anywhere. */
  readonly square?: Square;
  /** The most that may be declared. Default: as many as can always be offered. */
  readonly most?: number;
  /** How many stones are offered. Default: the number declared. */
  readonly count?: number;
  /** The step is not open to a player who has just got this colour by a swap. */
  readonly unlessSwapped?: true;
}

/** The last entry may be a choice among ways to go on, which start with one player's steps of different kinds. */
export type Steps = readonly (Step | { readonly either: readonly Steps[] })[];

/** The opening rules of Gomoku and Renju tournaments. */
export type OpeningName =
  'pro' | 'long-pro' | 'swap' | 'swap2' | 'rif' | 'yamaguchi' | 'soosyrv-8' | 'taraguchi-10';

export interface OpeningRule {
  readonly title: string;
  /** The preset that tournaments play it with. */
  readonly game: 'gomokuStandard' | 'renju';
  readonly steps: Steps;
}

export const OPENING_RULES: Readonly<Record<OpeningName, OpeningRule>> = {
  pro: {
    title: 'Pro',
    game: 'gomokuStandard',
    steps: [
      { by: 'X', kind: 'place', square: { within: 1 } },
      { by: 'O', kind: 'place' },
      { by: 'X', kind: 'place', square: { outside: 5 } },
    ],
  },
  'long-pro': {
    title: 'Long Pro',
    game: 'gomokuStandard',
    steps: [
      { by: 'X', kind: 'place', square: { within: 1 } },
      { by: 'O', kind: 'place' },
      { by: 'X', kind: 'place', square: { outside: 7 } },
    ],
  },
  swap: {
    title: 'Swap',
    game: 'gomokuStandard',
    steps: [
      { by: 'X', kind: 'place' },
      { by: 'X', kind: 'place' },
      { by: 'X', kind: 'place' },
      { by: 'O', kind: 'take' },
    ],
  },
  swap2: {
    title: 'Swap2',
    game: 'gomokuStandard',
    steps: [
      { by: 'X', kind: 'place' },
      { by: 'X', kind: 'place' },
      { by: 'X', kind: 'place' },
      {
        either: [
          [{ by: 'O', kind: 'take' }],
          [
            { by: 'O', kind: 'place' },
            { by: 'O', kind: 'place' },
            { by: 'X', kind: 'take' },
          ],
        ],
      },
    ],
  },
  rif: {
    title: 'RIF',
    game: 'renju',
    steps: [
      { by: 'X', kind: 'place', square: { within: 1 } },
      { by: 'X', kind: 'place', square: { within: 3 } },
      { by: 'X', kind: 'place', square: { within: 5 } },
      { by: 'O', kind: 'take' },
      { by: 'O', kind: 'place' },
      { by: 'X', kind: 'offer', count: 2 },
      { by: 'O', kind: 'keep' },
    ],
  },
  yamaguchi: {
    title: 'Yamaguchi',
    game: 'renju',
    steps: [
      { by: 'X', kind: 'place', square: { within: 1 } },
      { by: 'X', kind: 'place', square: { within: 3 } },
      { by: 'X', kind: 'place', square: { within: 5 } },
      { by: 'X', kind: 'declare' },
      { by: 'O', kind: 'take' },
      { by: 'O', kind: 'place' },
      { by: 'X', kind: 'offer' },
      { by: 'O', kind: 'keep' },
    ],
  },
  'soosyrv-8': {
    title: 'Soosyrv-8',
    game: 'renju',
    steps: [
      { by: 'X', kind: 'place', square: { within: 1 } },
      { by: 'X', kind: 'place', square: { within: 3 } },
      { by: 'X', kind: 'place', square: { within: 5 } },
      { by: 'O', kind: 'take' },
      { by: 'O', kind: 'place' },
      { by: 'O', kind: 'declare', most: 8 },
      { by: 'X', kind: 'take' },
      { by: 'X', kind: 'offer' },
      { by: 'O', kind: 'keep' },
    ],
  },
  'taraguchi-10': {
    title: 'Taraguchi-10',
    game: 'renju',
    steps: [
      { by: 'X', kind: 'place', square: { within: 1 } },
      { by: 'O', kind: 'take' },
      { by: 'O', kind: 'place', square: { within: 3 } },
      { by: 'X', kind: 'take' },
      { by: 'X', kind: 'place', square: { within: 5 } },
      { by: 'O', kind: 'take' },
      { by: 'O', kind: 'place', square: { within: 7 } },
      { by: 'X', kind: 'take' },
      {
        either: [
          [
            { by: 'X', kind: 'place', square: { within: 9 } },
            { by: 'O', kind: 'take' },
          ],
          [
            { by: 'X', kind: 'offer', count: 10, unlessSwapped: true },
            { by: 'O', kind: 'keep' },
          ],
        ],
      },
    ],
  },
};

export const OPENING_NAMES = /* @__PURE__ */ Object.keys(OPENING_RULES) as readonly OpeningName[];

/** Every way through the steps, with each choice made. */
export function pathsThrough(steps: Steps): Step[][] {
  if (steps.length === 0) return [[]];
  const [first, ...rest] = steps;
  if ('either' in first) return first.either.flatMap(pathsThrough);
  return pathsThrough(rest).map((path) => [first, ...path]);
}
