// Faults that visitors have met, each by the steps that showed it.
import { describe, expect, test } from 'vitest';
import { empty, PHONE, SAMPLE, soon, visit } from './playground';

const CONNECT_FOUR = `#board=${empty(6, 7)}&k=4&gravity=1`;

describe('rules do not leak into a paste', () => {
  test('"To move" belongs to one board', async () => {
    const { page, press, paste, title } = await visit('#board=XX./.../...');
    await press('Play from here');
    await paste('XO./.X./..O');
    expect([await title(), await page.inputValue('[name=toMove]')]).toEqual(['Reachable: X to move', '']);
  });

  test('a paste of another shape takes that shape’s own game', async () => {
    const { paste, title, text } = await visit();
    await paste('4453');
    expect(await text('verdict-rules')).toMatch(/^Connect Four:/);
    await paste('XO./.X./..O');
    expect([await title(), await text('verdict-rules')]).toEqual([
      'Reachable: X to move',
      'Tic-tac-toe: 3×3, 3 in a row, X first.',
    ]);
    await paste(`${empty(2, 7)}/X....../XO...../XO...../XO.....`);
    expect([await title(), await text('verdict-rules')]).toEqual([
      'X wins',
      'Connect Four: 6×7, 4 in a row, gravity, X first. X is red.',
    ]);
  });
});

describe('a handicap game', () => {
  test('is explained, has the name of its game, and outlasts the choice of another on its board', async () => {
    const { page, click, press, title, text } = await visit();
    await page.selectOption('#game', 'Gomoku');
    expect(await text('board-note')).toContain('For a handicap');
    await page.getByRole('radio', { name: 'X', exact: true }).check();
    expect(await text('board-note')).toContain('then press “Play from here”');
    await click('h8', 'd4');
    await press('Play from here');
    expect([await title(), await page.inputValue('#game')]).toEqual(['Set up: O to move', 'Gomoku']);
    await click('a1');
    await page.selectOption('#game', 'Renju');
    expect([await title(), await page.inputValue('#game')]).toEqual(['Set up: X to move', 'Renju']);
  });

  test('can start from a pasted board', async () => {
    const { paste, press, title } = await visit();
    await paste('XX./.../...');
    await press('Play from here');
    expect(await title()).toBe('Set up: O to move');
  });
});

describe('a paste that is not all used', () => {
  test('says so where the visitor is looking', async () => {
    const { page, paste, press, text, isInView } = await visit('', PHONE);
    await paste('4455\n1234');
    expect(await text('text-note')).toMatch(/^This is the first of 2 records\. Read in part, as 4 moves/);
    expect([await page.locator('#text-note .bad').count(), await isInView('#text')]).toEqual([1, true]);
    expect(
      await page.locator('#text-note').evaluate((note) => note.getBoundingClientRect().top < innerHeight),
    ).toBe(true);
    await press('Show the board');
    expect(await isInView('#board')).toBe(true);
  });

  test('is blamed on the game in which it gets furthest', async () => {
    const { paste, text, marks } = await visit();
    await paste('44556671');
    expect([await text('text-note'), await marks()]).toEqual([
      expect.stringMatching(/^Move 8 is illegal in Connect Four\. X has already won\./),
      SAMPLE,
    ]);
  });
});

describe('advice', () => {
  test('a move that lets the opponent win on top of it is no fork', async () => {
    const { click, saying, text } = await visit(CONNECT_FOUR);
    await click(...[...'343633446'].map((column) => column - 1));
    expect([await saying('fork'), await text('details')]).toEqual([[], expect.not.stringContaining('◆')]);
    await click('e1');
    expect(await saying('wins this turn')).toEqual(['e2']);
  });

  test('a hint is the best move of the analysis, and leaves that in view', async () => {
    const { press, text, saying } = await visit(`${CONNECT_FOUR}&analysis=1`);
    await press('Hint');
    await soon(() => saying('wins in 41 moves, best')).toEqual(['d1']);
    expect(await text('advice-note')).toMatch(
      /^The computer would play d1\.\s+With perfect play X wins in 41 moves/,
    );
  });

  test('a click on the best line plays nothing until the visitor says so', async () => {
    const link = '#board=XO./.../...&analysis=1';
    const { page, press, click, hash, marks, text } = await visit(link);
    await page.locator('#line-moves button').nth(1).click();
    const line = await marks();
    await click(line.indexOf('.'));
    expect([await text('board-note'), await marks(), await hash()]).toEqual([
      expect.stringContaining('has not been played'),
      line,
      link,
    ]);
    await press('Play these moves');
    expect([await marks(), await hash()]).toEqual([line, expect.stringMatching(/moves=\d,\d&/)]);
  });
});

describe('the layout', () => {
  test('at 1280x800 the move orders and the nearest legal boards are in view with the board', async () => {
    const { page, go, isInView, text } = await visit();
    for (const [link, words] of [
      ['#board=XX./OO./...', 'Move orders'],
      [`#board=${empty(5, 7)}/XX.....&k=4&gravity=1`, 'Nearest legal boards'],
    ]) {
      await go(link);
      expect(await text('details')).toContain(words);
      expect(await Promise.all(['#details', '#board', '#verdict', '#table'].map(isInView))).toEqual([
        true,
        true,
        true,
        true,
      ]);
    }
    expect(await page.locator('.repairs button').count()).toBe(4);
  });

  test('on a phone the graph is in view with the board, and its markers keep apart', async () => {
    const { page, paste, press, isInView, text } = await visit('', PHONE);
    // Each side leaves a win unplayed, again and again.
    await paste('17171726262635');
    await press('Show the board');
    await soon(() => text('graph-note')).toMatch(/^\d+ blunders/);
    expect(await Promise.all(['#board', '#graph svg'].map(isInView))).toEqual([true, true]);
    const boxes = await page
      .locator('#graph button')
      .evaluateAll((all) => all.map((marker) => marker.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(2);
    expect(boxes.length).toBeLessThan(Number.parseInt(await text('graph-note'), 10));
    expect(boxes.slice(1).filter(({ left }, before) => left < boxes[before].right)).toEqual([]);
    const seen = new Set();
    const count = Number.parseInt(await text('graph-note'), 10);
    for (let step = 0; step < count; step++) {
      await page.getByRole('button', { name: 'Next blunder' }).press('Enter');
      seen.add(await text('ply-label'));
    }
    expect(seen.size).toBe(count);
  });

  test('on a phone the rules stay put when they change the verdict', async () => {
    const { page, title } = await visit('#board=X../.../...', PHONE);
    const top = () => page.locator('#rules').evaluate((form) => form.getBoundingClientRect().top + scrollY);
    const before = await top();
    await page.check('[name=gravity]');
    expect([await title(), await top()]).toEqual(['Impossible', before]);
  });
});

describe('messages', () => {
  test('lost marks come back in one step', async () => {
    const { page, type, press, marks, text } = await visit('#board=X../.../..O');
    await type('[name=shape]', '2x2');
    await page.check('[name=misere]');
    expect(await text('rules-note')).toContain('1 of the 2 marks did not fit');
    await press('Bring them back');
    expect([await marks(), await text('rules-note')]).toEqual([
      'X.......O',
      expect.stringMatching(/^Shape is rows/),
    ]);
    await page.selectOption('#game', 'Connect Four');
    await press('Bring my marks over');
    await press('Undo');
    expect(await marks()).toBe('X.......O');
  });

  test('an error goes once its field is valid', async () => {
    const { page, type, text } = await visit('#board=...../.....&k=5&renju=1');
    const invalid = () => page.locator('#rules [aria-invalid=true]').count();
    for (const mend of [
      () => type('[name=k]', '5'),
      () => page.selectOption('#game', 'Renju'),
      () => page.uncheck('[name=renju]'),
    ]) {
      await type('[name=k]', '4\n');
      expect(await invalid()).toBe(1);
      await mend();
      expect([await invalid(), await text('rules-note')]).toEqual([
        0,
        expect.stringMatching(/^Shape is rows/),
      ]);
    }
    expect(await text('verdict-rules')).toContain('4 in a row');
  });

  test('the verdict says when no line fits, and when one goes round the edge', async () => {
    const { go, text } = await visit('#board=X../.../...&k=4');
    expect(await text('verdict-message')).toContain('No line of 4 fits on this board, so nobody can win.');
    await go('#board=...../.OO../XX.XX/..O../.....&k=4&wrap=1');
    expect(await text('verdict-message')).toContain('d3, e3, a3, b3 go round the edge.');
  });

  test('a button that becomes disabled, or goes, does not drop the focus', async () => {
    const { page, click, isEnabled } = await visit('#board=.../.../...');
    const focused = () => page.evaluate(() => document.activeElement.id);
    await click(0);
    for (const id of ['undo', 'redo']) {
      await page.press(`#${id}`, 'Enter');
      expect([await isEnabled(id), await focused()]).toEqual([false, id]);
    }
    await page.locator('#board [role=gridcell]').nth(1).press('x');
    await page.getByRole('button', { name: 'Play from here' }).press('Enter');
    expect(await focused()).toBe('verdict');
  });
});
