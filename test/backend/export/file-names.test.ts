import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FileNames } from '../../../src/backend/export/file-names.ts';

it.each([
  ['meeting room', 'meeting room'],
  ['../../etc', '_._.._etc'],
  ['..', '__'],
  ['C:\\x', 'C__x'],
  ['NUL', '_NUL'],
  ['com1.txt', '_com1.txt'],
  ['done.', 'done_'],
])('names %s as %s', (text, name) => {
  expect(new FileNames().of(text)).toBe(name);
});

it('gives different texts names that are legal and differ in more than case', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 100 }),
    fc.stringMatching(/^[éÉa./:]{1,2}$/),
  );
  await fc.assert(
    fc.property(fc.uniqueArray(text), (texts) => {
      const namer = new FileNames();
      const names = texts.map((each) => namer.of(each));
      expect(texts.map((each) => namer.of(each))).toEqual(names);
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(texts.length);
      for (const name of names) {
        expect(name).not.toMatch(/[/\\:]|^\.|[. ]$/);
        expect(Buffer.byteLength(name)).toBeLessThan(210);
      }
    }),
  );
});
