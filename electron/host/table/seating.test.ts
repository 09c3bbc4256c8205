import { describe, expect, it } from 'vitest';
import { verifyHistory } from '../review/verify.ts';
import { casinoIn, temporaryFolder } from '../testing/folders.ts';
import {
  addPlayers,
  duelSeating,
  finishRound,
  goldDukeSeating,
  losingDuel,
  playRoundAt,
  prepareProfile,
  send,
} from '../testing/profiles.ts';

const computer = (name, kind = 'dealer') => ({ computer: kind, name, role: null });
const withComputers = (ids) => {
  const seating = goldDukeSeating(ids, 'lose');
  return { ...seating, seats: [...seating.seats, computer('Bea'), computer('Cy')] };
};
const bySeat = ({ seats }) => seats.map(({ name, cash, bet }) => ({ name, cash, bet }));

/** Noah is a round down to the computer Ada, and has since played GoldDuke with Zoë, Bea and Cy. */
async function playedRoom(options = {}) {
  const folder = await temporaryFolder();
  const ids = await prepareProfile(folder, { players: ['Noah', 'Zoë'], ...options });
  const casino = casinoIn(folder);
  const sit = async (seating) => (await send(casino, 'takeSeats', { seating })).table;
  await sit(duelSeating([ids[0]], 'hd'));
  const duel = (await playRoundAt(casino, 200, losingDuel)).table;
  const firstBets = (await sit(withComputers(ids))).seats.map(({ bet }) => bet);
  await send(casino, 'deal', { bets: [30, 40] });
  const cards = (await finishRound(casino, () => 1)).table;
  return { folder, ids, casino, sit, duel, cards, firstBets };
}

describe('each game keeps its table', () => {
  it('through a switch of game and a restart, with bets of its own', async () => {
    const { folder, casino, duel, cards, firstBets } = await playedRoom();
    expect(firstBets).toEqual([25, 25, 10, 10]);
    await casino.close();
    const again = casinoIn(folder);
    const { usualSeatings, unfinishedMatches } = await again.room();
    expect(unfinishedMatches).toEqual(['twenty-one']);
    const back = await send(again, 'takeSeats', { seating: usualSeatings['twenty-one'] });
    expect(back.table).toEqual({
      ...duel,
      seats: [{ ...duel.seats[0], cash: cards.seats[0].cash }, duel.seats[1]],
    });
    expect(duel).toMatchObject({ carry: { wins: [0, 1] }, seats: [{ bet: 200 }, { cash: 1200 }] });
    const { table } = await send(again, 'takeSeats', { seating: usualSeatings.goldduke });
    expect(table).toEqual(cards);
  });

  it('when seats are swapped, renamed, added or removed, or a rule is changed', async () => {
    const { sit, cards } = await playedRoom();
    const [noah, zoe, bea, cy] = cards.seating.seats;
    const was = bySeat(cards);
    expect(was[2].cash, 'with ties lost, no round leaves it as it began').not.toBe(1000);
    const seats = [cy, { ...bea, name: 'Di' }, zoe, computer('Eve', 'chart'), noah];
    expect(bySeat(await sit({ ...cards.seating, rules: { ties: 'push' }, seats }))).toEqual([
      was[3],
      { ...was[2], name: 'Di' },
      was[1],
      { name: 'Eve', cash: 1000, bet: 10 },
      was[0],
    ]);
  });

  it('when a seated player is removed, and even when everyone is', async () => {
    const { folder, casino, ids, cards } = await playedRoom();
    const room = await send(casino, 'removePlayer', { playerId: ids[0] });
    expect(bySeat(room.table)).toEqual(bySeat(cards).slice(1));
    expect(room.usualSeatings['twenty-one']).toEqual(duelSeating([ids[1]], 'hd'));
    expect(room.unfinishedMatches).toEqual([]);

    expect((await send(casino, 'removePlayer', { playerId: ids[1] })).table).toBeNull();
    await casino.close();
    const again = casinoIn(folder);
    await addPlayers(again, ['Mei']);
    const { usualSeatings, notice } = await again.room();
    const { table } = await send(again, 'takeSeats', { seating: usualSeatings.goldduke });
    expect([notice, table.seating.rules]).toEqual([null, { ties: 'lose' }]);
    expect(bySeat(table)).toMatchObject([...bySeat(cards).slice(2), { name: 'Mei' }]);
  });

  it('with each person’s last counts, through a rematch', async () => {
    const { casino, sit, ids } = await playedRoom();
    const { seating } = await sit(duelSeating(ids));
    await playRoundAt(casino, 10, losingDuel);
    expect((await send(casino, 'openTable', { seating })).table.drafts).toEqual({
      [ids[0]]: { dependent: 0, attack: 0 },
      [ids[1]]: { dependent: 0, attack: 1 },
    });
  });
});

it.each(['goldduke', 'twenty-one'])(
  'seats no computer at %s in place of the last player to be removed',
  async (game) => {
    const folder = await temporaryFolder();
    const seating = game === 'goldduke' ? goldDukeSeating : duelSeating;
    const [playerId] = await prepareProfile(folder, { seating });
    const casino = casinoIn(folder);
    await send(casino, 'removePlayer', { playerId });
    await addPlayers(casino, ['Mei']);
    const { usualSeatings } = await casino.room();
    const { table } = await send(casino, 'takeSeats', { seating: usualSeatings[game] });
    const names = table.seats.map(({ name }) => name).sort();
    expect(names).toEqual(game === 'goldduke' ? ['Mei'] : ['Ada', 'Mei']);
  },
);

it('changes several tables together or not at all, and names the one at fault', async () => {
  const { casino, ids, cards } = await playedRoom();
  const before = await casino.room();
  const [sound, unsound] = [duelSeating(ids), { ...cards.seating, seats: [computer('Bea')] }];
  await expect(send(casino, 'takeSeats', { seating: unsound, others: [sound] })).rejects.toThrow();
  await expect(send(casino, 'takeSeats', { seating: sound, others: [unsound] })).rejects.toThrow(
    /^GoldDuke: /,
  );
  expect(await casino.room()).toEqual(before);
});

describe('an age', () => {
  const game = 'twenty-one';
  const agesAt = ({ seats }) => seats.map(({ role }) => role);
  const makeYouth = (casino, playerId) =>
    send(casino, 'chooseRole', { playerId, choice: { game, role: 'youth' } });

  it('is kept with the person who sat in it, and goes with them to the ladder', async () => {
    const { casino, folder, sit, ids } = await playedRoom();
    const seating = duelSeating([ids[0]]);
    seating.seats[0].role = 'youth';
    await sit(seating);
    await sit(duelSeating([ids[1]]));
    const room = await send(casino, 'enterEvent', { playerId: ids[0], event: 'courtyard' });
    expect(room.players.map(({ roles }) => roles[game])).toEqual(['youth', undefined]);
    expect(room.tournament.plan.seats[0]).toEqual({ playerId: ids[0], role: 'youth' });
    expect((await verifyHistory(folder)).problems).toEqual([]);
  });

  it('changes at the table, but not under an unfinished match', async () => {
    const { casino, sit, ids, duel } = await playedRoom();
    const { usualSeatings } = await makeYouth(casino, ids[0]);
    expect(await sit(usualSeatings[game])).toMatchObject({ carry: duel.carry });
    expect((await casino.room()).players[0].roles).toEqual({ [game]: 'youth' });

    await sit(duelSeating([ids[1]]));
    expect(agesAt((await makeYouth(casino, ids[1])).table)).toEqual(['youth', 'adult']);
  });
});

describe('a computer gives up its name', () => {
  it('to a person who takes it, at every table and in an open round', async () => {
    const { folder, casino, ids, sit, duel } = await playedRoom();
    await send(casino, 'deal', { bets: [10, 10] });
    await send(casino, 'addPlayer', { name: 'ADA' });
    const room = await send(casino, 'renamePlayer', { playerId: ids[0], name: 'bea' });
    for (const { seats } of [room.table, room.table.round.setup]) {
      expect(seats.map(({ name }) => name)).toEqual(['bea', 'Zoë', 'The Baron', 'Cy']);
    }
    await finishRound(casino);
    const back = await sit(room.usualSeatings['twenty-one']);
    expect(back).toMatchObject({
      carry: duel.carry,
      seats: [{}, { name: 'The Baron', cash: 1200 }],
    });
    expect((await verifyHistory(folder)).problems).toEqual([]);
  });

  it('to a person who joins it, but is refused one that a neighbour has', async () => {
    const { sit, ids } = await playedRoom();
    const [alone, both] = [goldDukeSeating([ids[0]]), goldDukeSeating(ids)];
    const beside = (seating) => ({ ...seating, seats: [...seating.seats, computer('Zoë')] });
    await expect(sit(beside(both))).rejects.toThrow('The name Zoë is taken.');
    await sit(beside(alone));
    expect((await sit(beside(both))).seats[2].name).toBe('The Baron');
  });
});

describe('an unfinished match', () => {
  it.each([
    ['a new name for the computer', ({ seats }) => (seats[1].name = 'Di'), [0, 1], 1200],
    ['another mode', ({ rules }) => (rules.mode = 'regular'), [0, 0], 1000],
    ['another age', ({ seats }) => (seats[0].role = 'youth'), [0, 0], 1000],
    ['another computer', ({ seats }) => (seats[1].computer = 'perfect'), [0, 0], 1000],
  ])('after %s', async (_, change, wins, cash) => {
    const { sit, duel } = await playedRoom();
    const seating = structuredClone(duel.seating);
    change(seating);
    expect(await sit(seating)).toMatchObject({ carry: { wins }, seats: [{ bet: 200 }, { cash }] });
  });

  it.each([
    [1000, 200],
    [40.5, 40],
    [5, 10],
  ])('leaves someone on $%d a rematch at $%d', async (bankroll, last) => {
    const { casino, ids, duel } = await playedRoom();
    await send(casino, 'restart', { playerId: ids[0], bankroll });
    const { table } = await send(casino, 'openTable', { seating: duel.seating });
    expect(table.bettors).toMatchObject([{ last, most: 300 }]);
  });

  it('is conceded by a rebuy, at whichever table', async () => {
    const { casino, ids, sit, duel } = await playedRoom({ bankrolls: [235] });
    expect((await send(casino, 'rebuy', { playerId: ids[0] })).unfinishedMatches).toEqual([]);
    expect(await sit(duel.seating)).toMatchObject({ winner: 1, conceded: 0, round: null });
    await expect(send(casino, 'deal', { bets: [10] })).rejects.toThrow('match is over');
    const { table } = await send(casino, 'openTable', { seating: duel.seating });
    expect(table).toMatchObject({ winner: null, conceded: null });
  });
});

it('checks one seat’s bet by the game’s own rule', async () => {
  const folder = await temporaryFolder();
  const players = ['Noah', 'Zoë'];
  await prepareProfile(folder, { players, seating: goldDukeSeating, bankrolls: [1000, 50] });
  const casino = casinoIn(folder);
  await casino.checkBet({ seat: 1, bet: 50 });
  await expect(casino.checkBet({ seat: 1, bet: 51 })).rejects.toThrow('Zoë cannot bet $51');
  await expect(casino.checkBet({ seat: 9, bet: 10 })).rejects.toThrow('no such seat');
});
