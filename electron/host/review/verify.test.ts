import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { say } from '#shared/words/say.ts';
import { copiesOf } from '../saves/layout.ts';
import { casinoIn, playedFolder, savedFolder, temporaryFolder } from '../testing/folders.ts';
import {
  addPlayers,
  duelSeating,
  editProfile,
  goldDukeSeating,
  losingDuel,
  playRoundAt,
  seedOf,
  send,
} from '../testing/profiles.ts';
import { verifyHistory } from './verify.ts';
import { saying } from '../testing/words.ts';

/** In both copies, and as it is stored: in cents. */
async function editRound(folder, round, change) {
  for (const file of copiesOf(folder, 'history/000001.jsonl')) {
    const entries = (await readFile(file, 'utf8'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    change(entries.find((entry) => entry.round === round));
    await writeFile(file, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  }
}

it('passes a history of both games, with rebuys, renames and removals', async () => {
  const folder = await temporaryFolder();
  const casino = casinoIn(folder);
  const ids = await addPlayers(casino, ['Noah', 'Zoë']);
  await send(casino, 'openTable', { seating: duelSeating(ids, 'hd') });
  for (let round = 0; round < 5; round++) await playRoundAt(casino, 300, losingDuel);
  await send(casino, 'renamePlayer', { playerId: ids[0], name: 'Kenneth' });
  await send(casino, 'removePlayer', { playerId: ids[1] });
  await send(casino, 'openTable', { seating: goldDukeSeating([ids[0]]) });
  await playRoundAt(casino);
  expect(await verifyHistory(folder)).toEqual({ rounds: 6, problems: [] });
});

it('passes a folder that has never been used', async () => {
  expect(await verifyHistory(join(await temporaryFolder(), 'new'))).toEqual({
    rounds: 0,
    problems: [],
  });
});

it.each([
  ['an answer', (round) => (round.answers[0] = 1)],
  ['an illegal answer', (round) => (round.answers[0] = 2)],
  ['an added answer', (round) => round.answers.push(0)],
  ['the seed', (round) => (round.seed = seedOf(1))],
  ['the seed’s hash', (round) => (round.seedHash = seedOf(1))],
  ['a bet', (round) => (round.setup.seats[0].bet += 100)],
  ['a card', (round) => round.cards.reverse()],
  ['a net amount', (round) => (round.results[1].net += 100)],
  ['a bankroll', (round) => (round.results[0].cash += 100)],
  [
    'a bankroll before and after',
    (round) => [round.results[0], round.setup.seats[0]].forEach((each) => (each.cash += 100)),
  ],
  ['its engine’s version', (round) => round.engine++],
  ['its number', (round) => (round.round = 9)],
])('names the round after a change to %s', async (_, change) => {
  const { folder } = await playedFolder();
  await editRound(folder, 3, change);
  expect((await verifyHistory(folder)).problems).toEqual([saying(/[Rr]ound 3\b/)]);
});

it('names every fault once, and counts the rounds that are true', async () => {
  const { folder } = await playedFolder(7);
  await editRound(folder, 1, (round) => (round.results[0].cash += 100));
  await editRound(folder, 3, (round) => (round.round = 30));
  await editRound(folder, 5, (round) => round.cards.reverse());
  await editProfile(folder, ({ players }) => players.forEach((player) => (player.bankroll += 100)));
  const named = [/^Round 1:/, /^Round 3 is numbered/, /^Round 5:/, /Noah has/, /Zoë has/];
  const problems = named.map((pattern) => saying(pattern));
  expect(await verifyHistory(folder)).toEqual({ rounds: 4, problems });
});

it.each([
  [({ players }) => (players[1].bankroll += 100), /Zoë has \$[\d,]+, but the history adds up to/],
  [
    ({ players }) => players.push({ id: 'x', name: 'Ada', bankroll: 500 }),
    /Ada is in the profile, but not/,
  ],
  [({ history }) => history.rounds++, /counts 5 rounds/],
])('names a change to the profile %#', async (change, problem) => {
  const { folder } = await playedFolder();
  await editProfile(folder, change);
  expect((await verifyHistory(folder)).problems).toEqual([saying(problem)]);
});

/** The path of every number below a value. */
const numbersIn = (value, path = []) =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, part]) => numbersIn(part, [...path, key]))
    : typeof value === 'number'
      ? [path]
      : [];

async function savedHistory() {
  const folder = await savedFolder('format-1');
  const file = join(folder, 'history/000001.jsonl');
  const lines = (await readFile(file, 'utf8')).trim().split('\n');
  const problemsWith = async (index, entry) => {
    await writeFile(file, lines.with(index, JSON.stringify(entry)).join('\n'));
    return (await verifyHistory(folder)).problems.map(say).join(' ');
  };
  return { entries: lines.map((line) => JSON.parse(line)), problemsWith };
}

it('names the place after a change to any one number in the history', async () => {
  const { entries, problemsWith } = await savedHistory();
  for (const [index, entry] of entries.entries()) {
    const place = entry.type === 'round' ? `round ${entry.round}` : `line ${entry.line}`;
    for (const path of numbersIn(entry)) {
      const changed = structuredClone(entry);
      path.slice(0, -1).reduce((part, key) => part[key], changed)[path.at(-1)] ^= 1;
      if (path[0] === 'line') changed.line = 999;
      expect(await problemsWith(index, changed), path.join('.')).toMatch(
        new RegExp(`${place}\\b`, 'i'),
      );
    }
  }
});

it('does not let a rebuy pass as a new player', async () => {
  const { entries, problemsWith } = await savedHistory();
  const index = entries.findIndex(({ type }) => type === 'rebuy');
  expect(await problemsWith(index, { ...entries[index], type: 'added' })).toContain(
    'added a second time',
  );
});
