// Draws docs/board.webp with the built package: npm run build && node scripts/screenshot.js
import { writeFileSync } from 'node:fs';
import { withBoardPage } from './board-page.js';

const BOARDS = `
  <style>
    body { display: flex; gap: 14px; margin: 0 }
    kinarow-board { height: 290px; flex: 0 0 var(--width) }
  </style>
  <kinarow-board style="--width: 335px" game="connect-four" moves="4453355264636"></kinarow-board>
  <kinarow-board style="--width: 290px" game="renju" moves="h8 h9 i8 g8 j9 i10 j10 f7 e6 k11 h10 g9 g7 f9" coordinates numbers></kinarow-board>
  <kinarow-board style="--width: 265px" game="qubic"></kinarow-board>`;

const viewport = { width: 918, height: 290 };

await withBoardPage(BOARDS, { viewport, deviceScaleFactor: 2, reducedMotion: 'reduce' }, async (page) => {
  await page.evaluate(() => {
    const qubic = document.querySelector('[game=qubic]');
    qubic.state = { ...qubic.state, moves: [0, 3, 21, 22, 12, 41, 42, 51, 25, 38, 63] };
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDefaultBackgroundColorOverride', { color: { r: 0, g: 0, b: 0, a: 0 } });
  const clip = { x: 0, y: 0, ...viewport, scale: 2 };
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85, clip });
  writeFileSync('docs/board.webp', data, 'base64');
});
