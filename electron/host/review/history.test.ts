import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PARTS } from '#shared/breakdown.ts';
import { say } from '#shared/words/say.ts';
import { saying } from '../testing/words.ts';
import { SeededRandom } from '../seeds.ts';
import { temporaryFolder } from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';
import { playUntil, winFree } from '../tournament/testing/play.ts';
import { anyAnswer, editLine, writeHistory } from './testing/histories.ts';
import { allRows, ANY_ROUND, openService } from './testing/service.ts';

const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

async function withHistory(options) {
  const folder = await temporaryFolder();
  const playerId = await writeHistory(folder, options);
  return { folder, playerId, service: openService(folder) };
}

test('a new player has an empty history', async () => {
  const { service, playerId } = await withHistory({ rounds: 0 });
  const page = await service.historyPage({ playerId, filter: ANY_ROUND, page: 0 });
  expect(page).toEqual({ rows: [], visits: [], total: 0 });
  const empty = { isEmpty: true, rounds: 0, streak: null, chart: [], trend: [], gaps: [] };
  expect(await service.historyOverview({ playerId })).toMatchObject(empty);
  await expect(service.historyOverview({ playerId: 'nobody' })).rejects.toThrow('no such player');
});

test('each bankroll is $1,000, plus its rebuys, plus the parts of its results', async () => {
  const table = fc.record({
    seating: fc.constantFrom(play.goldDukeSeating, play.duelSeating),
    people: fc.shuffledSubarray([0, 1, 2], { minLength: 1 }),
    rounds: fc.integer({ min: 1, max: 8 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(table, { minLength: 2, maxLength: 4 }), async (tables) => {
      const folder = await temporaryFolder();
      const casino = play.openCasino(folder);
      const ids = await play.addPlayers(casino, ['Noah', 'Zoë', '健']);
      const random = new SeededRandom(play.seedOf(0));
      for (const { seating, people, rounds } of tables) {
        for (const { id, canRebuy } of (await casino.room()).players) {
          if (canRebuy) await play.send(casino, 'rebuy', { playerId: id });
        }
        await play.send(casino, 'openTable', { seating: seating(people.map((at) => ids[at])) });
        for (let round = 0; round < rounds; round++) {
          await play.editProfile(folder, (p) => (p.nextSeed = play.seedOf(random.below(1e9))));
          await play.playRoundAt(casino, 300, ({ position }) => anyAnswer(position, random));
        }
      }
      await casino.close();
      const service = openService(folder);
      for (const { id: playerId, bankroll } of (await service.room()).players) {
        const rows = await allRows(service, playerId);
        const rebuys = rows.filter(({ type }) => type === 'rebuy').map(({ net }) => net);
        const { net, breakdown, chart } = await service.historyOverview({ playerId });
        expect(1000 + sumOf(rows.map(({ net }) => net))).toBe(bankroll);
        expect(1000 + sumOf(rebuys) + net).toBe(bankroll);
        // One round's parts add up by construction: this shows that none is lost in the sums.
        expect(sumOf(PARTS.map((part) => breakdown[part]))).toBeCloseTo(net, 4);
        expect(breakdown.ungraded).toBe(0);
        expect(chart.at(-1)?.evenLuck ?? 1000).toBeCloseTo(bankroll - breakdown.luck, 6);
      }
    }),
    { seed: 5, numRuns: 8 },
  );
});

test('pages, filters and statistics agree with the rows, across files', async () => {
  const carelessness = (round) => (round < 1200 ? 80 : 0);
  const { service, playerId } = await withHistory({ rounds: 2300, carelessness });
  const rows = await allRows(service, playerId);
  const rounds = rows.filter(({ type }) => type === 'round');
  expect(rounds.map(({ round }) => round)).toEqual(rounds.map((_, index) => 2300 - index));

  const hasMistake = ({ worst }) => ['inaccuracy', 'mistake', 'blunder'].includes(worst);
  for (const [filter, passes] of [
    [{ game: 'twenty-one' }, (row) => row.game === 'twenty-one'],
    [{ outcome: 'push' }, (row) => row.outcome === 'push'],
    [{ mistakesOnly: true }, hasMistake],
    [
      { game: 'goldduke', outcome: 'win', mistakesOnly: true },
      (row) => row.game === 'goldduke' && row.outcome === 'win' && hasMistake(row),
    ],
  ]) {
    const wanted = rounds.filter(passes);
    expect(wanted.length).toBeGreaterThan(50);
    expect(await allRows(service, playerId, { ...ANY_ROUND, ...filter })).toEqual(wanted);
  }

  const longest = { win: 0, lose: 0 };
  let streak = null;
  for (const { outcome } of rounds.toReversed().filter(({ outcome }) => outcome !== 'push')) {
    streak = { outcome, length: streak?.outcome === outcome ? streak.length + 1 : 1 };
    longest[outcome] = Math.max(longest[outcome], streak.length);
  }
  const count = (outcome) => rounds.filter((row) => row.outcome === outcome).length;
  const bankrolls = rows.map(({ bankroll }) => bankroll);
  const overview = await service.historyOverview({ playerId });
  expect(overview).toMatchObject({
    rounds: 2300,
    outcomes: { win: count('win'), push: count('push'), lose: count('lose') },
    transfers: { rebuy: sumOf(rows.filter(({ type }) => type === 'rebuy').map(({ net }) => net)) },
    bankroll: { opening: 1000, closing: bankrolls[0], highest: Math.max(1000, ...bankrolls) },
    streak,
    longest,
  });
  expect(overview.transfers.rebuy).toBeGreaterThan(0);
  expect(overview.breakdown.errors).toBeCloseTo(-sumOf(rounds.map(({ cost }) => cost)), 6);
  expect(Math.abs(overview.trend[0].share - 0.55)).toBeLessThan(0.09);
  expect(overview.trend.at(-1)).toMatchObject({ to: 2300, share: 1 });

  const charted = overview.chart.map(({ amount }) => amount);
  expect(charted.length).toBeLessThanOrEqual(800);
  expect([charted[0], charted.at(-1)]).toEqual([1000, bankrolls[0]]);
  expect(Math.min(...charted)).toBe(Math.min(...bankrolls));
});

test('the summary, the order by cost and a round’s place follow the game and the period', async () => {
  const { service, playerId } = await withHistory({ rounds: 4400, carelessness: () => 30 });
  const rows = await allRows(service, playerId);
  for (const scope of [
    {},
    { game: 'twenty-one' },
    { since: Date.parse(rows[4100].time) },
    { game: 'goldduke', since: Date.parse(rows[700].time) },
  ]) {
    const { game, since = 0 } = scope;
    const within = rows.filter(
      (row) => (!game || row.game === game) && Date.parse(row.time) >= since,
    );
    const rounds = within.filter(({ type }) => type === 'round');
    const net = sumOf(rounds.map(({ net }) => net));
    const { chart, ...overview } = await service.historyOverview({ playerId, ...scope });
    expect(overview).toMatchObject({ rounds: rounds.length, net });
    expect(sumOf(Object.values(overview.breakdown))).toBeCloseTo(net, 4);
    const { opening = 0, closing = net } = overview.bankroll ?? {};
    expect([opening + net + overview.transfers.rebuy, chart.at(-1).amount]).toEqual([
      closing,
      closing,
    ]);
    for (const { played, round, line } of chart.slice(1))
      expect(rounds.at(-played)).toMatchObject({ round, line });

    const mistakes = rounds.filter(({ worst }) =>
      ['inaccuracy', 'mistake', 'blunder'].includes(worst),
    );
    for (const [filter, listed] of [
      [scope, within],
      [
        { ...scope, mistakesOnly: true, byCost: true },
        mistakes.toSorted((a, b) => b.cost - a.cost),
      ],
    ]) {
      expect((await service.historyPage({ playerId, filter, page: 1 })).rows).toEqual(
        listed.slice(50, 100),
      );
      const lines = listed.filter(({ type }) => type === 'round').map(({ line }) => line);
      for (const at of [0, 49, 50, lines.length >> 1, lines.length - 1]) {
        expect(await service.historyPlace({ playerId, filter, line: lines[at] })).toEqual({
          page: Math.floor(listed.findIndex(({ line }) => line === lines[at]) / 50),
          above: lines[at - 1] ?? null,
          below: lines[at + 1] ?? null,
        });
      }
    }
  }
});

test('a sitting ends at a long pause or another game, and is summed whole on every page', async () => {
  const gameOf = (round) => (round > 1050 ? 'twenty-one' : 'goldduke');
  const { folder, service, playerId } = await withHistory({ rounds: 1060, gameOf });
  await editLine(folder, 2, (entry) => (entry.time = '2026-01-05T17:00:00.000Z'));
  const rounds = (await allRows(service, playerId)).filter(({ type }) => type === 'round');
  const visitsOn = async (page) =>
    (await service.historyPage({ playerId, filter: {}, page })).visits;
  const long = {
    game: 'goldduke',
    rounds: 1049,
    net: sumOf(rounds.slice(10, -1).map(({ net }) => net)),
  };
  expect(await visitsOn(0)).toMatchObject([long, { game: 'twenty-one', rounds: 10 }]);
  expect(await visitsOn(21)).toMatchObject([{ rounds: 1, net: rounds.at(-1).net }, long]);
  const card = /(10|[2-9JQKA])[SHDC]/.source;
  expect(rounds.at(-1).hands).toEqual(Array(2).fill(expect.stringMatching(`^${card}( ${card})+$`)));
});

test('a ladder event is one sitting with its entry and prize, and its rounds are counted apart', async () => {
  const { service, playerId } = await withHistory({ rounds: 1 });
  await winFree(service, playerId, 'parlour');
  await play.send(service, 'enterEvent', { playerId, event: 'garden' });
  await playUntil(service, ({ round }) => round === 3);

  const { rows, visits } = await service.historyPage({ playerId, filter: {}, page: 0 });
  const [won, begun] = visits.slice(-2);
  expect(rows.slice(0, 4).map(({ type }) => type)).toEqual(['round', 'round', 'entry', 'prize']);
  expect(begun).toMatchObject({ rounds: 2, from: rows[2].line });
  expect(won).toMatchObject({ to: rows[3].line, ending: { winner: 'Noah', place: 1 } });
  expect(begun.ending).toBeUndefined();
  expect([begun, won].map(({ event }) => say(event))).toEqual([
    'The Garden Party',
    'The Parlour Game',
  ]);
  expect(await service.historyOverview({ playerId })).toMatchObject({ cashRounds: 1 });
  const ordinalAt = async ({ line }) => (await service.reviewRound({ playerId, line })).ordinal;
  const cash = (await allRows(service, playerId)).at(-1);
  expect(await Promise.all([rows[0], rows[1], cash].map(ordinalAt))).toEqual([2, 1, null]);
});

test('a renamed player keeps their history, under the new name', async () => {
  const { service, playerId } = await withHistory({ rounds: 3 });
  const rows = await allRows(service, playerId);
  await service.renamePlayer({ revision: 0, playerId, name: 'Noé' });
  expect(await allRows(service, playerId)).toEqual(rows);
  const { round } = await service.reviewRound({ playerId, line: rows[0].line });
  expect(round.setup.seats[0].name).toBe('Noé');
});

test('a review grades each decision, with its cost and the coach’s sentence', async () => {
  const { service, playerId } = await withHistory({ rounds: 40, carelessness: () => 100 });
  const filter = { ...ANY_ROUND, game: 'goldduke', mistakesOnly: true };
  const [row] = await allRows(service, playerId, filter);
  const reviewed = await service.reviewRound({ playerId, line: row.line });
  const decisions = reviewed.review.moments.filter(({ type }) => type === 'decision');
  expect(reviewed.row).toEqual(row);
  expect(sumOf(decisions.map(({ cost }) => cost))).toBeCloseTo(row.cost, 9);
  expect(say(decisions.find(({ grade }) => grade === row.worst).comment)).toContain(row.worst);
  for (const { shown, answer } of decisions) {
    expect(reviewed.round.events[shown - 1]).toMatchObject({ type: 'answer', answer });
  }
  await expect(service.reviewRound({ playerId, line: 1 })).rejects.toThrow('is not a round');
  await expect(service.verifyRound({ line: 999 })).rejects.toThrow('has no line 999');
});

describe.each([
  ['answer', (entry) => entry.answers.push(0)],
  ['seed', (entry) => (entry.seed = play.seedOf('another'))],
  ['amount', (entry) => (entry.results[0].net += 5)],
  ['bet', (entry) => (entry.setup.seats[0].bet = 9)],
])('a changed %s', (_, change) => {
  test('fails to verify, by name, and leaves the rest of the history standing', async () => {
    const { folder, service, playerId } = await withHistory({ rounds: 10 });
    const before = await allRows(service, playerId);
    expect(await service.verifyRound({ line: 5 })).toEqual({ rounds: 1, problems: [] });
    expect(await service.verifyHistory()).toEqual({ rounds: 10, problems: [] });
    await editLine(folder, 5, change);

    const named = [saying(/^Round 4: /)];
    expect((await service.verifyRound({ line: 5 })).problems).toEqual(named);
    expect((await service.verifyHistory()).problems).toEqual(named);
    const ungraded = expect.objectContaining({ round: 4, reason: null, worst: null });
    expect(await allRows(service, playerId)).toEqual(before.with(6, ungraded));
    expect((await service.reviewRound({ playerId, line: 5 })).review).toBeNull();
    const { net, breakdown } = await service.historyOverview({ playerId });
    expect(sumOf(PARTS.map((part) => breakdown[part]))).toBeCloseTo(net, 6);
  });
});
