/** The fullest tables that the rules allow. */
import { duelSeating, goldDukeSeating, prepareProfile, seedOf } from '#host/testing/profiles.ts';
import { betAllRound, button, turnOf } from './table.ts';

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
    await button(page, 'Stand').click();
  }
  for (let held = 2; held < 8; held++) await button(page, 'Hit').click();
  await turnOf(page, LONG_NAMES.at(-1));
}

export const prepareFullDuel = (folder, settings = {}) =>
  prepareProfile(folder, {
    players: LONG_NAMES.slice(0, 2),
    seating: (ids) => duelSeating(ids, 'hd'),
    nextSeed: seedOf(1),
    bankrolls: bankrolls.slice(0, 2),
    settings,
  });

export const ELEVEN_EACH = { dependent: 10, attack: 10, extras: true };
