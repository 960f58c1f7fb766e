import { expect, test } from 'vitest';
import { empty, soon, visit } from './playground';

const TEN_OFFERS = ['a1', 'b1', 'c1', 'd1', 'e1', 'f1', 'g1', 'h1', 'i1', 'j1'];

test('two people play Swap2, and its link, Undo and New game keep the opening', async () => {
  const { page, click, press, text, hash, markCount } = await visit();
  await page.selectOption('#game', 'swap2');
  await click('h8', 'h9', 'd4');
  expect(await text('board-note')).toMatch(
    /^Player B, with white: take a colour, or place stone 4, which is white\./,
  );
  await click('a1', 'b2', 'c3');
  expect([await text('board-note'), await markCount()]).toEqual([
    expect.stringMatching(/^First take a colour/),
    5,
  ]);
  await page.reload();
  await press('Take white');
  await click('c3');
  expect(await hash()).toMatch(
    /&exact=1&moves=112,97,168,210,196,182&opening=swap2&actions=112,97,168,210,196,O$/,
  );
  await press('Undo');
  await press('Undo');
  expect(await text('board-note')).toMatch(/^Player A, with black: take a colour\./);
  await press('New game');
  expect([await text('board-note'), await page.inputValue('#game')]).toEqual([
    'Player A, with black: place stone 1, which is black.',
    'swap2',
  ]);
});

test('Taraguchi-10 keeps stones to their squares, and takes an offer of ten', async () => {
  const { page, click, press, text, saying, title } = await visit();
  await page.selectOption('#game', 'taraguchi-10');
  await click('a1');
  expect([await saying('allowed'), await page.locator('#board-note .bad').count()]).toEqual([['h8'], 1]);
  for (const point of ['h8', 'h9', 'j10']) {
    await click(point);
    await press('Take white');
  }
  await click('k7');
  await press('Take black');
  await press('Offer 10 stones');
  await click('o15', 'o15', ...TEN_OFFERS);
  await page.reload();
  expect([await saying('on offer'), await text('board-note')]).toEqual([
    TEN_OFFERS,
    expect.stringContaining('the fifth stone that stays'),
  ]);
  await click('c1');
  expect([await saying('black'), await title()]).toEqual([['j10', 'h8', 'c1'], 'Reachable: O to move']);
});

test.each([
  ['swap2', 'O'],
  ['swap2', 'X'],
  ['taraguchi-10', 'O'],
  ['taraguchi-10', 'X'],
])(
  'under %s, the computer that begins as %s gets through the opening and plays its colour',
  async (name, computer) => {
    const { page, cells, click, press, text, markCount, saying, title } = await visit(
      `#board=${empty(3, 3)}&computer=${computer}&level=1`,
    );
    await page.selectOption('#game', name);
    const prompt = async () => {
      await soon(() => text('board-note')).not.toContain('thinking');
      return text('board-note');
    };
    const free = async () =>
      (await cells.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)))
        .find((label) => label.endsWith(' empty'))
        .split(' ')[0];
    for (let words = await prompt(); words.startsWith('Your turn'); words = await prompt()) {
      if (words.includes('take a colour')) await press('Take black');
      else await click([...(await saying('on offer')), ...(await saying('allowed'))][0] ?? (await free()));
    }
    const mine = (await page.inputValue('#computer')) === 'X' ? 'O' : 'X';
    const before = await markCount();
    expect(await title()).toBe(`Reachable: ${mine} to move`);
    await click(await free());
    await soon(markCount).toBe(before + 2);
    expect(await title()).toBe(`Reachable: ${mine} to move`);
  },
);
