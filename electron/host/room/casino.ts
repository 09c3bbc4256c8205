import type { Input } from '#shared/bridge.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RoomView } from '#shared/room.ts';
import { makeEntry, type NewEntry } from '../saves/entries.ts';
import type { Profile, StoredPlayer } from '../saves/profile.ts';
import { findPlayer } from '../saves/seats.ts';
import type { Store } from '../saves/store.ts';
import { followLine } from '../saves/tournaments.ts';
import type { Advisor } from '../threads/coach.ts';
import { Queue } from '../threads/queue.ts';
import { enterEvent, leaveTournament, resign, startTournament } from '../tournament/entering.ts';
import { chooseLook } from '../tournament/ladder.ts';
import * as chips from '../tournament/playing.ts';
import {
  addPlayer,
  changeBadge,
  choosePeople,
  rebuy,
  removePlayer,
  renamePlayer,
} from './players.ts';
import { beginRound, checkBet, playOn, withAnswer } from '../table/table.ts';
import { openTable, takeSeats } from '../table/seating.ts';
import { viewRoom } from './views.ts';

type Recorded = NewEntry | undefined;
type Change = (draft: Profile) => Recorded | Promise<Recorded>;

/** The card room's commands, for any front end. Each is saved before it is answered. */
export class Casino {
  readonly #queue = new Queue();

  constructor(
    private readonly store: Store,
    private readonly advisor: Advisor,
  ) {}

  room(): Promise<RoomView> {
    return this.withProfile(viewRoom);
  }

  /** As `room`, but refused if another program has the saves. */
  claim(): Promise<RoomView> {
    return this.asWriter((profile) => viewRoom(profile));
  }

  /** As `room`, but a profile that has never had a player gets one, so that play can start at once. */
  async welcome(name: string): Promise<RoomView> {
    const isNew = ({ history, players }: Profile): boolean => history.lines + players.length === 0;
    const room = await this.withProfile(
      (profile, locked) => !isNew(profile) && viewRoom(profile, locked),
    );
    return room || this.#adjust((draft) => (isNew(draft) ? addPlayer(draft, name) : undefined));
  }

  changeSettings(changes: Input<'changeSettings'>): Promise<RoomView> {
    return this.#adjust((draft) => void Object.assign(draft.settings, given(changes)));
  }

  choosePeople(changes: Input<'choosePeople'>): Promise<RoomView> {
    return this.#adjust((draft) => void choosePeople(draft, given(changes)));
  }

  changeCoaching({ playerId, coach, standard }: Input<'changeCoaching'>): Promise<RoomView> {
    return this.#adjust((draft) => {
      const player = findPlayer(draft, playerId);
      player.coach = coach ?? player.coach;
      player.standard = standard ?? player.standard;
      return undefined;
    });
  }

  dismissNotice(): Promise<RoomView> {
    return this.#adjust((draft) => void (draft.notice = null));
  }

  addPlayer({ revision, name }: Input<'addPlayer'>): Promise<RoomView> {
    return this.#command(revision, (draft) => addPlayer(draft, name));
  }

  renamePlayer({ revision, playerId, name }: Input<'renamePlayer'>): Promise<RoomView> {
    return this.#command(revision, (draft) => renamePlayer(draft, playerId, name));
  }

  changeBadge({ playerId, badge }: Input<'changeBadge'>): Promise<RoomView> {
    return this.#adjust((draft) => void changeBadge(draft, playerId, badge));
  }

  removePlayer({ revision, playerId }: Input<'removePlayer'>): Promise<RoomView> {
    return this.#command(revision, (draft) => removePlayer(draft, playerId));
  }

  rebuy({ revision, playerId }: Input<'rebuy'>): Promise<RoomView> {
    return this.#command(revision, (draft) => rebuy(draft, playerId));
  }

  openTable({ revision, seating }: Input<'openTable'>): Promise<RoomView> {
    return this.#command(revision, (draft) => void openTable(draft, seating));
  }

  takeSeats({ revision, seating }: Input<'takeSeats'>): Promise<RoomView> {
    return this.#command(revision, (draft) => void takeSeats(draft, seating));
  }

  checkBet({ seat, bet }: Input<'checkBet'>): Promise<void> {
    return this.withProfile((profile) =>
      profile.tournament
        ? chips.checkChips(profile.tournament, seat, bet)
        : checkBet(profile, seat, bet),
    );
  }

  deal({ revision, bets }: Input<'deal'>): Promise<RoomView> {
    return this.#command(revision, async (draft) =>
      playOn(draft, await beginRound(draft, bets, this.advisor), this.advisor),
    );
  }

  answer({ revision, seat, answer }: Input<'answer'>): Promise<RoomView> {
    return this.#command(revision, (draft) => {
      const play = draft.tournament ? chips.playForChips : playOn;
      return play(draft, withAnswer(draft, seat, answer), this.advisor);
    });
  }

  startTournament({ revision, plan }: Input<'startTournament'>): Promise<RoomView> {
    return this.#command(revision, (draft) => startTournament(draft, plan));
  }

  enterEvent({ revision, playerId, event }: Input<'enterEvent'>): Promise<RoomView> {
    return this.#command(revision, (draft) => enterEvent(draft, playerId, event));
  }

  placeBet({ revision, bet }: Input<'placeBet'>): Promise<RoomView> {
    return this.#command(revision, (draft) => chips.placeBet(draft, bet, this.advisor));
  }

  nextRound({ revision }: Input<'nextRound'>): Promise<RoomView> {
    return this.#command(revision, (draft) => chips.nextRound(draft, this.advisor));
  }

  resign({ revision, playerIds }: Input<'resign'>): Promise<RoomView> {
    return this.#command(revision, (draft) => resign(draft, playerIds));
  }

  leaveTournament({ revision }: Input<'leaveTournament'>): Promise<RoomView> {
    return this.#command(revision, leaveTournament);
  }

  chooseLook({ playerId, look }: Input<'chooseLook'>): Promise<RoomView> {
    return this.#adjust((draft) => chooseLook(draft, playerId, look));
  }

  player(playerId: string): Promise<StoredPlayer> {
    return this.withProfile((profile) => findPlayer(profile, playerId));
  }

  /** Saves what a person has learnt. It moves no money, so it makes no command stale. */
  noteProgress(playerId: string, change: (draft: StoredPlayer) => void): Promise<StoredPlayer> {
    return this.asWriter(async (profile) => {
      const saved = await this.#commit(
        profile,
        (draft) => void change(findPlayer(draft, playerId)),
      );
      return findPlayer(saved, playerId);
    });
  }

  /** Runs work after the commands that came before it, with none alongside. */
  exclusively<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.#queue.run(work);
  }

  /** As `exclusively`, for work that reads the profile. `locked` says why it cannot be saved. */
  withProfile<Value>(
    work: (profile: Profile, locked: string | null) => Value | Promise<Value>,
  ): Promise<Value> {
    return this.exclusively(async () => {
      const { profile, locked } = await this.store.look();
      return work(locked ? profile : await this.#catchUp(profile), locked);
    });
  }

  /** As `exclusively`, for work that saves anything. */
  asWriter<Value>(work: (profile: Profile) => Value | Promise<Value>): Promise<Value> {
    return this.exclusively(async () => work(await this.#catchUp(await this.store.open())));
  }

  close(): Promise<void> {
    return this.exclusively(() => this.store.close());
  }

  #command(revision: number, change: Change): Promise<RoomView> {
    return this.#adjust((draft) => {
      if (revision !== draft.revision) throw new Refusal('The table has moved on.', 'stale');
      draft.revision++;
      return change(draft);
    });
  }

  /** A change that is safe to repeat, so it neither needs a revision nor makes a command stale. */
  #adjust(change: Change): Promise<RoomView> {
    return this.asWriter((profile) => this.#save(profile, change));
  }

  async #save(profile: Profile, change: Change): Promise<RoomView> {
    return viewRoom(await this.#catchUp(await this.#commit(profile, change)));
  }

  /** A save holds one line. If a kill comes before those that follow from it, the next call adds them. */
  async #catchUp(profile: Profile): Promise<Profile> {
    if (!chips.hasLineDue(profile)) return profile;
    return this.#catchUp(
      await this.#commit(profile, (draft) => chips.dueLine(draft, this.advisor)),
    );
  }

  /** Works on a copy, so that a refusal or a failed save changes nothing, in memory either. */
  async #commit(profile: Profile, change: Change): Promise<Profile> {
    const draft = copyOf(profile);
    const recorded = await change(draft);
    const entry = recorded && makeEntry(recorded, ++draft.history.lines, new Date());
    if (entry && !followLine(draft, entry))
      throw new Error('The tournament cannot take that line.');
    await this.store.write(draft, entry);
    return draft;
  }
}

function given<Changes extends object>(changes: Changes): Partial<Changes> {
  const fields = Object.entries(changes).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields) as Partial<Changes>;
}

/** A deep copy of plain data. Set cards are shared: they never change, and there may be thousands. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, key === 'setCards' ? each : copyOf(each)]),
  ) as Value;
}
