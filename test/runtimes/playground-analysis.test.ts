import { expect, test } from 'vitest';
import { empty, soon, visit } from './playground';

/** O's reply on the edge loses a drawn game. */
const ONE_BLUNDER = '#board=XXX/OO./...&moves=0,3,1,4,2';

const valuesOn = (page) =>
  page
    .locator('#board [role=gridcell]:has([part~=mark])')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.replace(/ empty,|(?<=\d) moves?/g, '')));

const blundersOn = (page) =>
  page.locator('#graph button').evaluateAll((markers) => markers.map(({ ariaLabel }) => ariaLabel));

const reviewed = (page) => soon(() => page.innerText('#graph-note')).toMatch(/^(No|\d+) blunder/);

test('the values and the bar follow the board until they are turned off', async () => {
  const { page, click, hash } = await visit('#board=XX./OO./...');
  await page.check('#values');
  await soon(() => valuesOn(page)).toEqual([
    'c3 W1 wins in 1, best',
    'c2 D draws',
    'a1 L2 loses in 2',
    'b1 L2 loses in 2',
    'c1 L2 loses in 2',
  ]);
  expect(await page.innerText('#advice-note')).toContain('X wins in 1 move.');
  expect(await hash()).toContain('&analysis=1');
  await click(8);
  await soon(() => valuesOn(page)).toContain('c2 W1 wins in 1, best');
  expect(await page.getAttribute('#evaluation', 'aria-label')).toBe('Evaluation: O wins in 1 move');
  expect(await page.getAttribute('#evaluation', 'style')).toBe('--share: 0%');
  await page.uncheck('#values');
  expect(await valuesOn(page)).toEqual(['c3 ! must be blocked', 'c2 ★ wins this turn']);
});

test('Connect Four has the exact result of each column from the first move', async () => {
  const { page } = await visit(`#board=${empty(6, 7)}&k=4&gravity=1&analysis=1`);
  await soon(() => valuesOn(page)).toEqual([
    'a1 L40 loses in 40',
    'b1 L42 loses in 42',
    'c1 D draws',
    'd1 W41 wins in 41, best',
    'e1 D draws',
    'f1 L42 loses in 42',
    'g1 L40 loses in 40',
  ]);
});

test('an open board gets estimates, which look unlike proofs, and can be played on meanwhile', async () => {
  const { page, click, markCount, saying, text } = await visit(`#board=${empty(15, 15)}&analysis=1`);
  await click(112);
  await soon(async () => (await saying('an estimate')).length).toBeGreaterThan(1);
  expect(await page.getAttribute('#evaluation', 'data-certainty')).toBe('estimate');
  expect(await text('advice-note')).toMatch(/^Estimate: about \d+% for [XO]\./);
  await click(113);
  expect(await markCount()).toBe(2);
});

test('the best line is stepped through with no change to the game', async () => {
  const link = '#board=XO./.../...&analysis=1';
  const { page, press, markCount, marks, title, hash, saying, isEnabled } = await visit(link);
  await soon(() => page.locator('#line-moves button').count()).toBe(5);
  await soon(() => page.innerText('#progress')).toBe('');
  await press('On along the best line');
  expect(await markCount()).toBe(3);
  await page.locator('#line-moves button').last().click();
  expect([await title(), await hash(), await isEnabled('undo')]).toEqual(['X wins', link, false]);
  await press('Go back');
  expect([await marks(), await saying('wins in 5')]).toEqual(['XO.......', ['a2', 'b2', 'a1']]);
});

test('a finished game gets a graph, and a click on a blunder shows the better move', async () => {
  const { page, click, marks } = await visit('#board=.../.../...');
  await click(0, 3, 1, 4);
  expect(await page.getAttribute('#graph-proofs', 'd')).toBe('');
  await click(2);
  await reviewed(page);
  expect(await page.getAttribute('#graph-proofs', 'd')).toBe(
    'M0,50L20,50M20,50L40,0M40,0L60,0M60,0L80,0M80,0L100,0',
  );
  expect(await blundersOn(page)).toEqual(['Move 2, O at a2, lost the game']);
  await page.click('#graph button');
  expect(await marks()).toBe('X........');
  expect(await valuesOn(page)).toEqual(['a2 ? the blunder', 'b2 ✓ the better move']);
  expect(await page.innerText('#graph-note')).toContain('Better was b2: it is a draw.');
});

test('a click on the graph goes to that move', async () => {
  const { page, marks } = await visit(ONE_BLUNDER);
  const { width } = await page.locator('#graph').boundingBox();
  await page.click('#graph', { position: { x: 0.6 * width, y: 30 } });
  expect(await marks()).toBe('XX.O.....');
});

test('a pasted game is reviewed before its end, for both players', async () => {
  const { page, paste } = await visit('#board=.../.../...');
  await paste('a3 a2 c1');
  await reviewed(page);
  expect(await blundersOn(page)).toEqual(['Move 2, O at a2, is a blunder', 'Move 3, X at c1, is a blunder']);
});

test('moves whose order is a guess are blamed on nobody', async () => {
  const { page } = await visit('#board=XXX/OO./...&moves=4,2');
  await reviewed(page);
  expect(await page.getAttribute('#graph-proofs', 'd')).toBe('M60,0L80,0M80,0L100,0');
  expect(await blundersOn(page)).toEqual([]);
});
