/** Prepares save folders, and finds seeds that deal what a test needs. */
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DEFAULT_RULES } from '#engine/games/blackjack/rules.ts';
import { playRound } from '#engine/testing/rounds.ts';
import { Casino } from '../room/casino.ts';
import { sealed, writeCopies } from '../saves/copies.ts';
import { FolderStore } from '../saves/store.ts';
import { hashOf, SeededRandom } from '../seeds.ts';
import { asyncCoach } from './coach.ts';

export const openCasino = (folder) => new Casino(new FolderStore(folder), asyncCoach);

/** Sends a command against the present revision. */
export async function send(casino, command, input = {}) {
  return casino.send(command, { revision: (await casino.room()).revision, ...input });
}

/** Adds people by name, and gives their ids. */
export async function addPlayers(casino, names) {
  const ids = [];
  for (const name of names) ids.push((await send(casino, 'addPlayer', { name })).players.at(-1).id);
  return ids;
}

export const readProfile = async (folder) =>
  JSON.parse(await readFile(join(folder, 'profile.json'), 'utf8'));

/** Changes `profile.json` as an editor would, and deletes its spare so that the change counts. */
export async function editProfile(folder, change) {
  const profile = await readProfile(folder);
  change(profile);
  await writeFile(join(folder, 'profile.json'), JSON.stringify(profile));
  await rm(join(folder, 'spare/profile.json'), { force: true });
}

/** Changes both copies of `profile.json` as another version of the program would have saved them. */
export async function reseal(folder, change) {
  const profile = await readProfile(folder);
  change(profile);
  await writeCopies(folder, 'profile.json', Buffer.from(JSON.stringify(sealed(profile))));
}

/**
 * Makes a save folder. `seating` is given the players' ids; `bankrolls` are written straight into
 * the profile, so a folder that has them does not verify.
 */
export async function prepareProfile(folder, options = {}) {
  const { players = ['Noah'], seating, settings, coaching, nextSeed, bankrolls = [] } = options;
  const casino = openCasino(folder);
  const ids = await addPlayers(casino, players);
  await casino.send('changeSettings', { speed: 'instant', ...settings });
  for (const playerId of coaching ? ids : [])
    await casino.send('changeCoaching', { playerId, ...coaching });
  if (seating) await send(casino, 'openTable', { seating: seating(ids) });
  await casino.close();
  await editProfile(folder, (profile) => {
    profile.nextSeed = nextSeed ?? profile.nextSeed;
    bankrolls.forEach((bankroll, index) => (profile.players[index].bankroll = bankroll * 100));
  });
  await seal(folder);
  return ids;
}

/** Opens a folder once, so that an edited profile has its checksum and its spare again. */
export async function seal(folder) {
  const store = new FolderStore(folder);
  await store.open().finally(() => store.close());
}

export const seedOf = (index) => hashOf(`seed ${index}`);

/** The first seed with which the round, given these answers, satisfies `wanted(progress)`. */
export function findSeed(setup, answers, wanted) {
  for (let index = 0; index < 1_000_000; index++) {
    try {
      const { progress } = playRound(setup, new SeededRandom(seedOf(index)), answers);
      if (wanted(progress)) return seedOf(index);
    } catch (error) {
      if (!/answers left over/.test(error.message)) throw error;
    }
  }
  throw new Error('No seed deals that round.');
}

export { blackjackSetup, duelSetup, goldDukeSetup } from '#engine/testing/setups.ts';

export const goldDukeSeating = (ids, ties = 'push') => ({
  game: 'goldduke',
  rules: { ties },
  seats: ids.map((playerId) => ({ playerId, role: null })),
});

export const blackjackSeating = (ids, rules = {}) => ({
  ...goldDukeSeating(ids),
  game: 'blackjack',
  rules: { ...DEFAULT_RULES, ...rules },
});

/** With one id, the second seat is a casual computer. */
export const duelSeating = ([first, second], mode = 'regular', lead = 'alternate') => ({
  game: 'twenty-one',
  rules: { mode, lead },
  seats: [
    { playerId: first, role: 'adult' },
    { ...(second ? { playerId: second } : { computer: 'casual', name: 'Ada' }), role: 'adult' },
  ],
});

export const modestly = ({ position }) =>
  position.step === 'opening' ? { dependent: 0, attack: 2 } : 0;

/** The first seat of a duel takes no card, and so loses to the second. */
export const losingDuel = ({ position, seat }) =>
  position.step === 'opening' ? { dependent: 0, attack: seat } : 0;

/** Answers the open round's questions until it is settled, and gives the room. */
export async function finishRound(casino, choose = modestly) {
  let room = await casino.room();
  for (let question; (question = room.table.round.question);) {
    room = await casino.send('answer', {
      revision: room.revision,
      seat: question.seat,
      answer: choose(question),
    });
  }
  return room;
}

/** Deals and finishes a round, rebuying and rematching first where that is needed. */
export async function playRoundAt(casino, bet = 25, choose = modestly) {
  let { table } = await casino.room();
  for (const { playerId, mustRebuy } of table.seats) {
    if (mustRebuy) ({ table } = await send(casino, 'rebuy', { playerId }));
  }
  if (table.winner !== null) {
    await send(casino, 'openTable', { seating: table.seating });
  }
  const people = table.seats.filter(({ playerId }) => playerId);
  const bets =
    table.game === 'twenty-one' ? [bet] : people.map(({ maxBet }) => Math.min(bet, maxBet));
  await send(casino, 'deal', { bets });
  return finishRound(casino, choose);
}
