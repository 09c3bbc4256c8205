/** Plays tournaments through a casino or the window's service, as the window would. */
import { RULEBOOK } from '#engine/games/registry.ts';
import { asyncCoach } from '#host/testing/coach.ts';
import { send } from '#host/testing/profiles.ts';

/** `computers` are kinds, and each is named after its place. */
export function planOf(game, ids, length, computers = []) {
  const { defaults, roles } = RULEBOOK.games[game];
  const seats = [
    ...ids.map((playerId) => ({ playerId, role: roles[0] })),
    ...computers.map((computer, at) => ({ computer, name: `Robot ${at + 1}`, role: roles[0] })),
  ];
  return { game, rules: defaults, seats, length };
}

const wisely = ({ position }) => asyncCoach.move('perfect', position);

/** Sends the one command that is due. */
export async function step(casino, { bet = () => 10, choose = wisely } = {}) {
  const room = await casino.room();
  const { phase, bettor } = room.tournament;
  if (phase === 'betting') {
    const seat = room.table.seats[bettor];
    return send(casino, 'deal', { bets: [Math.min(bet(seat, room.tournament), seat.maxBet)] });
  }
  if (phase !== 'playing') return send(casino, 'deal', { bets: [] });
  const { question } = room.table.round;
  return send(casino, 'answer', { seat: question.seat, answer: await choose(question) });
}

/** Gives every view on the way, the present one first. */
export async function playUntil(casino, isDone, style = {}) {
  const rooms = [await casino.room()];
  while (!isDone(rooms.at(-1).tournament)) rooms.push(await step(casino, style));
  return rooms;
}

/** Until one more round is settled. Gives the room then. */
export async function playARound(casino, style = {}) {
  const settled = ({ table: { round } }) => (round?.question ? null : round?.number);
  const before = settled(await casino.room());
  for (;;) {
    const room = await step(casino, style);
    if (settled(room) && settled(room) !== before) return room;
  }
}

/** The first view of each settled round. */
export const settledIn = (rooms) =>
  rooms.filter(
    ({ table: { round } }, at) => round?.seed && round.seed !== rooms[at - 1]?.table.round?.seed,
  );

export const playOut = (casino, style = {}) =>
  playUntil(casino, ({ phase }) => phase === 'over', style);

/** At GoldDuke: goes over every time, but always keeps chips for the smallest bets. */
export const ruinously = { bet: ({ cash }) => Math.max(cash - 100, 10), choose: () => 1 };

/** Enters the Parlour Game until a try reaches this round with a few chips left. Gives the room then. */
export async function toRuin(casino, playerId, round) {
  await send(casino, 'enterEvent', { playerId, event: 'parlour' });
  const isThere = (view) => view.round === round || view.phase === 'over';
  const room = (await playUntil(casino, isThere, ruinously)).at(-1);
  const { score } = room.tournament.standings.find(({ entrant }) => entrant === 0);
  if (room.tournament.phase !== 'over' && score < 100) return room;
  await playOut(casino);
  return toRuin(casino, playerId, round);
}

/** People go over every time, so that those who bet alike nearly always tie. Cy bets more. */
const recklessly = { bet: ({ name }) => (name === 'Cy' ? 20 : 10), choose: () => 1 };

/** Plays a GoldDuke plan again and again, until its last round leaves a tie that `isWanted`. */
export async function playToATie(casino, plan, isWanted) {
  await send(casino, 'startTournament', { plan });
  const isRun = ({ tie, phase }) => tie || phase === 'over';
  const { tournament } = (await playUntil(casino, isRun, recklessly)).at(-1);
  if (tournament.tie && isWanted(tournament.tie)) return tournament;
  await playOut(casino);
  return playToATie(casino, plan, isWanted);
}

/** The least, but the limit when behind in the last rounds. */
const patiently = ({ name, maxBet }, { roundsLeft, standings }) =>
  roundsLeft <= 3 && standings[0].name !== name ? maxBet : 10;

/** Enters an event and plays it well. Gives the room at its final standings. */
export async function attempt(casino, playerId, event) {
  await send(casino, 'enterEvent', { playerId, event });
  return (await playOut(casino, { bet: patiently })).at(-1);
}

/** Enters a free event until it is won. */
export async function winFree(casino, playerId, event) {
  const room = await attempt(casino, playerId, event);
  return room.tournament.winner === 0 ? room : winFree(casino, playerId, event);
}
