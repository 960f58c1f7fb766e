import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as library from 'kinarow';
import * as solver from 'kinarow/solve';
import { expect, test } from 'vitest';
import { kinarow, ROOT, run } from './support/command';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

function blocks(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms');
  return pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(fence)].map(([, code]) => [page, code]),
  );
}

/** The `@example` of each export, with every name in scope. */
const docComments = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    [...readFileSync(join('src', file), 'utf8').matchAll(/@example\n((?: \* [^@].*\n)+)/g)].map(
      ([, code]) => `{\n${code.replace(/^ \* /gm, '')}}`,
    ),
  );
const everyExample = `import { ${Object.keys(library)} } from 'kinarow';
import { ${Object.keys(solver)} } from 'kinarow/solve';
${docComments.join('\n')}`;

test.each([...blocks('js'), ['the doc comments', everyExample]])(
  'an example in %s gives the values that it shows',
  async (_, code) => {
    const asserting = code.replace(/^(.*); \/\/ → (.*)$/gm, 'same($1, $2);');
    expect(asserting).not.toBe(code);
    const program = `import { deepStrictEqual as same } from 'node:assert';\n${asserting}`;
    expect(await run(process.execPath, ['--input-type=module', '--eval', program])).toMatchObject({
      stderr: '',
      status: 0,
    });
  },
);

test.each(blocks('console'))('a command in %s prints what it shows', async (_, transcript) => {
  const [command, ...output] = transcript.split('\n');
  expect((await kinarow(command.replace('$ npx kinarow ', ''))).stdout).toBe(output.join('\n'));
});

test.each(pages)('the links in %s lead somewhere', (page) => {
  const targets = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, path]) =>
    join(ROOT, dirname(page), path),
  );
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});

test.each(pages)('the links in %s name headings that exist', (page) => {
  const anchorsOf = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)#([^)]+)/g)];
  const dead = links.filter(
    ([, path, anchor]) => !anchorsOf(path ? join(dirname(page), path) : page).includes(anchor),
  );
  expect(dead.map(([link]) => link)).toEqual([]);
});

// `npx vitest run manual --update` draws them again.
test('the pictures are current', async () => {
  await expect(library.toSvg('XXX./OO.O/O..O/XXX.', { k: 3 })).toMatchFileSnapshot('../docs/impossible.svg');
  await expect(
    library.linesToSvg({ shape: [3, 3, 3] }, { faces: true, upToSymmetry: true }),
  ).toMatchFileSnapshot('../docs/faces.svg');
});
