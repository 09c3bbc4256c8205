/** Real stakes, through the casino: limits, cents, bankrolls of one's own, and seats that share one. */
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { PARTS } from '#shared/breakdown.ts';
import { narrate } from '#shared/games/narration.ts';
import { resultsOf } from '#shared/round.ts';
import { say } from '#shared/words/say.ts';
import { historyCsv } from '../review/history-csv.ts';
import { allRows, openService } from '../review/testing/service.ts';
import { verifyHistory } from '../review/verify.ts';
import { Casino } from '../room/casino.ts';
import { newProfile } from '../saves/profile.ts';
import { MemoryStore } from '../saves/store.ts';
import { asyncCoach } from '../testing/coach.ts';
import { casinoIn, temporaryFolder } from '../testing/folders.ts';
import { blackjackSeating, blackjackSetup, findSeed, finishRound } from '../testing/profiles.ts';
import { goldDukeSeating, prepareProfile, reseal, send } from '../testing/profiles.ts';
import { saying } from '../testing/words.ts';

const meekly = ({ legal }) => legal[0];

/** Ada's table, dealt these cards. The hidden card comes before the dealer's other. */
async function setTable(cards, { bankroll, seats = 1, rules } = {}) {
  const setCards = cards.split(' ');
  const casino = new Casino(new MemoryStore({ ...newProfile(), setCards }), asyncCoach);
  const [{ id }] = (await send(casino, 'addPlayer', { name: 'Ada', bankroll })).players;
  const sit = (seating) => send(casino, 'takeSeats', { seating });
  await sit(blackjackSeating(Array(seats).fill(id), rules));
  const deal = async (...bets) => (await send(casino, 'deal', { bets })).table.round;
  const answer = async (seat, answer) =>
    (await send(casino, 'answer', { seat, answer })).table.round;
  return { casino, id, sit, deal, answer };
}

it.each([
  ['a blackjack', 'A K 9 7', {}, [], 37.5],
  ['a blackjack at 6 to 5', 'A K 9 7', { pays: '6:5', limits: '27-27' }, [], 32.4],
  ['one that was insured', 'A K 9 A', { pays: '6:5', limits: '27-27' }, ['insure'], 18.9],
  ['lost insurance', 'K K 9 A', {}, ['insure', 'stand'], -12.5],
  ['a surrender', 'K 6 9 K', { surrender: true }, ['surrender'], -12.5],
])('pays %s to the cent', async (_, cards, rules, answers, net) => {
  const { deal, answer } = await setTable(cards, { bankroll: 100.1, rules });
  let round = await deal(rules.limits ? 27 : 25);
  for (const each of answers) round = await answer(0, each);
  expect(resultsOf(round)).toMatchObject([{ net, cash: Math.round(10_010 + net * 100) / 100 }]);
});

describe('one person’s seats', () => {
  it('are three at most, and one in any other game', async () => {
    const { id, sit } = await setTable('2');
    await expect(sit(blackjackSeating(Array(4).fill(id)))).rejects.toThrow('3 seats at most');
    await expect(sit(goldDukeSeating([id, id]))).rejects.toThrow('one seat only');
  });

  it('are offered, and may bet, only what the bankroll covers between them', async () => {
    const { casino, deal } = await setTable('2', { bankroll: 42.5, seats: 3 });
    expect((await casino.room()).table.bettors).toMatchObject([
      { name: 'Ada (1)', last: 25 },
      { name: 'Ada (2)', last: 17 },
      { name: 'Ada (3)', last: 0 },
    ]);
    const tooMuch = 'Ada cannot bet $43 in all with a bankroll of $42.50.';
    await expect(casino.checkBet({ seat: 2, bet: 18, staked: 25 })).rejects.toThrow(tooMuch);
    await expect(deal(25, 0, 18)).rejects.toThrow(tooMuch);
  });

  it('share what is left for insurance, doubles and splits, and say what is lacking', async () => {
    const { deal, answer } = await setTable('6 8 5 8 7 A K', { bankroll: 85.5, seats: 2 });
    await deal(20, 30);
    await answer(0, 'insure');
    await answer(1, 'decline');
    const round = await answer(0, 'double');
    expect(round.question).toMatchObject({ seat: 1, legal: ['stand', 'hit'] });
    expect(narrate(round).at(-1)).toBe('Ada (2): Doubling or splitting needs $24.50 more.');
    expect(resultsOf(await answer(1, 'stand'))).toMatchObject([
      { net: 30, cash: 85.5 },
      { net: -30, cash: 85.5 },
    ]);
  });

  it('make one round of the history, a row each of the CSV, and verify', async () => {
    const folder = await temporaryFolder();
    const rules = { decks: 1, pays: '6:5' };
    const setup = blackjackSetup(rules, [{ bet: 27 }, { bet: 0 }, { bet: 11 }]);
    const nextSeed = findSeed(setup, [], ({ question }) => {
      if (question?.seat !== 2 || question.position.total > 11) return false;
      return question.position.step === 'play' && question.position.up >= 7;
    });
    const seating = ([id]) => blackjackSeating([id, id, id], rules);
    const [playerId] = await prepareProfile(folder, { seating, nextSeed });
    const casino = casinoIn(folder);
    await send(casino, 'deal', { bets: [27, 0, 11] });
    await finishRound(casino, meekly);
    await send(casino, 'deal', { bets: [0, 0, 0] });
    await casino.close();

    expect(await verifyHistory(folder)).toEqual({ rounds: 2, problems: [] });
    const csv = (await text(historyCsv(folder))).trim().split('\n').slice(1);
    expect(csv.map((row) => row.split(',Noah,')[1])).toEqual([
      '27,win,32.4,1032.4',
      '11,lose,-11,1021.4',
    ]);
    const service = openService(folder);
    const [watched, ...rows] = await allRows(service, playerId);
    expect(watched).toMatchObject({ round: 2, bet: 0 });
    expect(rows).toMatchObject([{ bet: 38, net: 21.4, outcome: 'win', bankroll: 1021.4 }]);
    expect([rows[0].hands.length, rows[0].cost > 0]).toEqual([3, true]);
    const { review } = await service.reviewRound({ playerId, line: rows[0].line });
    expect(review.moments).toMatchObject([{ seat: 2, answer: 'stand' }, { worth: 21.4 }]);
    expect(PARTS.reduce((sum, part) => sum + review.breakdown[part], 0)).toBeCloseTo(21.4, 9);
    expect(await service.historyOverview({ playerId })).toMatchObject({
      ...{ rounds: 1, satOut: 1, net: 21.4 },
      bankroll: { opening: 1000, closing: 1021.4 },
    });
  });
});

describe('a bet of 0', () => {
  it('leaves the dealer to play alone, if nobody else has bet', async () => {
    const { deal } = await setTable('2 3 4 5 6');
    const round = await deal(0);
    expect(round.events.filter(({ type }) => type === 'card')).toHaveLength(5);
    expect(narrate(round).at(-1)).toBe('Dealer has 20. Ada sat out.');
  });

  it('is refused in any other game', async () => {
    const { id, sit, deal } = await setTable('2');
    await sit(goldDukeSeating([id]));
    await expect(deal(0)).rejects.toThrow('The smallest bet is $10.');
  });
});

it('tells of insurance that cannot be afforded, in place of offering it', async () => {
  const round = await (await setTable('K K K A', { bankroll: 30 })).deal(25);
  expect(narrate(round)).toContain('Insurance needs $7.50 more.');
});

describe('a starting bankroll', () => {
  const rules = { limits: '500-5000' };

  it.each([0, -5, 0.5, 10.005, 1e9 + 1])('cannot be %d', async (bankroll) => {
    await expect(setTable('2', { bankroll })).rejects.toThrow('from $1 to $1,000,000,000');
  });

  it('is what a rebuy returns to, once the table’s smallest bet is out of reach', async () => {
    const { casino, id: playerId, deal } = await setTable('9 9 A K', { bankroll: 899.5, rules });
    await expect(send(casino, 'rebuy', { playerId })).rejects.toThrow('less than $500');
    await deal(500);
    await expect(deal(0)).rejects.toThrow('Ada has $399.50, and must rebuy');
    expect((await send(casino, 'rebuy', { playerId })).players[0].bankroll).toBe(899.5);
  });

  it('that is below the smallest bet leaves a person to watch, and finds them no seat', async () => {
    const { casino, id: playerId, sit, deal } = await setTable('K K', { rules });
    const { table } = await send(casino, 'restart', { playerId, bankroll: 400 });
    const why = 'The smallest bet at Blackjack is $500, and Ada has $400.';
    expect(table.seats).toMatchObject([{ bet: 0, canRebuy: false, whyNotBet: saying(why) }]);
    expect(resultsOf(await deal(0))).toMatchObject([{ cash: 400 }]);
    await expect(sit(table.seating)).rejects.toThrow(why);
  });

  it('of a computer suits the limits', async () => {
    const { id, sit, deal } = await setTable('2');
    const computer = { computer: 'dealer', name: 'Bo', role: null };
    const seatingAt = (rules) => {
      const seating = blackjackSeating([id], rules);
      return { ...seating, seats: [...seating.seats, computer] };
    };
    await sit(seatingAt({}));
    await sit(seatingAt(rules));
    expect((await deal(0)).setup.seats[1]).toMatchObject({ cash: 50_000, bet: 500 });
  });

  it('is accounted for by the history, which can rebuild it', async () => {
    const folder = await temporaryFolder();
    const nextSeed = findSeed(blackjackSetup(), [], (round) => resultsOf(round)?.[0].net === -10);
    const seating = (ids) => blackjackSeating(ids, rules);
    const [playerId] = await prepareProfile(folder, { seating, nextSeed });
    const casino = casinoIn(folder);
    await send(casino, 'addPlayer', { name: 'Ada', bankroll: 999_999_999.99 });
    await send(casino, 'restart', { playerId, bankroll: 2000.1 });
    await send(casino, 'deal', { bets: [1800] });
    await send(casino, 'rebuy', { playerId });
    await casino.close();
    expect(await verifyHistory(folder)).toEqual({ rounds: 1, problems: [] });
    const service = openService(folder);
    expect(await service.historyOverview({ playerId })).toMatchObject({
      net: -1800,
      transfers: { restart: 1000.1, rebuy: 1800 },
      bankroll: { opening: 1000, closing: 2000.1 },
      // The fresh start and the rebuy are no part of the line.
      chartShows: 'net',
      chart: [0, 0, -1800, -1800].map((amount) => ({ amount })),
    });
    await service.close();

    await reseal(folder, ({ players }) => (players[0].startingBankroll = 500_000));
    expect((await verifyHistory(folder)).problems.map(say)).toEqual([
      'The profile starts Noah on $5,000, but the history on $2,000.10.',
    ]);
    for (const file of ['profile.json', 'spare/profile.json']) await rm(join(folder, file));
    expect((await casinoIn(folder).room()).players).toMatchObject([
      { startingBankroll: 2000.1 },
      { startingBankroll: 999_999_999.99 },
    ]);
  });
});
