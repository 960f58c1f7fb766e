// Games and states inside Vue's proxies, a Redux store and Colyseus's lists.
import { symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { guideFile, put, tool } from './project';

const slice = put('redux/gameSlice.js', guideFile('gameSlice.js'));
symlinkSync(tool(), join(dirname(slice), 'node_modules'));
const require = createRequire(slice);
const { Game, formatBoard, inspect, playMove, presets, startGame, toArrays, undoMove } = require('kinarow');

const complaints = ['warn', 'error'].map((level) => vi.spyOn(console, level));
afterEach(() => expect(complaints.flatMap(({ mock }) => mock.calls)).toEqual([]));

/** Each ends with a win. */
const GAMES = [
  ['ticTacToe', [0, 3, 1, 4, 2]],
  ['connectFour', [0, 0, 1, 1, 2, 2, 3]],
  ['renju', ['h8', 'a1', 'i8', 'a3', 'j8', 'a5', 'k8', 'a7', 'l8']],
];

describe.each(GAMES)('%s', (name, moves) => {
  const rules = presets[name];
  const states = [startGame(rules)];
  for (const move of moves) states.push(playMove(states.at(-1), move).state);

  describe('in Vue', () => {
    const { computed, reactive, readonly, ref, shallowRef } = require('vue');
    const getters = Object.entries(Object.getOwnPropertyDescriptors(Game.prototype))
      .filter(([key, { get }]) => get && key !== 'position')
      .map(([key]) => key);
    const views = [
      ...getters.map((key) => (game) => game[key]),
      (game) => formatBoard(game.board),
      (game) => toArrays(game.board),
      (game) => game.legalMoves(),
      (game) => JSON.stringify(game.clone()),
    ];

    test.each([
      ['ref', (game) => ref(game).value],
      ['reactive', reactive],
      ['a field of reactive', (game) => reactive({ game }).game],
    ])('every getter of a Game in %s follows play and undo', (_, watch) => {
      expect(getters).toEqual(
        expect.arrayContaining(['board', 'lines', 'moves', 'toMove', 'verdict', 'winner']),
      );
      const [watched, plain] = [watch(new Game(rules)), new Game(rules)];
      const shown = views.map((view) => computed(() => view(watched)));
      const steps = [
        ...moves.map((move) => (game) => game.play(move)),
        ...moves.map(() => (game) => game.undo()),
      ];
      for (const step of steps) {
        expect(step(watched)).toEqual(step(plain));
        expect(shown.map(({ value }) => value)).toEqual(views.map((view) => view(plain)));
      }
    });

    test.each([
      ['ref', ref],
      ['shallowRef', shallowRef],
    ])('a state in %s follows, and can be cloned', (_, hold) => {
      const game = hold(startGame(rules));
      const board = computed(() => game.value.board);
      for (const [n, move] of moves.entries()) {
        game.value = playMove(readonly(game.value), move).state;
        expect(board.value).toEqual(states[n + 1].board);
      }
      expect(playMove(game.value, 0).state).toBe(game.value);
      expect(inspect(game.value.board, game.value.rules).verdict).toBe('x-won');
      expect(structuredClone(undoMove(game.value))).toEqual(states.at(-2));
    });
  });

  test("the guide's slice plays in a Redux store, and leaves old states alone", () => {
    const { configureStore } = require('@reduxjs/toolkit');
    const { reducer, actions } = require(slice).gameSlice;
    const store = configureStore({
      reducer,
      preloadedState: startGame(rules),
      middleware: checksWithoutClock,
    });
    const send = (action) => store.dispatch(action) && store.getState();
    const seen = [store.getState(), ...moves.map((move) => send(actions.dropped(move)))];
    expect(send(actions.dropped(0))).toBe(seen.at(-1));
    expect(moves.map(() => send(actions.undone()))).toEqual(states.slice(0, -1).reverse());
    expect(store.getState()).toBe(send(actions.undone()));
    expect(seen).toEqual(states);
  });

  test('a draft of a larger Redux state takes the next game, legal move or not', () => {
    const { configureStore, createReducer } = require('@reduxjs/toolkit');
    const reducer = createReducer({ game: startGame(rules), results: [] }, (builder) =>
      builder.addCase('played', (draft, { move }) => {
        const { state, ...result } = playMove(draft.game, move);
        draft.game = state;
        draft.results.push(result);
      }),
    );
    const store = configureStore({ reducer, middleware: checksWithoutClock });
    for (const move of [...moves, 0]) store.dispatch({ type: 'played', move });
    const { game, results } = structuredClone(store.getState());
    expect([game, results.at(-1).problem]).toEqual([states.at(-1), 'game-over']);
  });

  test("Colyseus's ArraySchema is a board, on the server and as a client decodes it", () => {
    const { ArraySchema, Decoder, Encoder, schema, t } = require('@colyseus/schema');
    const Room = schema({ board: t.array('string') }, 'Room');
    const [server, client] = [new Room(), new Room()];
    server.board.push(...states.at(-1).board.flatMap((row) => row.map((mark) => mark ?? '')));
    new Decoder(client).decode(new Encoder(server).encodeAll());
    for (const { board } of [server, client]) {
      expect(board).toBeInstanceOf(ArraySchema);
      expect(inspect(board, rules)).toEqual(inspect(states.at(-1).board, rules));
      expect(startGame(rules, board).board).toEqual(states.at(-1).board);
    }
  });
});

/** Redux's checks of immutability and serializability. They would also warn that a busy machine is slow. */
function checksWithoutClock(defaults) {
  return defaults({ immutableCheck: { warnAfter: Infinity }, serializableCheck: { warnAfter: Infinity } });
}
