/** The `play` command: checks what is asked for, seats the table, and hands over to a sitting. */
import type { Game } from '#shared/games.ts';
import type { RoomView } from '#shared/room.ts';
import { startCoach, type Advisor } from '#host/advisor.ts';
import { Casino } from '#host/casino.ts';
import { FolderStore } from '#host/saves/folder-store.ts';
import { readSnapshot } from '#host/saves/profile-reader.ts';
import { newProfile, type Profile } from '#host/saves/profile.ts';
import { MemoryStore } from '#host/saves/store.ts';
import { warn } from '../output.ts';
import { blame, required, UsageError } from '../usage.ts';
import { Leaving, Prompter } from './prompter.ts';
import { askMode } from './questions.ts';
import { readRequest, type Entrant, type PlayOptions, type PlayRequest } from './request.ts';
import { Screen } from './screen.ts';
import { openRoundOf, refuseOtherRound, sitDown } from './seating.ts';
import { Sitting } from './sitting.ts';

export async function play(
  game: Game | undefined,
  options: PlayOptions,
  folder: string,
): Promise<void> {
  const request = readRequest(game, options);
  const setCards = request?.cards;
  const coach = startCoach();
  await rehearse(request, setCards ? null : folder, coach.api);

  const store = setCards ? new MemoryStore({ ...newProfile(), setCards }) : new FolderStore(folder);
  const casino = new Casino(store, coach.api);
  const prompter = new Prompter();
  const screen = new Screen({ json: options.json ?? false, isSaved: !setCards });
  try {
    const room = await enter(casino, request, prompter);
    await new Sitting({ casino, advisor: coach.api, prompter, screen }, room).play(request?.rules);
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    screen.showLeaving(await casino.room());
  } finally {
    prompter.close();
    await Promise.all([casino.close(), coach.close()]);
  }
}

/**
 * Seats the table in memory first, so that a `play` that is refused has written nothing: in an
 * empty room, where only the arguments can be at fault, and then in a copy of the real one.
 */
async function rehearse(
  request: PlayRequest | null,
  folder: string | null,
  advisor: Advisor,
): Promise<void> {
  const inMemory = (profile: Profile): Casino => new Casino(new MemoryStore(profile), advisor);
  if (request?.entrants) {
    await sitDown(inMemory(newProfile()), request.game, request.entrants, request.rules).catch(
      (error: unknown) => blame('--players', error),
    );
  }
  const copy = inMemory(folder ? (await readSnapshot(folder)).profile : newProfile());
  const wanted = tableToOpen(await copy.room(), request);
  if (wanted) await sitDown(copy, wanted.game, wanted.entrants, wanted.rules);
}

async function enter(
  casino: Casino,
  request: PlayRequest | null,
  prompter: Prompter,
): Promise<RoomView> {
  let room = await casino.room();
  if (room.notice) {
    warn(room.notice);
    room = await casino.dismissNotice();
  }
  const wanted = tableToOpen(room, request);
  if (!wanted) return room;
  const { game, entrants, rules } = wanted;
  const asked = game === 'twenty-one' && !rules.mode ? { mode: await askMode(prompter) } : {};
  return sitDown(casino, game, entrants, { ...rules, ...asked });
}

/** Null if the request resumes the open round. */
function tableToOpen(
  room: RoomView,
  request: PlayRequest | null,
): (PlayRequest & { entrants: Entrant[] }) | null {
  const round = openRoundOf(room);
  if (round) {
    if (request) refuseOtherRound(round, request);
    return null;
  }
  if (!request) {
    throw new UsageError(
      'No round is open. Name a game and its players, as in "goldduke play goldduke --players Noah".',
    );
  }
  return { ...request, entrants: required(request.entrants, '--players Noah,Ada:perfect') };
}
