import { expect, it } from 'vitest';
import { blackjackSeating, readProfile } from '#host/testing/profiles.ts';
import { all, choose, click, fill, open, select, textOf } from '#renderer/testing/page.ts';
import { texts, the, wait } from '#renderer/testing/page.ts';

const plan = (name = 'The plan') => textOf(the('region', name));
const valueOf = (name) => the('textbox', name).value;

it('plans from a person’s own table, follows each change, and keeps two plans', async () => {
  const folder = await open({
    bankrolls: [20_000],
    coaching: { counting: { system: 'hi-lo', indices: 18 } },
    seating: (ids) => blackjackSeating(ids, { decks: 2, hands: 2, limits: '25-2000' }),
  });
  await click('Learn');
  await choose('Charts');
  await choose('GoldDuke');
  expect(all('radio', 'Planner')).toEqual([]);
  await choose('Blackjack');
  await choose('Planner');
  await wait(250);
  expect(plan()).toMatch(
    /^Hi-Lo, 18 indices · 2D .* \$25–\$2,000 ?About \$\d+ an hour.* of losing all \$20,000\./,
  );
  expect([valueOf('Bet at −1'), valueOf(/^Bet at .* or more/)]).toEqual(['$25', '$300']);

  const proposed = plan();
  await fill('Bet at +1', '$1,000');
  expect(plan()).not.toBe(proposed);
  await fill('Bet at +1', '5000');
  await wait(1000);
  expect(texts('alert')).toEqual([expect.stringContaining('from $25 to $2,000')]);
  await click('Best ramp');
  expect(plan()).toBe(proposed);
  await fill('Bet at +1', '75');
  await fill('Sit out below', '-1');
  await fill('Bankroll', '$ 10');
  expect(texts('alert')).toEqual([expect.stringContaining('does not cover this table’s')]);
  await fill('Bankroll', '50 000');
  await fill('Hours', '8');
  expect(plan()).toMatch(/losing all \$50,000\..*Sit out.*After 8 hours/);

  await click('Compare');
  await select('Count', 'KO');
  await click('Plan it');
  await wait(250);
  await click('History');
  await click('Learn');
  expect(plan('First plan')).toMatch(/^Hi-Lo.*True count.*Sit out/);
  expect(plan('Second plan')).toMatch(/^KO.*About \$\d+ an hour.*Running count/);

  await click('Remove', 'button', the('region', 'Second plan'));
  await click('Practise this plan');
  await click('Sit down');
  const { ramp } = (await readProfile(folder)).players[0].betPlan;
  expect(ramp.sitOutBelow).toBe(-1);
  expect(ramp.steps).toContainEqual({ count: 1, bet: 75_00 });
});
