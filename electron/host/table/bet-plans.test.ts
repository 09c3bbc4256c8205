import { expect, test } from 'vitest';
import { openService } from '../review/testing/service.ts';
import { temporaryFolder } from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';

const RULES = { decks: 1, hands: 2, limits: '25-2000' };
const HI_LO = { system: 'hi-lo', indices: 0 };
const RAMP = { steps: [{ count: 2, bet: 100 }], sitOutBelow: -1 };
const standing = ({ legal }) => legal[0];

async function open(options = {}) {
  const folder = await temporaryFolder();
  const [playerId] = await play.prepareProfile(folder, options);
  const service = openService(folder);
  const seating = play.blackjackSeating([playerId], RULES);
  const practise = (changes = {}) =>
    play.send(service, 'practisePlan', {
      playerId,
      seating,
      counting: HI_LO,
      ramp: RAMP,
      ...changes,
    });
  return { folder, service, playerId, seating, practise };
}

test('a plan brings its table, count, coach and bankroll, and is saved in cents', async () => {
  const { folder, service, seating, practise } = await open({ coaching: { coach: 'off' } });
  const { players, table } = await practise({ bankroll: 20_000 });
  expect(table.seating).toEqual(seating);
  expect(players[0]).toMatchObject({
    ...{ coach: 'quiet', standard: 'count', counting: HI_LO, bankroll: 20_000 },
    betPlan: { game: 'blackjack', rules: seating.rules, counting: HI_LO, ramp: RAMP },
  });
  await play.playRoundAt(service, 25, standing);
  expect(await service.verifyHistory()).toEqual({ rounds: 1, problems: [] });
  const saved = await play.readProfile(folder);
  expect(saved.players[0].betPlan.ramp.steps).toEqual([{ count: 2, bet: 10_000 }]);
  await service.close();
  expect((await openService(folder).room()).players[0].betPlan.ramp).toEqual(RAMP);
});

test('the table opens with the ramp’s first bet, whatever was bet before', async () => {
  const { service, playerId, practise } = await open();
  const seating = play.blackjackSeating([playerId], { ...RULES, limits: '10-300' });
  const offered = async (ramp) => (await practise({ seating, ramp })).table.bettors[0].last;
  expect(await offered(RAMP)).toBe(10);
  await play.playRoundAt(service, 300, standing);
  expect(await offered(RAMP)).toBe(10);
  expect(await offered({ ...RAMP, sitOutBelow: 2 })).toBe(100);
});

test('a plan that is refused changes nothing', async () => {
  const { service, playerId, practise } = await open({ players: ['Noah', 'Ana'] });
  const before = await service.room();
  const dear = play.blackjackSeating([playerId], { limits: '5000-9000' });
  for (const [changes, why] of [
    [{ ramp: { ...RAMP, steps: [{ count: 2, bet: 5000 }] } }, 'from $25 to $2,000'],
    [{ seating: dear, ramp: { ...RAMP, steps: [] }, bankroll: 2000 }, '$5,000'],
    [{ seating: play.blackjackSeating([before.players[1].id]) }, 'Noah needs a seat'],
    [{ seating: play.goldDukeSeating([playerId]) }, 'GoldDuke has no count'],
  ]) {
    await expect(practise(changes)).rejects.toThrow(why);
    expect(await service.room()).toEqual(before);
  }
});

test('a round holds the ramp only at the plan’s table, by its count, for dollars', async () => {
  const { service, playerId, seating, practise } = await open();
  const rampDealt = async (bet = 25) =>
    (await play.playRoundAt(service, bet, standing)).table.round.setup.seats.find(
      (seat) => seat.playerId,
    ).ramp;
  await practise();
  await service.changeCoaching({ playerId, counting: { ...HI_LO, indices: 3 } });
  expect(await rampDealt()).toEqual(RAMP);
  await service.changeCoaching({ playerId, counting: { ...HI_LO, system: 'ko' } });
  expect(await rampDealt()).toBeUndefined();
  await service.changeCoaching({ playerId, counting: HI_LO });
  const cheaper = { ...seating, rules: { ...seating.rules, limits: '10-2000' } };
  await play.send(service, 'takeSeats', { seating: cheaper });
  expect(await rampDealt()).toBeUndefined();
  await play.send(service, 'takeSeats', { seating });
  expect(await rampDealt()).toEqual(RAMP);
  await service.stopPractising({ playerId });
  expect(await rampDealt()).toBeUndefined();

  const usual = play.blackjackSeating([playerId]);
  await practise({ seating: usual });
  await play.send(service, 'startTournament', {
    plan: {
      ...usual,
      length: 10,
      seats: [...usual.seats, { computer: 'dealer', name: 'Ada', role: null }],
    },
  });
  expect(await rampDealt()).toBeUndefined();
  await expect(practise()).rejects.toThrow('tournament');
});

test('History grades bets by the ramp that each round had, sitting out included', async () => {
  const { service, playerId, practise } = await open();
  /** Each from a fresh shoe. */
  const playAt = async (ramp, bet) => {
    const { table } = await practise({ ramp });
    await play.send(service, 'openTable', { seating: table.seating });
    await play.playRoundAt(service, bet, standing);
    return (await service.debrief())[0];
  };
  const wary = { steps: [], sitOutBelow: 1 };
  const bold = { steps: [{ count: 0, bet: 100 }], sitOutBelow: null };
  const over = await playAt(RAMP, 300);
  expect(over.bet).toMatchObject({ grade: 'blunder', advised: 25, excess: 275 });
  expect(await playAt(wary, 0)).toMatchObject({ conduct: null, bet: { grade: 'best' } });
  const under = await playAt(bold, 0);
  await playAt(bold, 100);
  await service.stopPractising({ playerId });

  const { rounds, cashRounds, bets } = await service.historyOverview({ playerId });
  expect([rounds, cashRounds]).toEqual([2, 2]);
  expect(bets).toMatchObject({ count: 4, over: 1, under: 0, out: 1, close: 0, risked: 275 });
  expect(bets.gain).toBeCloseTo(175 * over.bet.call.edge, 9);
  const { rows, total } = await service.historyPage({ playerId, filter: {}, page: 0 });
  expect([total, ...rows.map(({ bet }) => bet)]).toEqual([4, 100, 0, 0, 300]);
  const { row } = await service.reviewRound({ playerId, line: under.line });
  expect(row.betGrade).toEqual(under.bet);
  expect((await service.verifyHistory()).problems).toEqual([]);
});
