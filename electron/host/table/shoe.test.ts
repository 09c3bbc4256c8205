/** A game with a shoe, through the casino: its bets, its saves and its history. */
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { engineOf, ENGINES } from '#engine/games/registry.ts';
import { blackjackSetup } from '#engine/testing/setups.ts';
import { PARTS } from '#shared/breakdown.ts';
import { newRound, replay } from '../replay.ts';
import { gradeEntry } from '../review/grade.ts';
import { historyCsv } from '../review/history-csv.ts';
import { editLine, playOut } from '../review/testing/histories.ts';
import { verifyHistory } from '../review/verify.ts';
import { backUp, restore } from '../saves/backup.ts';
import { formatEntry, makeEntry, parseEntry } from '../saves/entries.ts';
import { LARGEST_FILE, LINES_PER_FILE, MOST_ANSWERS } from '../saves/layout.ts';
import { casinoIn, temporaryFolder } from '../testing/folders.ts';
import { blackjackSeating, editProfile, findSeed, finishRound } from '../testing/profiles.ts';
import { goldDukeSeating, playRoundAt, prepareProfile, seedOf, send } from '../testing/profiles.ts';
import { saying } from '../testing/words.ts';

const coach = new Coach(ENGINES);
const meekly = ({ legal }) => legal[0];

async function seated(options = {}) {
  const folder = await temporaryFolder();
  const ids = await prepareProfile(folder, { seating: blackjackSeating, ...options });
  return { folder, ids, casino: casinoIn(folder) };
}

it('offers any whole-dollar bet that the bankroll covers', async () => {
  const { casino } = await seated({ players: ['Noah', 'Zoë'], bankrolls: [1000, 17.5] });
  expect((await casino.room()).table.seats).toMatchObject([
    { bet: 25, maxBet: 300 },
    { bet: 17, maxBet: 17 },
  ]);
  await expect(send(casino, 'deal', { bets: [25, 18] })).rejects.toThrow('cannot bet $18');
});

it.each([
  ['a full shoe', () => 6, 1000, 10],
  ['one with no low cards', (rank) => (rank < 5 ? 0 : 6), 1000, 80],
  ['that shoe, with little cash', (rank) => (rank < 5 ? 0 : 6), 35, 35],
  ['one that is about to be shuffled', (rank) => (rank < 10 ? 0 : 6), 1000, 10],
])('lets a counter choose its bet from %s', async (_, copiesOf, cash, bet) => {
  const folder = await temporaryFolder();
  const seating = (ids) => {
    const table = blackjackSeating(ids);
    return { ...table, seats: [...table.seats, { computer: 'counter', name: 'Ada', role: null }] };
  };
  await prepareProfile(folder, { seating });
  await editProfile(folder, ({ tables: { blackjack } }) => {
    blackjack.carry.left = blackjack.carry.left.map((_, card) => copiesOf(card % 13));
    blackjack.computerCash[1] = cash * 100;
  });
  const { table } = await send(casinoIn(folder), 'deal', { bets: [20] });
  expect(table.round.setup.seats.map(({ bet }) => bet)).toEqual([20, bet]);
});

const answers = ['split', 'stand'];
const nextSeed = findSeed(blackjackSetup(), [], ({ question }) => {
  return question?.legal.includes('split') && question.position.hand[0] === 8;
});

async function inMidSplit() {
  const room = await seated({ nextSeed });
  await send(room.casino, 'deal', { bets: [10] });
  for (const answer of answers) await send(room.casino, 'answer', { seat: 0, answer });
  return room;
}

it('keeps the shoe, and the cards to come, through a stop in the middle of a split', async () => {
  const { folder, casino } = await inMidSplit();
  const { table } = await casino.room();
  expect(table.round.question.position.hands).toBe(2);
  await casino.close();

  const reopened = casinoIn(folder);
  expect((await reopened.room()).table).toEqual(table);
  const finished = await finishRound(reopened, meekly);
  const whole = replay({
    ...newRound(1, table.round.setup, nextSeed),
    answers: [...answers, 'stand'],
  });
  expect(finished.table.round.events).toEqual(whole.progress.events);
  await reopened.close();
  const next = await send(casinoIn(folder), 'deal', { bets: [10] });
  expect(next.table.round.setup.carry).toEqual(whole.carry);
});

it('restores a backup made in the middle of a split with other cards to come', async () => {
  const { folder, casino } = await inMidSplit();
  const { events, question } = (await casino.room()).table.round;
  await casino.close();
  const file = join(await temporaryFolder(), 'backup.tar.gz');
  await backUp(folder, file);
  const endings = new Set();
  for (let time = 0; time < 4; time++) {
    const target = await temporaryFolder();
    await restore(target, file);
    const restored = casinoIn(target);
    expect((await restored.room()).table.round).toMatchObject({ events, question });
    endings.add(JSON.stringify((await finishRound(restored, meekly)).table.round.events));
    expect(await verifyHistory(target)).toEqual({ rounds: 1, problems: [] });
  }
  expect(endings.size).toBeGreaterThan(1);
});

it('keeps the shoe when the seats or the game change, but not when the rules do', async () => {
  const { ids, casino } = await seated({ players: ['Noah', 'Zoë'] });
  const sit = async (seating) => (await send(casino, 'takeSeats', { seating })).table.carry;
  const full = await sit(blackjackSeating(ids));
  const { carry } = (await playRoundAt(casino, 10, meekly)).table;
  expect(carry).not.toEqual(full);
  await sit(goldDukeSeating(ids));
  expect(await sit(blackjackSeating(ids.slice(1)))).toEqual(carry);
  expect(await sit(blackjackSeating(ids, { soft17: 'hit' }))).toEqual(full);
});

it('exports a split round as one row, with the net of all its hands', async () => {
  const { folder, casino } = await inMidSplit();
  const [{ hands, net, cash }] = (await finishRound(casino, meekly)).table.round.events.at(
    -1,
  ).results;
  expect(hands).toHaveLength(2);
  const rows = (await text(historyCsv(folder))).trim().split('\n').slice(1);
  expect(rows).toEqual([expect.stringMatching(`,blackjack,Noah,10,\\w+,${net},${cash}`)]);
});

it('verifies shoe after shoe, through a change of rules, and exports the rounds', async () => {
  const { folder, ids, casino } = await seated();
  for (const decks of [1, 2]) {
    await send(casino, 'openTable', { seating: blackjackSeating(ids, { decks }) });
    for (let round = 0; round < 10; round++) await playRoundAt(casino, 10, meekly);
  }
  expect(await verifyHistory(folder)).toEqual({ rounds: 20, problems: [] });
  const csv = await text(historyCsv(folder));
  expect(csv.match(/,blackjack,Noah,10,(win|push|lose),/g)).toHaveLength(20);
});

it('finds a shoe that does not follow, though its round is true in itself', async () => {
  const { folder, casino } = await seated();
  for (let round = 0; round < 2; round++) await playRoundAt(casino, 10, meekly);
  await casino.close();
  await editProfile(folder, ({ tables }) => tables.blackjack.carry.left.fill(5, 0, 13));
  expect((await verifyHistory(folder)).problems).toEqual([
    saying('In the profile, the shoe does not follow from the last round’s.'),
  ]);
  await editLine(folder, 3, (entry) => {
    entry.setup.carry.left.fill(5, 0, 13);
    Object.assign(entry, playOut(2, entry.setup, entry.seed, meekly));
  });
  expect(await verifyHistory(folder)).toEqual({
    rounds: 1,
    problems: [saying('Round 2: its shoe does not follow from the last round’s.')],
  });
});

it('has room in the record for more than the longest round', () => {
  // A card adds at least 1, so a hand holds at most 21 and is asked at most 19 times.
  const [seats, hands, cards] = [7, 4, 21];
  const answers = seats * (1 + (hands - 1) + hands * (cards - 2));
  expect(answers).toBeLessThanOrEqual(MOST_ANSWERS);
  const seat = { name: '👩‍👩‍👧‍👦'.repeat(24), playerId: crypto.randomUUID(), cash: 1e9, bet: 300 };
  const hand = { total: 21, stake: 600, outcome: 'push' };
  const result = { bet: 300, total: 21, outcome: 'push', net: -2400, cash: 1e9 };
  const longest = {
    ...playOut(1, blackjackSetup({ decks: 8 }, Array(seats).fill(seat)), seedOf(0), meekly),
    answers: Array(answers).fill('hit'),
    cards: Array((seats * hands + 1) * cards).fill('AS'),
    results: Array(seats).fill({ ...result, hands: Array(hands).fill(hand) }),
  };
  const line = formatEntry(makeEntry(longest, 1, new Date()));
  expect(parseEntry(line)).toMatchObject(longest);
  expect(Buffer.byteLength(line) * LINES_PER_FILE).toBeLessThan(LARGEST_FILE);
});

/** Grades the first round, from this shoe, that is asked about insurance and then splits. */
function graded(left, insurance) {
  const setup = { ...blackjackSetup({}, [{ playerId: 'noah' }]), carry: { left } };
  const seed = findSeed(setup, [], ({ question }) => {
    const { step, hand } = question?.position ?? {};
    return step === 'insurance' && hand.every((card) => card === 8);
  });
  const choose = (position) =>
    position.step === 'insurance' ? insurance : coach.move('perfect', position);
  const entry = makeEntry(playOut(1, setup, seed, choose), 1, new Date());
  const [{ breakdown, misplays, row }] = gradeEntry(coach, entry);
  expect(PARTS.reduce((sum, part) => sum + breakdown[part], 0)).toBeCloseTo(row.net, 9);
  return { breakdown, misplays, setup };
}

it('grades insurance apart, and credits the shoe with what the cards left are worth', () => {
  const full = engineOf('blackjack').open(blackjackSetup().rules).left;
  const insured = graded(full, 'insure');
  expect(insured.breakdown.edge).toBeCloseTo(-0.04028643, 7);
  expect(insured.breakdown.shoe).toBeCloseTo(0, 9);
  expect(insured.breakdown.errors).toBeCloseTo(5 * ((3 * 96) / 309 - 1), 9);
  expect(insured.misplays).toMatchObject([{ answersBefore: 0 }]);

  const noFives = full.map((copies, card) => (card % 13 === 3 ? 0 : copies));
  const { breakdown, setup } = graded(noFives, 'decline');
  const insurance = 5 * ((3 * 96) / 285 - 1);
  expect(breakdown.errors).toBeCloseTo(-insurance, 9);
  expect(breakdown.shoe).toBeCloseTo(10 * coach.shoeValue(setup) + insurance, 9);
  // The estimate is of the chart's play, so it falls a little short of what perfect play gains.
  const share = coach.shoeValue(setup) / (0.032929066 + 0.004028643);
  expect(share).toBeGreaterThan(0.8);
  expect(share).toBeLessThan(1);
});
