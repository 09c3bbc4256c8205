import { expect, it } from 'vitest';
import { blackjackSeating, seedOf } from '#host/testing/profiles.ts';
import { all, bet, choose, click, fill, lastSaid, launch } from '#renderer/testing/page.ts';
import { open, seat, textOf, texts, the } from '#renderer/testing/page.ts';

/** Noah has two eights against an ace and a hidden 7. Then come a 3, a jack, a 6 and an 8. */
const EIGHTS = { seating: blackjackSeating, nextSeed: seedOf(17714) };
const felt = () => textOf(the('region', /^Blackjack/));

async function playUntilAsked() {
  while (all('region', 'Count check').length === 0) {
    await bet(10);
    const declining = /^No (insurance|even money)/;
    if (all('button', declining).length > 0) await click(declining);
    if (all('button', 'Stand').length > 0) await click('Stand');
  }
}

it('under casino conditions, shows and tells no total and no number of cards', async () => {
  await open({ ...EIGHTS, settings: { showCount: true } });
  await bet(100);
  await click('No insurance');
  expect(felt()).toMatch(/0 played.*308 in the shoe.*Total 16/);
  expect(texts('region', 'The count')).toHaveLength(1);

  await click('Settings');
  await click('Casino conditions', 'switch');
  await click('Close');
  expect(textOf()).not.toMatch(/16|Total|played|in the shoe|Running count|making \d/);
  expect(felt()).toContain('The discard tray is about empty.');
  expect(lastSaid()).toBe(
    'Noah has an 8 and an 8 against the dealer’s ace. Hit, stand, double or split?',
  );
  for (const move of ['Split', 'Double', 'Hit', 'Count']) await click(move);
  expect(lastSaid()).toContain('Dealer stands. Noah wins. Higher hand; Bust: +$100.');
  expect(textOf()).not.toMatch(/\b(21|14|22|18)\b/);
  expect([seat('Hand 1'), seat('Hand 2')]).toEqual([
    expect.stringContaining('+$200'),
    expect.stringContaining('Bust −$100'),
  ]);

  expect(texts('region', 'The count')).toHaveLength(1);
  await bet(10);
  expect(texts('region', 'The count')).toEqual([]);
});

it('keeps the Count panel through a relaunch, and a question through a look elsewhere', async () => {
  const folder = await open({ ...EIGHTS, settings: { countChecks: true } });
  await click('Count');
  await launch(folder);
  expect(textOf(the('region', 'The count'))).toContain('Running count 0');

  await playUntilAsked();
  await click('Play');
  await click('Table');
  expect(textOf()).not.toMatch(/in the shoe|\d played|True count/);
  await fill('Running count?', '99');
  await click('Check');
  expect(textOf(the('region', 'Count check'))).toContain('0 of 1 so far');
  expect(textOf()).toMatch(/\d played.*in the shoe.*True count/);
});

it('asks for the person’s own count, and shows a miss in History', async () => {
  const coaching = { counting: { system: 'ko', indices: null } };
  await open({ ...EIGHTS, coaching, settings: { countChecks: true, showCount: true } });
  expect(textOf(the('region', 'The count'))).toMatch(/^Running \(KO\) −20 ?Starts from −20/);
  await playUntilAsked();
  expect(textOf(the('region', 'Count check'))).toContain('KO, from −20 at the shuffle');
  await fill('Running count?', '99½');
  await click('Check');
  const [, count] = /it is (−\d+)/.exec(textOf(the('region', 'Count check')));
  expect(textOf(the('region', 'The count'))).toContain(`Running (KO) ${count}`);

  await click('History');
  await click('1 missed count');
  expect(textOf(the('dialog'))).toContain(`KO+99.5${count}`);
  await click(/^Round \d/);
  expect(all('button', 'To the end')).toHaveLength(1);
});

it('keeps a countdown through a look at another tab', async () => {
  await open();
  await click('Learn');
  await choose('Drills');
  await choose('Blackjack');
  await click(/^Count down a deck/);
  for (const name of ['Start', 'Next', 'Next']) await click(name);
  const shown = () => textOf(document.querySelector('[aria-live=assertive]'));
  const card = shown();
  await choose('Set up a position');
  await choose('Drills');
  expect(textOf()).toContain('3 of 46 cards');
  expect(shown()).toBe(card);
});

it('says which box of a true count was wrong', async () => {
  await open();
  await click('Learn');
  await choose('Drills');
  await choose('Blackjack');
  await click(/^The true count/);
  const running = Number(textOf(document.querySelector('.running')).replace('−', '-'));
  await fill('Decks left', 6);
  await fill('True count', Math.floor(running / 6));
  await click('Check');
  expect(textOf(the('status', 'The coach'))).toMatch(
    /a true count of [+−]?\d+\. ?Your decks were off, though the true count passes\./,
  );
});
