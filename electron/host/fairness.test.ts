/** Deals by the method in `docs/fairness.md`, with none of the product's code. */
import { createCipheriv, createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { casinoIn, temporaryFolder } from './testing/folders.ts';
import {
  addPlayers,
  blackjackSeating,
  duelSeating,
  goldDukeSeating,
  playRoundAt,
  send,
} from './testing/profiles.ts';

function picker(seed) {
  const cipher = createCipheriv('aes-256-ctr', Buffer.from(seed, 'hex'), Buffer.alloc(16));
  return (n) => {
    let word;
    do word = cipher.update(Buffer.alloc(4)).readUInt32BE();
    while (word >= Math.floor(2 ** 32 / n) * n);
    return word % n;
  };
}

function shuffled(seed, left = Array(52).fill(1)) {
  const pick = picker(seed);
  const deck = [...'CDHS']
    .flatMap((suit) => '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ').map((rank) => rank + suit))
    .flatMap((card, place) => Array(left[place]).fill(card));
  for (let k = 0; k < deck.length; k++) {
    const j = k + pick(deck.length - k);
    [deck[k], deck[j]] = [deck[j], deck[k]];
  }
  return deck;
}

function tableCards({ seed, setup, cards }) {
  const dealt = shuffled(seed, setup.carry?.left).slice(0, cards.length);
  const [hidden] = dealt.splice(2 * setup.seats.length, 1);
  return { dealt, hidden };
}

function duelCards({ seed, setup, answers }) {
  const pick = picker(seed);
  return [setup.carry.leader, 1 - setup.carry.leader].flatMap((seat, turn) => {
    const top = setup.seats[seat].role === 'youth' ? 10 : 15;
    const dependent = () => `-${1 + pick(5)}`;
    const attack = () =>
      `+${setup.rules.mode === 'hd' ? (1000 + pick(top * 1000 - 999)) / 1000 : 1 + pick(top)}`;
    const [opening, moreDependent, moreAttack] = answers.slice(3 * turn);
    return [
      [opening.dependent, dependent],
      [opening.attack, attack],
      [moreDependent, dependent],
      [moreAttack, attack],
    ].flatMap(([length, draw]) => Array.from({ length }, draw));
  });
}

const eager = ({ position }) =>
  position.step === 'opening'
    ? { dependent: 2, attack: 3 }
    : Number(position.total < 17 || position.total > 999);

async function recordedRounds(seating, choose = eager) {
  const folder = await temporaryFolder();
  const casino = casinoIn(folder);
  await send(casino, 'openTable', { seating: seating(await addPlayers(casino, ['Noah', 'Ada'])) });
  const promised = [];
  for (let round = 0; round < 8; round++) {
    promised.push((await casino.room()).nextSeedHash);
    await playRoundAt(casino, 10, choose);
  }
  const lines = (await readFile(join(folder, 'history/000001.jsonl'), 'utf8')).trim().split('\n');
  const rounds = lines.map((line) => JSON.parse(line)).filter(({ type }) => type === 'round');
  expect(rounds.map(({ seed }) => createHash('sha256').update(seed).digest('hex'))).toEqual(
    promised,
  );
  return rounds;
}

it('gets the cards of GoldDuke', async () => {
  for (const round of await recordedRounds(goldDukeSeating)) {
    const { dealt, hidden } = tableCards(round);
    const revealedAt = 5 + round.answers.filter((answer) => answer === 1).length;
    expect(round.cards).toEqual(dealt.toSpliced(revealedAt, 0, hidden));
  }
});

it('gets the cards of blackjack, from each round’s shoe', async () => {
  for (const round of await recordedRounds(blackjackSeating, ({ legal }) => legal[0])) {
    const { dealt, hidden } = tableCards(round);
    expect(round.cards).toEqual(dealt.toSpliced(5, 0, hidden));
  }
});

it.each(['regular', 'hd'])('gets the cards of a %s duel', async (mode) => {
  const seating = (ids) => {
    const table = duelSeating(ids, mode);
    table.seats[0].role = 'youth';
    return table;
  };
  for (const round of await recordedRounds(seating)) expect(round.cards).toEqual(duelCards(round));
});

it('gets the page’s example', async () => {
  const page = await readFile('docs/fairness.md', 'utf8');
  const [seed, hash] = page.match(/\b[0-9a-f]{64}\b/g);
  expect(createHash('sha256').update(seed).digest('hex')).toBe(hash);
  expect(page).toContain(shuffled(seed).slice(0, 6).join(' '));
});
