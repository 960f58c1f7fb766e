// <kinarow-board> in Chromium, from the packed package, under a strict Content Security Policy.
import axe from 'axe-core';
import { playMove, presets, startGame } from 'kinarow';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { drawn } from './board-guides';
import { open } from './chromium';
import { serveBoard } from './sites';

const { url, stop } = await serveBoard();
afterAll(stop);

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
const FOUL_AT_J8 = 'h8 h9 i8 g10 j9 a1 j10 k12';

const stateAfter = (rules, moves) =>
  moves.reduce((state, move) => playMove(state, move).state, startGame(rules));

/** A board with these properties. Any error or breach of the policy fails the test. */
async function show(properties, options) {
  const { page, errors } = await open(`${url}index.html`, options);
  page.on('console', (message) => /Security|Trusted/.test(message.text()) && errors.push(message.text()));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.evaluate((given) => {
    window.add = (all) =>
      document.querySelector('main').appendChild(Object.assign(document.createElement('kinarow-board'), all));
    window.board = add(given);
    window.events = [];
    for (const type of ['pick', 'move'])
      addEventListener(type, ({ detail }) => events.push(`${type} ${detail.cell}`));
  }, properties);
  const all = (selector, name) =>
    page
      .locator(selector)
      .evaluateAll((found, key) => found.map((each) => each.closest(`[${key}]`).getAttribute(key)), name);
  return {
    page,
    cell: (point) => page.locator(`[role=gridcell][aria-label^="${point} "]`).first(),
    set: (more) => page.evaluate((given) => void Object.assign(board, given), more),
    /** The names of the cells that hold this part. */
    holding: (part) => all(`[role=gridcell] [part~=${part}]`, 'aria-label'),
    events: () => page.evaluate(() => events.splice(0)),
    state: () => page.evaluate(() => board.state),
    news: () => page.locator('[aria-live]').textContent(),
    error: () => page.locator('[role=alert]').textContent(),
    focused: () => page.evaluate(() => board.shadowRoot.activeElement?.ariaLabel.replace(' empty', '')),
    styleOf: (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, key) => getComputedStyle(element)[key], name),
  };
}

describe('what it shows', () => {
  test('each preset has its look, and every cell', async () => {
    const { page, set } = await show({});
    const seen = {};
    for (const game of 'tic-tac-toe connect-four gomoku gomoku-standard renju caro connect6 qubic'.split(
      ' ',
    )) {
      await set({ game });
      const counts = await Promise.all(
        ['[role=gridcell]', '[part=layer]'].map((kind) => page.locator(kind).count()),
      );
      seen[game] = `${await page.locator('[role=grid]').getAttribute('part')} ${counts}`;
    }
    expect(Object.keys(seen)).toHaveLength(Object.keys(presets).length);
    expect(seen).toEqual({
      'tic-tac-toe': 'board crosses 9,1',
      'connect-four': 'board discs 42,1',
      gomoku: 'board stones 225,1',
      'gomoku-standard': 'board stones 225,1',
      renju: 'board stones 225,1',
      caro: 'board stones 225,1',
      connect6: 'board stones 361,1',
      qubic: 'board crosses 64,4',
    });
  });

  test('the moves, their numbers, the axes and the last turn', async () => {
    const { page, set, holding, state } = await show({ game: 'connect-four', moves: '4453' });
    expect(await holding('piece')).toEqual(['d2 yellow', 'c1 yellow, last move', 'd1 red', 'e1 red']);
    expect(await state()).toEqual(stateAfter(presets.connectFour, [3, 3, 4, 2]));
    await set({ numbers: true, coordinates: '' });
    expect(await page.locator('[part~=piece]').allTextContents()).toEqual(['2', '4', '1', '3']);
    expect(await page.locator('[part~=coordinates]').allTextContents()).toEqual(['abcdefg', '654321']);
    await set({ game: 'connect6', moves: 'j10 a1 b1', numbers: false });
    expect(await holding('last')).toEqual(['a1 white, last move', 'b1 white, last move']);
  });

  test('a winning line, a losing one, and one round the edge', async () => {
    const { page, set, holding, styleOf } = await show({ moves: 'a1 a2 b1 b2 c1' });
    expect(await holding('winning')).toEqual([
      'a1 X, winning line',
      'b1 X, winning line',
      'c1 X, last move, winning line',
    ]);
    expect(await styleOf('[part~=stroke]', 'strokeDasharray')).toBe('none');
    await set({ state: stateAfter({ shape: [3, 3], misere: true }, [0, 3, 1, 4, 2]) });
    expect([await holding('winning'), (await holding('losing'))[0]]).toEqual([[], 'a3 X, losing line']);
    expect(await styleOf('[part~=stroke]', 'strokeDasharray')).not.toBe('none');
    await set({ state: { board: 'XX..X/.....', rules: { k: 3, wrap: [false, true] } } });
    const isInStroke = (x) =>
      page.locator('[part~=stroke]').evaluate((path, at) => path.isPointInStroke({ x: at, y: 0.5 }), x);
    expect(await Promise.all([0, 1, 2.5, 3.5, 5].map(isInStroke))).toEqual([true, true, false, false, true]);
  });

  test("Renju's fouls, while Black is to move, whoever Black is", async () => {
    const { cell, set, holding, news, events } = await show({ game: 'renju', moves: FOUL_AT_J8 });
    expect(await holding('foul')).toEqual(['j8 empty, forbidden: double three']);
    await cell('j8').click();
    expect([await news(), await events()]).toEqual(['j8 is forbidden: double three.', ['pick 7,9']]);
    await cell('o1').click();
    expect(await holding('foul')).toEqual([]);
    await set({ state: stateAfter({ ...presets.renju, first: 'O' }, FOUL_AT_J8.split(' ')) });
    expect([await holding('foul'), (await holding('o'))[0]]).toEqual([
      ['j8 empty, forbidden: double three'],
      'j10 black',
    ]);
  });

  test('boards of one axis, of four, and of more than 26 columns can be played', async () => {
    const { cell, set, events } = await show({});
    for (const [rules, point, picked, played = picked] of [
      [{ shape: [5] }, 'c1', '2'],
      [{ shape: [2, 30] }, 'ab2', '0,27'],
      [{ shape: [2, 3, 2, 2] }, 'b1 layer 2.3', '1,2,1,1'],
      [{ shape: [2, 3, 3], gravity: true }, 'c3 layer 2', '1,0,2', '1,2,2'],
    ]) {
      await set({ state: startGame(rules) });
      await cell(point).click();
      expect(await events()).toEqual([`pick ${picked}`, `move ${played}`]);
    }
  });

  test('a diagram may be in any form, and may break any rule', async () => {
    const { page, set, error } = await show({});
    for (const [state, expected] of [
      [{ board: ['XX', '  '], rules: { gravity: true } }, 'XX..'],
      [{ board: [1, 1, 1, 2, 2, 2], rules: { shape: [2, 3], k: 3 } }, 'XXXOOO'],
      [{ board: 'X./..//../.O' }, 'X......O'],
      [{ board: 'O' }, 'O'],
    ]) {
      await set({ state });
      expect([await drawn(page), await error()]).toEqual([expected, '']);
    }
  });

  test('marks have words and shapes, and their labels stay text', async () => {
    const label = '<img src=x onerror=alert(1)>';
    const tones = ['good', 'bad', 'warning', undefined];
    const marks = [
      ...tones.map((tone, column) => ({ cell: [0, column], label: column, tone })),
      { cell: [1, 0], label },
      { cell: [1, 1], tone: 'O' },
      { cell: [1, 2], label: 'W5', tone: 'own', description: 'wins in 5' },
    ];
    const { page, set, holding } = await show({ marks, game: 'gomoku' });
    expect(await holding('mark')).toEqual([
      'a15 empty, 0 good',
      'b15 empty, 1 bad',
      'c15 empty, 2 warning',
      'd15 empty, 3',
      `a14 empty, ${label}`,
      'c14 empty, W5 wins in 5',
    ]);
    expect([await holding('ghost'), await holding('tone-own')]).toEqual([
      ['b14 empty, white ghost'],
      ['c14 empty, W5 wins in 5'],
    ]);
    expect([await page.getByText(label).count(), await page.locator('img').count()]).toEqual([1, 0]);
    const shapes = await page
      .locator('[part~=mark]')
      .evaluateAll((found) =>
        found
          .slice(0, 4)
          .map((mark) => getComputedStyle(mark).borderRadius + getComputedStyle(mark).boxShadow),
      );
    expect(new Set(shapes).size).toBe(4);
    await set({ marks: [] });
    expect(await holding('mark')).toEqual([]);
  });
});

describe('input', () => {
  test('a click picks a cell, and drops a disc in its column', async () => {
    const { cell, events, state, news, holding } = await show({ game: 'connect-four', moves: '11111' });
    await cell('d5').hover();
    expect(await holding('preview')).toEqual(['d1 empty']);
    await cell('a1').click();
    expect([await events(), await news()]).toEqual([
      ['pick 5,0', 'move 0,0'],
      'Yellow plays a6. Red to move.',
    ]);
    expect(await state()).toEqual(stateAfter(presets.connectFour, [0, 0, 0, 0, 0, 0]));
    await cell('a1').click();
    expect([await events(), await news(), await holding('preview')]).toEqual([
      ['pick 5,0'],
      'That column is full.',
      [],
    ]);
  });

  test('a listener can cancel a pick or a move, or set a state of its own', async () => {
    const { page, cell, events, holding, news } = await show({});
    for (const type of ['pick', 'move']) {
      await page.evaluate(
        (name) => board.addEventListener(name, (event) => event.preventDefault(), { once: true }),
        type,
      );
      await cell('b2').click();
    }
    expect([await events(), await holding('piece')]).toEqual([['pick 1,1', 'pick 1,1', 'move 1,1'], []]);
    await page.evaluate(() =>
      board.addEventListener('move', ({ detail }) => {
        board.state = kinarow.playMove(detail.state, 'a1').state;
      }),
    );
    await cell('b2').click();
    expect(await holding('piece')).toEqual(['b2 X', 'a1 O, last move']);
    expect(await news()).toBe('X plays b2. O plays a1. X to move.');
  });

  test('a diagram sends picks and plays nothing, and a readonly board sends nothing', async () => {
    const diagram = { board: 'XXX/OOO/...' };
    const { page, cell, set, events, state, holding } = await show({ state: diagram });
    await cell('a1').click();
    expect([await events(), await state(), (await holding('winning')).length]).toEqual([
      ['pick 2,0'],
      diagram,
      6,
    ]);
    await set({ state: null, readonly: true });
    await cell('a1').click();
    await page.keyboard.press('Enter');
    expect([await events(), await holding('piece'), await holding('preview')]).toEqual([[], [], []]);
  });

  test('it is one tab stop, and the keys play a whole game', async () => {
    const { page, focused, news, set } = await show({});
    await page.evaluate(() => add({ game: 'gomoku' }));
    const press = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
      return focused();
    };
    expect([await press('Tab'), await press('ArrowUp ArrowUp'), await press('Tab')]).toEqual([
      'b2',
      'b3',
      undefined,
    ]);
    expect([await press('Shift+Tab'), await press('Control+End'), await press('Home ArrowLeft')]).toEqual([
      'b3',
      'c1',
      'a1',
    ]);
    await page.evaluate(() => document.querySelector('[game=gomoku]').remove());
    await press('Enter ArrowUp Space ArrowRight ArrowDown Enter ArrowUp Enter End PageDown Enter');
    expect(await news()).toBe('X plays c1. X wins.');
    await set({ game: 'qubic' });
    expect([await focused(), await press('End ArrowRight'), await press('PageDown')]).toEqual([
      'c2 layer 1',
      'a2 layer 2',
      'a2 layer 3',
    ]);
  });

  test('on small cells the first tap previews and the second plays', async () => {
    const { page, cell, set, events, holding } = await show({ game: 'gomoku' }, PHONE);
    await cell('h8').tap();
    await cell('i9').tap();
    expect([await events(), await holding('tapped')]).toEqual([[], ['i9 empty']]);
    await cell('i9').tap();
    expect([await events(), await holding('tapped')]).toEqual([['pick 6,8', 'move 6,8'], []]);
    await cell('a1').tap();
    await set({ moves: 'c3' });
    await cell('a1').tap();
    expect(await events()).toEqual([]);
    await cell('b2').click();
    expect(await events()).toHaveLength(2);
    await set({ game: 'connect-four', moves: '' });
    await cell('d4').tap();
    expect(await events()).toEqual(['pick 2,3', 'move 5,3']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test.each(['ticTacToe', 'connectFour', 'gomoku'])(
    'in forced colours, a cell of %s looks different with each mark',
    async (name) => {
      const { cell, set } = await show({}, { forcedColors: 'active', reducedMotion: 'reduce' });
      const rules = presets[name];
      const looks = new Set();
      for (const mark of [null, 'X', 'O']) {
        const { board } = startGame(rules);
        board.at(-1)[0] = mark;
        await set({ state: { board, rules } });
        looks.add((await cell('a1').screenshot()).toString('base64'));
      }
      expect(looks.size).toBe(3);
    },
  );

  test.each(['light', 'dark'])('axe finds nothing in %s mode', async (colorScheme) => {
    const marks = ['good', 'bad', 'warning', undefined].map((tone, column) => ({
      cell: [0, column],
      label: 'W1',
      tone,
    }));
    const { page } = await show(
      { game: 'connect-four', moves: '1212121', marks, coordinates: true },
      { colorScheme },
    );
    await page.evaluate(
      (boards) => boards.map(add),
      [
        { game: 'qubic', coordinates: true },
        { moves: 'a1 b2 b2', readonly: true },
        { state: stateAfter({ shape: [7, 7] }, [0, 1]), numbers: true },
      ],
    );
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run({ preload: false })');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});

describe('in a page', () => {
  test('bad input gets a message, and the last good board stays', async () => {
    const good = { game: 'gomoku', moves: 'h8', marks: [] };
    const { page, set, error, holding } = await show(good);
    const game = stateAfter(presets.gomoku, ['h8']);
    for (const [bad, message] of [
      [{ game: 'chess' }, 'Bad game: “chess” is not one of tic-tac-toe, gomoku,'],
      [{ game: 'constructor' }, 'Bad game'],
      [{ moves: 'a1 a1' }, 'Bad moves: a1 cannot be played, as a1 already holds an X.'],
      [{ moves: 'a1 z9' }, 'off the 15x15 board'],
      [{ state: 'XO.' }, "Bad state: it must be a game's state or { board, rules }, not a string."],
      [{ state: playMove(game, 0) }, 'pass its state'],
      [{ state: { ...game, moves: [0, 0] } }, 'already holds an X'],
      [{ state: { board: 'XQ/..' } }, '"Q"'],
      [{ state: { board: 'XO/..', rules: { k: 0 } } }, 'Bad state: k'],
      [{ state: { ...game, rules: { shape: [4000, 4000] } } }, 'more than the 10000 cells'],
      [{ marks: {} }, 'Bad marks: they must be an array'],
      [{ marks: [{ cell: 'h8' }] }, 'marks[0] needs a cell'],
      [{ marks: [{ cell: [15, 0] }] }, '[15, 0] is not on the board'],
    ]) {
      await set(bad);
      expect([await error(), await holding('piece')]).toEqual([
        expect.stringContaining(message),
        ['h8 black, last move'],
      ]);
      expect(await page.getByRole('alert').isVisible()).toBe(true);
      await set(good);
      expect(await error()).toBe('');
    }
    await set({ state: { ...game, board: [], winner: 'O' } });
    expect(await holding('piece')).toEqual(['h8 black, last move']);
  });

  test('boards keep to themselves, can be moved, and take properties from before they were defined', async () => {
    const { page, cell } = await show({ game: 'connect-four' });
    await page.evaluate(() => {
      const early = document.implementation.createHTMLDocument().createElement('kinarow-board');
      Object.assign(early, { state: { board: 'XO/..' }, coordinates: true });
      document.querySelector('main').append(early, board);
      add({ game: 'connect-four' });
    });
    await cell('g1').click();
    const piecesOf = (boards) =>
      boards.map(({ shadowRoot }) => shadowRoot.querySelectorAll('[part~=piece]').length);
    expect(await page.locator('kinarow-board').evaluateAll(piecesOf)).toEqual([2, 1, 0]);
    expect(await page.locator('[part~=letters]').allTextContents()).toEqual(['ab']);
  });

  test('it fills the width, or the height that it is given, with square cells', async () => {
    const { page, cell } = await show({ game: 'connect-four' });
    const sizeOf = async (locator) => {
      const { width, height } = await locator.boundingBox();
      return [Math.round(width), Math.round(height)];
    };
    expect(await sizeOf(page.locator('[role=grid]'))).toEqual([600, 518]);
    for (const style of [{ height: '200px' }, { height: '', maxHeight: '200px' }]) {
      await page.evaluate((given) => void Object.assign(board.style, given), style);
      expect([await sizeOf(page.locator('[role=grid]')), await sizeOf(cell('a1'))]).toEqual([
        [232, 200],
        [31, 31],
      ]);
    }
  });

  test('it follows dark mode, reduced motion and a theme', async () => {
    const { page, styleOf } = await show({ game: 'connect-four', moves: '1' });
    const animationsAfter = (point) =>
      page.evaluate((name) => {
        board.shadowRoot.querySelector(`[aria-label^=${name}]`).click();
        return board.shadowRoot.getAnimations().map(({ animationName }) => animationName);
      }, point);
    const light = await styleOf('[part=layer]', 'backgroundColor');
    expect(await animationsAfter('d1')).toEqual(['drop']);
    await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
    expect(await styleOf('[part=layer]', 'backgroundColor')).not.toBe(light);
    expect(await animationsAfter('e1')).toEqual([]);
    await page.evaluate(() => {
      document.styleSheets[0].insertRule('main { --kinarow-x: rgb(1, 2, 3) }');
      document.styleSheets[0].insertRule('kinarow-board::part(piece last) { opacity: 0.25 }');
    });
    expect(await styleOf('[part~=x]', 'backgroundColor')).toBe('rgb(1, 2, 3)');
    expect(await styleOf('[part~=last]', 'opacity')).toBe('0.25');
  });

  test('a move on 50x50 changes two cells and the announcement, and the same state changes nothing', async () => {
    const { page } = await show({ state: stateAfter({ shape: [50, 50] }, [0, 7, 900, 1300]), numbers: true });
    const [byMove, bySameState] = await page.evaluate(() => {
      const observer = new MutationObserver(() => {});
      observer.observe(board.shadowRoot, {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      });
      const changed = () =>
        observer
          .takeRecords()
          .map(({ target }) => target.closest('[role=gridcell]')?.ariaLabel ?? target.className);
      board.shadowRoot.querySelectorAll('[role=gridcell]')[2499].click();
      const first = changed();
      board.state = structuredClone(board.state);
      return [first, changed()];
    });
    expect(new Set(byMove)).toEqual(new Set(['a24 white, move 4', 'ax1 black, move 5, last move', 'news']));
    expect([byMove.length, bySameState]).toEqual([5, []]);
  });
});
