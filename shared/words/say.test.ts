import { IntlMessageFormat } from 'intl-messageformat';
import { expect, it } from 'vitest';
import { ENGLISH } from './english.ts';
import { msg, say, sayAround, sentences, t, verbatim } from './say.ts';

const parts = import.meta.glob('./en/*.ts', { eager: true });

it('has each code once, in a file that begins as it does, and in valid ICU', () => {
  const codes = Object.entries(parts).flatMap(([path, part]) =>
    Object.keys(Object.values(part)[0]).map((code) => [code, `./en/${code.split('.')[0]}`, path]),
  );
  expect(codes.map(([code]) => code).toSorted()).toEqual(Object.keys(ENGLISH).toSorted());
  for (const [code, home, path] of codes) {
    expect(path.slice(0, home.length), code).toBe(home);
    expect(
      () => new IntlMessageFormat(ENGLISH[code], 'en', {}, { ignoreTag: true }),
      code,
    ).not.toThrow();
  }
});

it.each([
  [1025, '$1,025'],
  [37.5, '$37.50'],
  [-100, '−$100'],
  [-0.001, '$0'],
])('gives %d as %s', (cash, sum) => {
  expect(t('table.mustRebuy', { name: 'Ada', cash })).toBe(
    `Ada has ${sum}, and must rebuy to play.`,
  );
});

it('words lists, and messages within messages', () => {
  const events = [msg('blackjack.name'), 'b', 'c'];
  expect(t('ladder.winFirst', { events })).toBe('Win Blackjack, b and c first.');
  expect(t('ladder.winFirst', { events: { or: events } })).toBe('Win Blackjack, b or c first.');
  expect(say(sentences(verbatim('One.'), false, verbatim('Two.')))).toBe('One. Two.');
});

it('leaves people’s text as text, and puts a part in place of a value', () => {
  const name = "<b>{count}</b> '#'";
  expect(t('table.otherTurn', { name })).toBe(`It is the turn of ${name}.`);
  const part = { bold: true };
  const pieces = sayAround(msg('table.otherTurn', { name }), { name: part });
  expect(pieces).toEqual(['It is the turn of ', part, '.']);
});
