// A change to signatures.txt is a change to the public API. Released ones may only grow more lenient.
import ts from 'typescript';
import { expect, test } from 'vitest';

const ENTRIES = ['index', 'solve/index', 'formats/index', 'element/index'].map(
  (entry) => `dist/types/${entry}.d.ts`,
);
const program = ts.createProgram(ENTRIES, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
const checker = program.getTypeChecker();
const resolved = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))).map(resolved);

test('every export, types included, has a doc comment', () => {
  const symbols = ENTRIES.flatMap(exportsOf);
  expect(symbols.length).toBeGreaterThan(40);
  expect(
    symbols.filter((symbol) => symbol.getDocumentationComment(checker).length === 0).map(({ name }) => name),
  ).toEqual([]);
});

// `npx vitest run signatures --update` writes them again.
test('the exports, and the types that they name, are declared as they were', async () => {
  const printer = ts.createPrinter({ removeComments: true });
  const symbols = new Set(ENTRIES.flatMap(exportsOf));
  function addNamedIn(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol && resolved(symbol).flags & (ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Interface))
      symbols.add(resolved(symbol));
    ts.forEachChild(node, addNamedIn);
  }
  const declarations = [];
  for (const symbol of symbols) {
    for (const node of symbol.declarations ?? []) {
      addNamedIn(node);
      const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
      declarations.push(text.replace(/^ +private .*\n/gm, '').replace(/^(export )?(declare )?/, ''));
    }
  }
  const names = ENTRIES.map(
    (entry) =>
      `${entry}: ${exportsOf(entry)
        .map(({ name }) => name)
        .sort()
        .join(' ')}`,
  );
  await expect(`${[...names, ...declarations.sort()].join('\n\n')}\n`).toMatchFileSnapshot('signatures.txt');
});
