/** Plays nights through a casino or the window's service, as the window would. */
import { asyncCoach } from '#host/testing/coach.ts';
import { send } from '#host/testing/profiles.ts';

export const wisely = async ({ position }) =>
  (await asyncCoach.hint({ position, standard: 'perfect' })).advised.answer;

/** It needs no solver. */
export const meekly = ({ legal }) => legal[0];

/** Sends the one command that is due. */
export async function step(
  casino,
  { pick = 0, bet = (table) => table.bettors[0].last, choose = meekly } = {},
) {
  const { night, table } = await casino.room();
  if (night.phase === 'choosing')
    return send(casino, 'chooseFavour', { favour: night.offers[pick] });
  if (night.phase === 'betting') return send(casino, 'deal', { bets: [bet(table)] });
  return send(casino, 'answer', { seat: 0, answer: await choose(table.round.question) });
}

/** Gives every view on the way, the present one first. It stops at the night's end in any case. */
export async function playUntil(casino, isDone = (_) => false, style = {}) {
  const rooms = [await casino.room()];
  const isOn = ({ night }) => ['choosing', 'betting', 'playing'].includes(night.phase);
  while (isOn(rooms.at(-1)) && !isDone(rooms.at(-1).night)) rooms.push(await step(casino, style));
  return rooms;
}

export const playOut = (casino, style = {}) => playUntil(casino, undefined, style);
