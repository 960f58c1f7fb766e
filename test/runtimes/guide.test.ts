// The pages and components in docs/guides.md, played in Chromium.
import { expect, onTestFinished, test } from 'vitest';
import { APPS, clickPoint, drawn, playApp, playPlainPage, serveApp, soon } from './board-guides';
import { open } from './chromium';
import { guideFile, put } from './project';
import { serveGuidePage } from './sites';

function visit({ url, stop }) {
  onTestFinished(stop);
  return open(`${url}index.html`);
}

test('at most 25 lines of plain HTML play a whole game against the computer', async () => {
  expect(guideFile('index.html').trimEnd().split('\n').length).toBeLessThanOrEqual(25);
  const { page, errors } = await visit(await serveGuidePage());
  await playPlainPage(page);
  await Promise.all([page.waitForEvent('load'), page.click('a')]);
  expect([await drawn(page), errors]).toEqual(['.'.repeat(42), []]);
});

test.each(Object.keys(APPS))('Connect Four plays in %s, with no warning', async (name) => {
  const { page, errors } = await visit(await serveApp(name));
  await playApp(page);
  expect(errors).toEqual([]);
});

test('the opponent replies, and New game drops a reply that is under way', async () => {
  put('guide/useOpponent.js', guideFile('useOpponent.js'));
  const component = guideFile('ConnectFour.jsx')
    .replace('  return (\n', "useOpponent(game, setGame, 'O', 5); $&")
    .replace('state={game}', "$& readonly={game.toMove === 'O'}");
  put('guide/WithOpponent.jsx', `import { useOpponent } from './useOpponent.js';\n${component}`);
  const { page, errors } = await visit(
    await serveApp('playing', APPS.React.replace('ConnectFour.jsx', 'WithOpponent.jsx')),
  );

  await clickPoint(page, 'd1');
  await page.getByRole('button', { name: 'New game' }).click();
  await clickPoint(page, 'a1');
  await soon(() => drawn(page)).toContain('O');
  const discs = await drawn(page);
  expect([discs.replaceAll('.', '').length, discs[35], errors]).toEqual([2, 'X', []]);
});
