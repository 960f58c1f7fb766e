import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, folderWith, run } from '../support/command';

const cwd = folderWith({});

test('the commands in the guide to cleaning a training set work', async () => {
  const [, script] = /^```sh\n(.*?)^```/ms.exec(readFileSync('docs/guides.md', 'utf8'));
  const { stdout, status } = await run(
    'sh',
    ['-c', script.replaceAll('npx kinarow', `"${process.execPath}" "${CLI}"`)],
    { cwd },
  );
  const [kept, rejected] = ['clean.csv', 'rejects.csv'].map((name) =>
    readFileSync(join(cwd, name), 'utf8').trim().split('\n').slice(1),
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/1005 boards: .* 5 no-move-order/)]);
  expect(kept.length + rejected.length).toBe(1005);
  expect([kept, rejected].map((rows) => rows.filter((row) => row.endsWith('no-move-order')).length)).toEqual([
    0, 5,
  ]);
});
