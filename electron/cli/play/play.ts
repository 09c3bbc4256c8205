/** The `play` command: checks what is asked for, seats the table, and plays at it. */
import { isDeepStrictEqual } from 'node:util';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { nameKey } from '#shared/names.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { RoomView } from '#shared/room.ts';
import type { TableView } from '#shared/table.ts';
import { BANKROLL } from '#engine/money.ts';
import { Casino } from '#host/room/casino.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import { newProfile, type Profile } from '#host/saves/profile.ts';
import { FolderStore, MemoryStore } from '#host/saves/store.ts';
import { PATIENCE } from '#host/simulation/plan.ts';
import type { Bots } from '#host/command.ts';
import { startCoach, type AsyncCoach } from '#host/threads/coach.ts';
import type { Typed } from '../flags.ts';
import { terminalOf } from '../games/registry.ts';
import { print, printable, warn } from '../output.ts';
import { blame, required, UsageError } from '../usage.ts';
import { usingBots, warnOfStandIns } from './bots.ts';
import { Leaving, Prompter } from './prompter.ts';
import { readRequest, type PlayOptions, type PlayRequest } from './request.ts';
import { Screen } from './screen.ts';
import { openRoundOf, refuseIfNightRound, refuseIfTournament } from './seating.ts';
import { refuseOtherRound, sitDown } from './seating.ts';
import { TableLoop } from './table-loop.ts';

export async function play(
  game: Game | undefined,
  options: PlayOptions,
  typed: Typed,
  folder: string,
): Promise<void> {
  const savedNames = async (): Promise<string[]> =>
    options.cards ? [] : (await readSnapshot(folder)).profile.players.map(({ name }) => name);
  const request = await readRequest(game, options, typed, savedNames);
  const coach = startCoach();
  await rehearse(request, options.cards ? null : folder, coach.api);
  await usingBots(request, options.patience ?? PATIENCE.usual, (bots) =>
    playAt(folder, request, options, coach.api, bots),
  ).finally(() => coach.close());
}

async function playAt(
  folder: string,
  request: PlayRequest | null,
  { cards: setCards, json = false, casino: casinoConditions = false }: PlayOptions,
  coach: AsyncCoach,
  bots: Bots,
): Promise<void> {
  const store = setCards ? new MemoryStore({ ...newProfile(), setCards }) : new FolderStore(folder);
  const casino = new Casino(store, coach, bots);
  const prompter = new Prompter();
  try {
    const room = await recount(casino, await enter(casino, request, prompter), request);
    const terminal = terminalOf((room.table as TableView).game);
    const open = openRoundOf(room);
    if (open) warnOfStandIns(open, bots);
    const screen = new Screen(terminal, { json, isSaved: !setCards, bots });
    const at = { casino, coach, terminal, prompter, screen, casinoConditions };
    await new TableLoop(at, room).play(request?.rules);
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    if (setCards || !openRoundOf(await casino.room())) return;
    const line = 'The round stays open. Finish it with "goldduke play", or in the window.';
    print([line], process.stderr);
  } finally {
    prompter.close();
    await casino.close();
  }
}

/**
 * Seats the table in memory first, so that a `play` that is refused has written nothing: in an
 * empty room, where only the arguments can be at fault, and then in a copy of the real one.
 */
async function rehearse(
  request: PlayRequest | null,
  folder: string | null,
  coach: AsyncCoach,
): Promise<void> {
  const inMemory = (profile: Profile): Casino => new Casino(new MemoryStore(profile), coach);
  if (request?.seats) {
    // What anyone can afford is for the real room to say.
    await sitDown(inMemory(newProfile()), { ...request, bankroll: BANKROLL.highest }).catch(
      (error: unknown) => blame('--players', error),
    );
  }
  const snapshot = folder ? await readSnapshot(folder) : null;
  const copy = inMemory(snapshot?.profile ?? newProfile());
  try {
    const wanted = tableToOpen(await copy.room(), request);
    if (wanted) await sitDown(copy, wanted);
  } catch (error) {
    // The damage may be the very reason, as when it took the open round.
    if (snapshot?.trouble) warn(snapshot.trouble);
    // So may a bankroll that was asked for, and is not given.
    if (request?.bankroll) warnOfOwnBankrolls(await copy.room(), request);
    throw error;
  }
}

async function enter(
  casino: Casino,
  request: PlayRequest | null,
  prompter: Prompter,
): Promise<RoomView> {
  let room = await casino.claim();
  if (room.notice) {
    warn(room.notice);
    room = await casino.send('dismissNotice', undefined);
  }
  if (request?.bankroll) warnOfOwnBankrolls(room, request);
  const wanted = tableToOpen(room, request);
  if (!wanted) return room;
  const asked = await terminalOf(wanted.game).askRules?.(prompter, wanted.rules);
  const seated = await sitDown(casino, { ...wanted, rules: asked ?? wanted.rules });
  if (room.unfinishedMatches.some((game) => !seated.unfinishedMatches.includes(game))) {
    warn('These are other players or rules, so the unfinished match is over and a new one begins.');
  }
  return seated;
}

function warnOfOwnBankrolls({ players }: RoomView, { seats = [], bankroll }: PlayRequest): void {
  const listed = seats.filter(({ computer }) => !computer).map(({ name }) => nameKey(name));
  for (const { name, startingBankroll, bankroll: cash } of players) {
    if (!listed.includes(nameKey(name)) || startingBankroll === bankroll) continue;
    warn(
      `--bankroll is for new people: ${name} keeps ${formatDollars(cash)}. The window’s Players can change that.`,
    );
  }
}

/** Hints go by a person's standard, so whoever is given a count is coached by it. */
async function recount(
  casino: Casino,
  entered: RoomView,
  request: PlayRequest | null,
): Promise<RoomView> {
  let room = entered;
  const { game, seats } = room.table as TableView;
  const when = openRoundOf(room) ? 'From the next round' : 'From now on';
  for (const { id, name, counting: before, standard } of entered.players) {
    const counting = seats.some(({ playerId }) => playerId === id) && request?.recount(before);
    if (!counting || (standard === 'count' && isDeepStrictEqual(counting, before))) continue;
    const measure = { standard: 'count', counting } as const;
    room = await casino.send('changeCoaching', { playerId: id, ...measure });
    const count = terminalOf(game).count?.describe(counting);
    print([`${when}, ${printable(name)} is coached by the count: ${count}.`], process.stderr);
  }
  return room;
}

/** Null if the request resumes the open round. */
function tableToOpen(room: RoomView, request: PlayRequest | null): PlayRequest | null {
  refuseIfTournament(room);
  refuseIfNightRound(room);
  const round = openRoundOf(room);
  if (round) {
    if (request) refuseOtherRound(round, request);
    return null;
  }
  if (!request) {
    throw new UsageError(
      `No round is open. Name a game and its players, as in "goldduke play ${GAMES[0]} --players Noah".`,
    );
  }
  return { ...request, seats: required(request.seats, '--players Noah,Ada:perfect') };
}
