/** Whatever the window and the terminal are told to do, the folder opens again as they left it. */
import { expect, it } from 'vitest';
import { RULEBOOK } from '#engine/games/registry.ts';
import { verifyHistory } from '#host/review/verify.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import { createRandom } from '#host/seeds.ts';
import { temporaryFolder } from '#host/testing/folders.ts';
import { openCasino, send } from '#host/testing/profiles.ts';
import { GAMES } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import { sitDown } from './seating.ts';

/** Few, and shared by people, computers and the ladder's rivals, so that they often clash. */
const NAMES = ['Ada', 'ADA', 'Noah', 'The Baron', 'Zoë'];
const RULES = {
  goldduke: [{}, { ties: 'lose' }],
  'twenty-one': [{}, { lead: 'first' }],
  blackjack: [{}, { decks: 1, pays: '6:5', surrender: true }],
};
const STEPS = 120;

function commandsFor(casino, room, random) {
  const pick = (list) => list[random.below(list.length)];
  const some = (list) => list.filter(() => random.below(2));
  const { players, table, tournament } = room;
  const playerId = pick([...players, ...(players.length ? [] : [{ id: 'nobody' }])]).id;
  const game = pick(GAMES);
  const { defaults, roles, computers } = RULEBOOK.games[game];
  const rules = { ...defaults, ...pick(RULES[game]) };
  const computer = () => ({ computer: computers[0], name: pick(NAMES), role: pick(roles) });
  const people = some(players).map(({ id }) => ({ playerId: id, role: pick(roles) }));
  const seating = { game, rules, seats: [...people, ...some([computer()])] };
  const command = (name, input) => () => send(casino, name, input);

  const question = table?.round?.question;
  const bettors = table?.seats.filter((seat) => seat.playerId) ?? [];
  const bets = table?.game === 'twenty-one' ? [300] : bettors.map(({ maxBet }) => maxBet);
  const move = question
    ? command('answer', { seat: question.seat, answer: pick(question.legal) })
    : tournament?.phase === 'betting'
      ? command('deal', { bets: [table.seats[tournament.bettor].maxBet] })
      : command('deal', { bets: tournament ? [] : bets });
  const entrants = [{ name: pick(NAMES), computer: null }, ...some([computer()])];

  return [
    ...Array(12).fill(move),
    ...Array(2).fill(() => sitDown(casino, { game, entrants, rules })),
    ...Array(2).fill(command('removePlayer', { playerId })),
    command('addPlayer', { name: pick(NAMES) }),
    command('renamePlayer', { playerId, name: pick(NAMES) }),
    command('rebuy', { playerId }),
    command('openTable', { seating }),
    command('takeSeats', { seating }),
    command('takeSeats', { seating: room.usualSeatings?.[game] ?? seating }),
    command('startTournament', { plan: { ...seating, length: 5 } }),
    command('enterEvent', { playerId, event: 'parlour' }),
    command('resign', { playerIds: some(players).map(({ id }) => id) }),
    command('resign', { playerIds: [playerId] }),
    command('leaveTournament'),
    command('changeBadge', { playerId, badge: { colour: 'sky', emblem: pick(['cat', 'dog']) } }),
    command('changeCoaching', { playerId, coach: pick(['off', 'watching']) }),
    command('chooseLook', { playerId, look: { felt: null, back: null } }),
    () => casino.send('choosePeople', { party: some(players).map(({ id }) => id) }),
    () => casino.send('changeSettings', { speed: pick(['fast', 'relaxed']) }),
    () => casino.noteProgress(playerId, (player) => (player.lessons = { first: random.below(3) })),
  ];
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 6) }, (_, index) => index);

it.each(SEEDS)('reopens to the same room after each random command, from seed %i', async (seed) => {
  const [folder, random] = [await temporaryFolder(), createRandom(seed)];
  const profileOf = (casino) =>
    casino.withProfile((profile) => JSON.parse(JSON.stringify(profile)));
  let casino = openCasino(folder);
  let room = await casino.welcome('Ada');
  let done = 0;
  for (let step = 0; step < STEPS; step++) {
    const commands = commandsFor(casino, room, random);
    try {
      await commands[random.below(commands.length)]();
      done++;
    } catch (error) {
      // A save that refuses what a command made of the profile is a fault in that command.
      if (!(error instanceof Refusal) || error.code !== 'invalid') throw error;
    }
    const [left, profile] = [await casino.room(), await profileOf(casino)];
    await casino.close();
    casino = openCasino(folder);
    room = await casino.room();
    expect(room).toEqual({ ...left, notice: null });
    expect(await profileOf(casino)).toEqual(profile);
  }
  await casino.close();
  expect(done).toBeGreaterThan(STEPS / 3);
  const { rounds } = (await readSnapshot(folder)).profile.history;
  expect(await verifyHistory(folder)).toEqual({ rounds, problems: [] });
});
