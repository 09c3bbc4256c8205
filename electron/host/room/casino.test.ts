import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resultsOf } from '#shared/round.ts';
import { Casino } from './casino.ts';
import { newProfile } from '../saves/profile.ts';
import { MemoryStore } from '../saves/store.ts';
import { hashOf, SeededRandom } from '../seeds.ts';
import { casinoIn, filesIn, temporaryFolder } from '../testing/folders.ts';
import { asyncCoach } from '../testing/coach.ts';
import {
  addPlayers,
  duelSeating,
  editProfile,
  finishRound,
  goldDukeSeating,
  losingDuel,
  playRoundAt,
  prepareProfile,
  seedOf,
  send,
} from '../testing/profiles.ts';

async function seated(seating, options = {}) {
  const folder = await temporaryFolder();
  const ids = await prepareProfile(folder, { players: ['Noah', 'Zoë'], seating, ...options });
  return { folder, ids, casino: casinoIn(folder) };
}

async function setDeal(cards, seating) {
  const casino = new Casino(
    new MemoryStore({ ...newProfile(), setCards: cards.split(' ') }),
    asyncCoach,
  );
  await send(casino, 'openTable', { seating: seating(await addPlayers(casino, ['Noah'])) });
  return casino;
}

async function expectRefusal({ folder, casino }, command, input, message) {
  const [room, files] = [await casino.room(), await filesIn(folder)];
  await expect(send(casino, command, input)).rejects.toThrow(message);
  expect(await casino.room()).toEqual(room);
  expect(await filesIn(folder)).toEqual(files);
}

describe('players', () => {
  it('are welcomed once, with $1,000 and a table to start at', async () => {
    const casino = casinoIn(await temporaryFolder());
    const { players, usualSeatings } = await casino.welcome('Player 1');
    expect(players).toMatchObject([{ name: 'Player 1', bankroll: 1000 }]);
    expect(usualSeatings['twenty-one'].seats[1]).toMatchObject({ computer: 'casual' });
    await send(casino, 'removePlayer', { playerId: players[0].id });
    expect(await casino.welcome('Player 1')).toMatchObject({ players: [], usualSeatings: null });
  });

  it('keep their id and their seat through a rename', async () => {
    const { casino, ids } = await seated(goldDukeSeating);
    await send(casino, 'deal', { bets: [10, 10] });
    const room = await send(casino, 'renamePlayer', { playerId: ids[0], name: ' NOAH ' });
    expect(room.players[0]).toMatchObject({ id: ids[0], name: 'NOAH' });
    expect(room.table.round.setup.seats[0].name).toBe('NOAH');
  });

  it('may take the name of a computer at a table that is not in use', async () => {
    const { casino, folder, ids } = await seated(([noah]) => duelSeating([noah]));
    await send(casino, 'openTable', { seating: goldDukeSeating(ids) });
    const room = await send(casino, 'renamePlayer', { playerId: ids[0], name: 'Ada' });
    expect(room.usualSeatings['twenty-one'].seats[1].name).toBe('The Baron');
    await casino.close();
    expect(await casinoIn(folder).room()).toEqual(room);
  });

  it('leave the table when removed, but not in a round', async () => {
    const table = await seated(goldDukeSeating);
    const [playerId, other] = table.ids;
    await send(table.casino, 'deal', { bets: [10, 10] });
    await expectRefusal(table, 'removePlayer', { playerId }, 'until the round is over');
    await finishRound(table.casino);
    const room = await send(table.casino, 'removePlayer', { playerId });
    expect(room.table.seats).toMatchObject([{ playerId: other }]);
    expect(room.usualSeatings.goldduke.seats).toEqual([{ playerId: other, role: null }]);
  });

  it('rebuy below $10 only, and between rounds', async () => {
    const table = await seated(duelSeating, { bankrolls: [9, 10] });
    const [poor, rich] = table.ids;
    await expectRefusal(table, 'rebuy', { playerId: rich }, 'less than $10');
    await send(table.casino, 'deal', { bets: [300] });
    await expectRefusal(table, 'rebuy', { playerId: poor }, 'until the round is over');
    expect((await finishRound(table.casino, losingDuel)).players[0].bankroll).toBe(-291);
    expect((await send(table.casino, 'rebuy', { playerId: poor })).players[0].bankroll).toBe(1000);
  });
});

describe('bad input moves no money', () => {
  const computer = (name) => ({ computer: 'dealer', name });
  const seats = (list) => ({
    seating: { ...goldDukeSeating([]), seats: list.map((seat) => ({ ...seat, role: null })) },
  });

  it.each([
    ['deal', () => ({ bets: [9, 10] }), 'smallest bet is $10'],
    ['deal', () => ({ bets: [301, 10] }), 'largest bet is $300'],
    ['deal', () => ({ bets: [12.5, 10] }), 'whole number'],
    ['deal', () => ({ bets: [10, 41] }), 'Zoë cannot bet $41'],
    ['deal', () => ({ bets: [10] }), 'Zoë has not placed a bet'],
    ['deal', () => ({ bets: [10, 10, 10] }), 'more bets than people'],
    ['answer', () => ({ seat: 0, answer: 1 }), 'No round is in play'],
    ['addPlayer', () => ({ name: ' ' }), 'Enter a name'],
    ['addPlayer', () => ({ name: 'noah' }), 'taken'],
    ['renamePlayer', ([playerId]) => ({ playerId, name: 'ZOË' }), 'taken'],
    ['rebuy', () => ({ playerId: 'nobody' }), 'no such player'],
    ['openTable', () => seats([]), '1 to 7'],
    ['openTable', () => seats([computer('Ada')]), 'at least one person'],
    ['openTable', ([playerId]) => seats([{ playerId }, { playerId }]), 'one seat only'],
    ['openTable', ([playerId]) => seats([{ playerId }, computer('noah')]), 'taken'],
  ])('between rounds: %s %#', async (command, input, message) => {
    const table = await seated(goldDukeSeating, { bankrolls: [1000, 40] });
    await expectRefusal(table, command, input(table.ids), message);
  });

  it.each([
    ['answer', { seat: 0, answer: { dependent: -1, attack: 2 } }, 'from 0 to 10'],
    ['answer', { seat: 0, answer: { dependent: 0, attack: 11 } }, 'from 0 to 10'],
    ['answer', { seat: 0, answer: { dependent: 0.5, attack: 1 } }, 'whole number'],
    ['answer', { seat: 0, answer: 1 }, 'two counts'],
    ['answer', { seat: 1, answer: { dependent: 0, attack: 2 } }, 'turn of Noah'],
    ['deal', { bets: [10] }, 'A round of Twenty-One is open (Noah and Zoë)'],
    ['openTable', seats([]), 'A round of Twenty-One is open'],
  ])('in a round: %s %j', async (command, input, message) => {
    const table = await seated(duelSeating);
    await send(table.casino, 'deal', { bets: [10] });
    await expectRefusal(table, command, input, message);
  });

  it('when a command comes twice', async () => {
    const casino = await setDeal('2 2 K K 2 2', goldDukeSeating);
    for (const [command, input] of [
      ['deal', { bets: [10] }],
      ['answer', { seat: 0, answer: 1 }],
    ]) {
      const call = { ...input, revision: (await casino.room()).revision };
      const [first, second] = await Promise.allSettled([
        casino.send(command, call),
        casino.send(command, call),
      ]);
      expect([first.status, second.reason?.code]).toEqual(['fulfilled', 'stale']);
    }
    expect((await casino.room()).table.round.question.position.hand).toEqual([2, 2, 2]);
  });
});

describe('a table', () => {
  it('comes back with its open round, and the same cards to come', async () => {
    const play = async (interrupt) => {
      const table = await seated(goldDukeSeating, { nextSeed: seedOf(7) });
      const dealt = await send(table.casino, 'deal', { bets: [25, 50] });
      if (interrupt) await table.casino.close();
      const casino = interrupt ? casinoIn(table.folder) : table.casino;
      expect(await casino.room()).toEqual(dealt);
      expect(dealt.players.map(({ bankroll }) => bankroll)).toEqual([1000, 1000]);
      return (await finishRound(casino, () => 1)).table.round.events;
    };
    expect(await play(true)).toEqual(await play(false));
  });

  it('keeps the last bet, lowered to the bankroll, and asks for a rebuy below $10', async () => {
    const table = await seated(goldDukeSeating, { bankrolls: [340, 209], nextSeed: seedOf(7) });
    await send(table.casino, 'deal', { bets: [300, 200] });
    const room = await finishRound(table.casino, () => 1);
    expect(room.table.seats).toMatchObject([
      { cash: 40, bet: 40, maxBet: 40, mustRebuy: false },
      { cash: 9, bet: 10, mustRebuy: true },
    ]);
    await expectRefusal(table, 'deal', { bets: [10, 10] }, 'Zoë has $9, and must rebuy');
  });

  it('has computers that bet $10, move at once and rebuy when they must', async () => {
    const seating = ([playerId]) => ({
      ...goldDukeSeating([]),
      seats: [
        { computer: 'dealer', name: 'Ada', role: null },
        { playerId, role: null },
      ],
    });
    const { casino, folder } = await seated(seating);
    await editProfile(folder, ({ tables }) => (tables.goldduke.computerCash[0] = 0));
    const { round } = (await send(casino, 'deal', { bets: [25] })).table;
    expect(round.setup.seats[0]).toMatchObject({ bet: 10, cash: 1000 });
    expect(round.question.seat).toBe(1);
    const { table } = await finishRound(casino);
    expect(table.seats[0].cash).toBe(resultsOf(table.round)[0].cash);
  });

  it('does not top up a computer that plays head to head', async () => {
    const { casino, folder } = await seated(([noah]) => duelSeating([noah]));
    await editProfile(folder, ({ tables }) => (tables['twenty-one'].computerCash[1] = 5_00));
    expect((await send(casino, 'deal', { bets: [25] })).table.seats[1].cash).toBe(5);
  });

  it('scores a match to its end, and needs a rebuy and a rematch to go on', async () => {
    const table = await seated(duelSeating, { bankrolls: [500] });
    const { casino, ids } = table;
    expect((await playRoundAt(casino, 300, losingDuel)).table).toMatchObject({
      carry: { leader: 1 },
      winner: null,
    });
    const ended = (await playRoundAt(casino, 300, losingDuel)).table;
    expect(ended).toMatchObject({ carry: { wins: [0, 2], draws: 0 }, winner: 1 });
    await send(casino, 'rebuy', { playerId: ids[0] });
    await expectRefusal(table, 'deal', { bets: [10] }, 'match is over');
    const rematch = (await send(casino, 'openTable', { seating: ended.seating })).table;
    expect(rematch).toMatchObject({
      carry: { wins: [0, 0] },
      winner: null,
      seats: [{ bet: 300 }, { bet: 300 }],
      round: null,
    });
  });

  it('deals a set deal across rounds', async () => {
    const casino = await setDeal('A A K K K K A A', goldDukeSeating);
    expect((await playRoundAt(casino, 100)).players[0].bankroll).toBe(1100);
    expect((await playRoundAt(casino, 30)).players[0].bankroll).toBe(1070);
  });

  it('does not copy a set deal at each command, which would make a long one slow', async () => {
    const casino = await setDeal('A A K K K K A A', goldDukeSeating);
    const setCards = () => casino.withProfile((profile) => profile.setCards);
    const before = await setCards();
    await addPlayers(casino, ['Ada']);
    expect(before).toHaveLength(8);
    expect(await setCards()).toBe(before);
  });

  it('remembers settings, which make no command stale', async () => {
    const { casino, folder } = await seated(goldDukeSeating);
    const { revision, settings } = await casino.room();
    await casino.send('changeSettings', { muted: true, speed: undefined });
    await casino.close();
    expect(await casinoIn(folder).room()).toMatchObject({
      revision,
      settings: { ...settings, muted: true },
    });
  });
});

it('gives no reply that holds the hidden card or a seed early', async () => {
  const property = fc.asyncProperty(fc.nat(), fc.boolean(), async (number, isDuel) => {
    const store = new MemoryStore({ ...newProfile(), nextSeed: seedOf(number) });
    const casino = new Casino(store, asyncCoach);
    const ids = await addPlayers(casino, ['Noah', 'Zoë']);
    const seating = isDuel ? duelSeating(ids, 'hd') : goldDukeSeating(ids);
    const early = [await send(casino, 'openTable', { seating })];
    let room = await send(casino, 'deal', { bets: isDuel ? [10] : [10, 10] });
    const random = new SeededRandom(seedOf(`answers ${number}`));
    for (let question; (question = room.table.round.question);) {
      early.push(room);
      room = await send(casino, 'answer', {
        seat: question.seat,
        answer: question.legal[random.below(question.legal.length)],
      });
    }
    const { seed, seedHash, events } = room.table.round;
    expect([seed, seedHash, early[0].nextSeedHash]).toEqual([
      seedOf(number),
      hashOf(seed),
      hashOf(seed),
    ]);
    const hidden = events
      .filter(({ type }) => type === 'reveal')
      .map(({ card }) => JSON.stringify(card));
    expect(hidden).toHaveLength(isDuel ? 0 : 1);
    for (const secret of [seed, ...hidden]) expect(JSON.stringify(early)).not.toContain(secret);
    expect(JSON.stringify([early, room])).not.toContain((await store.open()).nextSeed);
  });
  await fc.assert(property, { seed: 24, numRuns: 150 });
});
