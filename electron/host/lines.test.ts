import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineSplitter, LONGEST_ANSWER } from './lines.ts';

test('the lines are the same however the bytes arrive', () => {
  const piece = fc.constantFrom('y', 'ｎ', ' ', '\n', '\r', '\r\n', ' '.repeat(70), 'x'.repeat(70));
  fc.assert(
    fc.property(fc.array(piece), fc.integer({ min: 1, max: 200 }), (pieces, size) => {
      const text = `${pieces.join('')}q`;
      const bytes = Buffer.from(text);
      const splitter = new LineSplitter();
      const lines = [];
      for (let at = 0; at < bytes.length; at += size) {
        lines.push(...splitter.split(bytes.subarray(at, at + size)));
      }
      const cut = (line) =>
        line.length > LONGEST_ANSWER ? `${line.slice(0, LONGEST_ANSWER)}…` : line;
      const whole = text.split(/\r\n?|\n/).map((line) => cut(line.trim()));
      expect([...lines, ...splitter.end()]).toEqual(whole);
    }),
    { seed: 1, numRuns: 500 },
  );
});
