import axe from 'axe-core';
import { expect, test } from 'vitest';
import { DESKTOP, GAMES, PHONE, soon, visit } from './playground';

test.each([DESKTOP, PHONE])(
  'nothing moves when the verdict or a message changes, at $viewport.width px',
  async (size) => {
    const { page, click, type, title } = await visit('#board=XX./OO./...', size);
    const places = () =>
      page
        .locator('#board, #undo, #hint, #play, #ply, input[name], select, #text, #race')
        .evaluateAll((all) =>
          all.map((element) => {
            const { x, y, width } = element.getBoundingClientRect();
            return [x + scrollX, y + scrollY, width].map(Math.round);
          }),
        );
    const before = await places();
    for (const [edit, expected] of [
      [() => click(2), 'X wins'],
      [() => click(8), 'X wins'],
      [() => page.locator('#board [role=gridcell]').nth(5).press('o'), 'Impossible'],
      [() => page.check('[name=misere]'), 'Impossible'],
      [() => type('[name=stones]', 'x\n'), 'Impossible'],
      [() => type('#text', 'oops'), 'Impossible'],
      [() => page.goto(`${page.url()}&caro=maybe`), 'Damaged link'],
    ]) {
      await edit();
      await soon(title).toBe(expected);
      expect(await places()).toEqual(before);
    }
  },
);

test('on a phone, the verdict is in view with the whole board of every game', async () => {
  const { page } = await visit('', PHONE);
  for (const game of GAMES) {
    await page.selectOption('#game', game);
    const misfits = await page.locator('html, #verdict, #board').evaluateAll(([html, ...parts]) => [
      html.scrollWidth > innerWidth,
      ...parts.map((part) => {
        const { top, bottom } = part.getBoundingClientRect();
        const scrolls = part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth;
        return top < 0 || bottom > innerHeight || scrolls;
      }),
    ]);
    expect(misfits, game).toEqual([false, false, false]);
  }
});

test.each([DESKTOP, PHONE])('messages fit their places at $viewport.width px', async (size) => {
  const { page, click, press, type } = await visit('', size);
  const cutOff = () =>
    page
      .locator('.slot, #verdict, #details')
      .evaluateAll((all) => all.filter((slot) => slot.scrollHeight > slot.clientHeight).map(({ id }) => id));
  for (const act of [
    () => page.check('#values').then(() => page.getByText('With perfect play').waitFor()),
    () => press('Hint').then(() => page.getByText('would play').waitFor()),
    () => click(3, 2, 5, 6),
    () => page.goto(page.url().replace(/#.*/, '#board=XXX/OO./...&moves=0,3,1,4,2')),
    () => page.locator('#graph button').first().click(),
    () => page.locator('#line-moves button').first().click(),
    () => page.goto(page.url().replace(/#.*/, '#board=XX./.../...')),
    () => page.uncheck('#values'),
    () => page.locator('#variants a', { hasText: 'Renju' }).click(),
    () => page.click('#board [aria-label*="double three"]'),
    () => type('#text', 'g8 a1 h8 a3 g6 a5 h7 a7 i8 a1').then(() => page.getByText('is illegal').waitFor()),
  ]) {
    await act();
    expect(await cutOff()).toEqual([]);
  }
});

test.each([
  ['threats', '#board=XX./OO./...', DESKTOP],
  ['repairs, in the dark', '#board=XXX/OOO/...&k=2', { ...DESKTOP, colorScheme: 'dark' }],
  ['layers, on a phone', '#board=X./..//../..', PHONE],
  ['a blunder', '#board=XXX/OO./...&moves=0,3,1,4,2&ply=1', DESKTOP],
  ['a damaged link', '#board=Q', DESKTOP],
])('axe-core finds nothing on a page with %s', async (_, hash, options) => {
  const { page, type } = await visit(hash, options);
  await type('[name=k]', '4e\n');
  await type('#text', 'oops');
  await page.check('#values');
  await soon(() => page.locator('[aria-busy=true]').count()).toBe(0);
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate('axe.run()');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain('color-contrast');
});

test('follows dark mode', async () => {
  const { page } = await visit('', { ...DESKTOP, colorScheme: 'dark' });
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(16, 19, 24)');
});
