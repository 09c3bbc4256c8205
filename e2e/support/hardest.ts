/** The fullest tables that the rules allow. */
import { duelSeating, goldDukeSeating, prepareProfile, seedOf } from '#host/testing/profiles.ts';
import { openCasino, send } from '#host/testing/profiles.ts';
import { betAllRound, clickWhenReady, turnOf } from './table.ts';

export const LONG_NAMES = [
  'Wolfeschlegelsteinhausen',
  '寿限無寿限無五劫の擦り切れ海砂利水魚の水行末雲来',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'عبد الرحمن بن عبد العزيز',
  'Noah',
  'Anne-Marie de la Fontain',
  'グーリンダイのポンポコピーのポンポコナーの長久命',
];

const bankrolls = LONG_NAMES.map(() => 9_876_543);

/** At a table of seven where the others stand, this deals the last seat eight cards worth under 24. */
const NINE_CARDS = seedOf(48234);

export const prepareFullTable = (folder, settings = {}) =>
  prepareProfile(folder, {
    players: LONG_NAMES,
    coaching: { coach: 'quiet' },
    seating: goldDukeSeating,
    nextSeed: NINE_CARDS,
    bankrolls,
    settings,
  });

/** Deals, and plays on until the last seat holds eight cards and is offered a ninth. */
export async function playToEightCards(page) {
  await betAllRound(page, LONG_NAMES.length);
  for (const name of LONG_NAMES.slice(0, -1)) {
    await turnOf(page, name);
    await clickWhenReady(page, 'Stand');
  }
  for (let held = 2; held < 8; held++) await clickWhenReady(page, 'Hit');
  await turnOf(page, LONG_NAMES.at(-1));
}

/** Deals the usual bets and gives these answers before the launch, so that no question is waited for. */
export async function playAhead(folder, answers) {
  const casino = openCasino(folder);
  const { bettors } = (await casino.room()).table;
  let { table } = await send(casino, 'deal', { bets: bettors.map(({ last }) => last) });
  for (const answer of answers) {
    ({ table } = await send(casino, 'answer', { seat: table.round.question.seat, answer }));
  }
  await casino.close();
}

/** The answers that `playToEightCards` gives. */
export const TO_EIGHT_CARDS = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1];

export const prepareFullDuel = (folder, settings = {}) =>
  prepareProfile(folder, {
    players: LONG_NAMES.slice(0, 2),
    coaching: { coach: 'quiet' },
    seating: (ids) => duelSeating(ids, 'hd'),
    nextSeed: seedOf(1),
    bankrolls: bankrolls.slice(0, 2),
    settings,
  });

export const ELEVEN_EACH = { dependent: 10, attack: 10, extras: true };
