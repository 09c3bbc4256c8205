import { expect, it } from 'vitest';
import { blackjackSeating, blackjackSetup, findSeed } from '#host/testing/profiles.ts';
import { goldDukeSeating } from '#host/testing/profiles.ts';
import { all, bet, click, fill, isDisabled, nameOf } from '#renderer/testing/page.ts';
import { open, seat, textOf, texts, the, wait } from '#renderer/testing/page.ts';

it('takes a bankroll of one’s own to three seats of a dearer table', async () => {
  const setup = blackjackSetup({}, [{}, { bet: 0 }, {}]);
  const nextSeed = findSeed(setup, [], ({ question }) => {
    const { hand, up } = question?.position ?? {};
    return question?.seat === 0 && hand[0] !== hand[1] && up < 10;
  });
  await open({
    seating: ([id]) => blackjackSeating([id, id, id], { limits: '25-2000' }),
    nextSeed,
  });
  await click('Players');
  await click('Starting bankroll of Noah');
  await fill('Starting bankroll of Noah', 'plenty');
  await click('Start afresh');
  expect(texts('alert')).toEqual([expect.stringContaining('from $1 to $1,000,000,000')]);
  await fill('Starting bankroll of Noah', ' $2,500.50');
  await click('Start afresh');
  await click('Close');

  expect(all('button', /^Add \$/).map(nameOf)).toEqual([
    'Add $5',
    'Add $25',
    'Add $100',
    'Add $500',
    'Add $1,000',
  ]);
  await fill(/^Bet/, '1,500');
  await click('Bet');
  expect(seat('Noah (2)')).not.toContain('Sitting out');
  await click('Sit out');
  expect(seat('Noah (2)')).toMatch(/Noah \(2\).*Sitting out/);
  await bet('1001');
  expect(texts('alert')).toEqual(['Noah cannot bet $2,501 in all with a bankroll of $2,500.50.']);
  await bet('25');
  expect(seat('Noah (2)')).toContain('Sitting out');
  expect(all('img', /Bets \$25 to \$2,000/)).toHaveLength(1);
  expect(texts('note')).toEqual([]);
  the('button', 'Double').click();
  await wait();
  expect(texts('note')).toEqual(['Noah (1): Doubling needs $524.50 more.']);
});

it('says once in History what all of a person’s seats did', async () => {
  const rules = { surrender: true };
  const nextSeed = findSeed(blackjackSetup(rules, [{}, {}, {}]), [], ({ events, question }) => {
    const hasBlackjack = events.some(({ blackjack }) => blackjack);
    return question?.position.up < 10 && !hasBlackjack;
  });
  await open({ seating: ([id]) => blackjackSeating([id, id, id], rules), nextSeed });
  await click('Same bets');
  for (let seats = 0; seats < 3; seats++) await click('Surrender');
  await click('History');
  expect(all('button', /Surrendered at all 3 seats/)).toHaveLength(1);
});

it('repeats the bets of those who stay, when a player is removed', async () => {
  await open({ players: ['Noah', 'Mei', 'Zoë'], seating: goldDukeSeating });
  await click('Players');
  await click('Remove Zoë');
  await click('Remove');
  await click('Close');
  expect(isDisabled(the('button', 'Same bets'))).toBe(false);
  await click('Same bets');
  expect(the('button', 'Stand')).toBeDefined();
});

it('names the smallest bet in a rebuy and a refusal, which goes once it is untrue', async () => {
  await open({ seating: (ids) => blackjackSeating(ids, { limits: '25-2000' }), bankrolls: [15] });
  expect(textOf(the('alert'))).toMatch(/down to \$15 ?The smallest bet is \$25\./);
  async function startWith(bankroll) {
    for (const name of ['Players', 'Starting bankroll of Noah']) await click(name);
    await fill('Starting bankroll of Noah', bankroll);
    for (const name of ['Start afresh', 'Close']) await click(name);
  }
  for (const name of ['Play', 'Twenty-One']) await click(name);
  expect(textOf()).toContain('Match ends at $0');
  await click('Play');
  await startWith(20);
  await click('Blackjack');
  expect(textOf(the('alert'))).toContain('The smallest bet at Blackjack is $25, and Noah has $20.');
  await startWith(40);
  expect(texts('alert')).toEqual([]);
});
