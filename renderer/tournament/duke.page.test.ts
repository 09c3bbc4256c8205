import { expect, it } from 'vitest';
import { all, choose, click, open, textOf, the } from '#renderer/testing/page.ts';

it('the Duke is invited once, only for chips, and takes his seat', async () => {
  await open({ players: ['Ada'] });
  await click(/^Tournament/);
  await click('Invite the Duke');
  expect(textOf(the('dialog'))).toMatch(/The Duke\W*Plays to win/);
  expect(all('button', 'Invite the Duke')).toEqual([]);

  await choose('20 rounds');
  await choose('Twenty-One');
  expect(textOf(the('dialog'))).not.toContain('The Duke');
  await choose('GoldDuke');
  expect(textOf(the('dialog'))).toMatch(/The Duke\W*Plays to win/);
  await click('Start');
  expect(textOf()).toMatch(/Round 1 of 20.*The Steward/);
  expect(textOf()).toMatch(/The Duke/);
});
