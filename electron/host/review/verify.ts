/** Replays the history from its seeds, and adds up every bankroll. */
import { isDeepStrictEqual } from 'node:util';
import { canRebuy } from '#engine/money.ts';
import type { PlayedRound } from '#engine/round.ts';
import { addMoney } from '#shared/numbers.ts';
import { whyOf } from '#shared/refusal.ts';
import type { Verification } from '#shared/review.ts';
import type { Message } from '#shared/words/message.ts';
import { msg, sentences } from '#shared/words/say.ts';
import { recordOf, replay } from '../replay.ts';
import { postingsOf, startGivenBy, type Entry, type RoundEntry } from '../saves/entries.ts';
import { describeGap, type Gap } from '../saves/history.ts';
import { readSnapshot } from '../saves/profile-reader.ts';
import type { Profile, StoredPlayer } from '../saves/profile.ts';
import { hashOf } from '../seeds.ts';
import { NightTrail, placeOf, ShoeTrail, TournamentTrail } from './trails.ts';

export interface CheckedRound {
  /** Null if the record cannot be played at all. */
  played: PlayedRound | null;
  /** What is wrong with the record,  or null if it is true. */
  problem: Message | null;
}

export function verifyRound(entry: RoundEntry): CheckedRound {
  const { round } = entry;
  let played: PlayedRound | null = null;
  let problem: Message | null;
  try {
    played = replay(entry);
    problem = faultOf(entry, played);
  } catch (error) {
    problem = sentences(msg('saves.verify.unplayable', { round }), whyOf(error));
  }
  if (hashOf(entry.seed) !== entry.seedHash) problem = msg('saves.verify.seed', { round });
  return { played, problem };
}

function faultOf(entry: RoundEntry, { progress }: PlayedRound): Message | null {
  const { round } = entry;
  if (progress.question) return msg('saves.verify.unfinished', { round });
  const { cards, results } = recordOf(progress);
  if (!isDeepStrictEqual(cards, entry.cards)) return msg('saves.verify.cards', { round });
  return isDeepStrictEqual(results, entry.results) ? null : msg('saves.verify.results', { round });
}

export async function verifyHistory(folder: string): Promise<Verification> {
  const { profile, trouble, history } = await readSnapshot(folder);
  const audit = new Audit();
  if (trouble) audit.verification.problems.push(trouble);
  for await (const entry of history((damage) => audit.verification.problems.push(damage))) {
    if (entry.type === 'gap') audit.stepOver(entry);
    else audit.check(entry);
  }
  audit.close(profile);
  return audit.verification;
}

class Audit {
  readonly verification: Verification = { rounds: 0, problems: [] };
  /** A bankroll is unknown after a line that is wrong, so that one fault is named only once. */
  readonly #bankrolls = new Map<string, { name: string; bankroll?: number }>();
  /** By player, where no line that may have changed it is lost or wrong. */
  readonly #starts = new Map<string, number>();
  readonly #shoes = new ShoeTrail();
  readonly #tournaments = new TournamentTrail();
  readonly #nights = new NightTrail();
  #lastRound = 0;
  /** The number that the last round gave itself. If it was wrong, the next may follow either. */
  #lastClaimed = 0;
  /** Those since the last round: which rounds they held shows only at the next one. */
  #gaps: Gap[] = [];
  #isWhole = true;

  /** Each player's sum starts again from their first balance after the gap. */
  stepOver(gap: Gap): void {
    this.#gaps.push(gap);
    this.#bankrolls.clear();
    this.#starts.clear();
    this.#shoes.lose();
    this.#tournaments.lose();
    this.#nights.lose();
    this.#isWhole = false;
  }

  check(entry: Entry): void {
    const problem =
      (entry.type === 'round' ? this.#checkRound(entry) : null) ??
      this.#post(entry) ??
      this.#tournaments.follow(entry) ??
      this.#nights.follow(entry);
    if (problem === null) {
      if (entry.type === 'round') this.verification.rounds++;
      return;
    }
    this.#report(problem);
    this.#shoes.lose();
    this.#tournaments.lose();
    this.#nights.lose();
    for (const { playerId, name } of postingsOf(entry)) {
      if (entry.type !== 'round') this.#starts.delete(playerId);
      if (entry.type === 'removed') this.#bankrolls.delete(playerId);
      else this.#bankrolls.set(playerId, { name });
    }
  }

  close(profile: Profile): void {
    const { players, tables } = profile;
    const { rounds } = profile.history;
    if (!this.#countTo(rounds)) {
      this.#report(msg('saves.verify.count', { rounds, held: this.#lastRound }));
    }
    this.#compare(players);
    const problem =
      this.#shoes.compare(Object.values(tables)) ??
      this.#tournaments.compare(profile) ??
      this.#nights.compare(profile);
    if (problem !== null) this.#report(problem);
  }

  #checkRound(entry: RoundEntry): Message | null {
    const follows = this.#countTo(entry.round - 1);
    this.#lastClaimed = entry.round;
    this.#lastRound = follows ? entry.round : this.#lastRound + 1;
    if (!follows)
      return msg('saves.verify.number', { round: this.#lastRound, claimed: entry.round });
    const { played, problem } = verifyRound(entry);
    // A tournament or a night has a shoe of its own, which is followed with the rest of it.
    if (entry.setup.tournament ?? entry.setup.night) return problem;
    return problem ?? this.#shoes.follow(entry.round, played as PlayedRound);
  }

  /** Whether the rounds so far, with those lost in gaps, can come to `rounds`. */
  #countTo(rounds: number): boolean {
    const first = this.#lastRound + 1;
    if (this.#gaps.length === 0 || rounds < first) {
      this.#nameGaps();
      return rounds === this.#lastRound || rounds === this.#lastClaimed;
    }
    this.#nameGaps(
      first === rounds
        ? msg('saves.verify.roundLost', { first })
        : msg('saves.verify.roundsLost', { first, last: rounds }),
    );
    return true;
  }

  #nameGaps(loss?: Message): void {
    const [first, ...rest] = this.#gaps.splice(0).map(describeGap);
    if (first) this.verification.problems.push(sentences(first, ...rest, loss));
  }

  #report(problem: Message): void {
    this.#nameGaps();
    this.verification.problems.push(problem);
  }

  #post(entry: Entry): Message | null {
    const place = placeOf(entry);
    for (const { playerId, name, net, bankroll } of postingsOf(entry)) {
      const known = this.#bankrolls.get(playerId);
      if (known && entry.type === 'added') return msg('saves.verify.addedTwice', { place, name });
      const given = startGivenBy(entry);
      const before = entry.type === 'added' ? given : known?.bankroll;
      if (!known && before === undefined && this.#isWhole)
        return msg('saves.verify.neverAdded', { place, name });
      const sum = before === undefined ? bankroll : addMoney(before, net);
      if (sum !== bankroll) return msg('saves.verify.bankroll', { place, name, bankroll, sum });
      if (entry.type === 'rebuy') {
        const start = this.#starts.get(playerId) ?? bankroll;
        const isDue = canRebuy(addMoney(bankroll, -net), start, entry.minimum);
        if (!isDue || bankroll !== start) return msg('saves.verify.rebuy', { place, name });
      }
      if (given !== undefined) this.#starts.set(playerId, given);
      if (entry.type === 'removed') this.#bankrolls.delete(playerId);
      else this.#bankrolls.set(playerId, { name, bankroll });
    }
    return null;
  }

  #compare(players: StoredPlayer[]): void {
    for (const { id, name, bankroll, startingBankroll } of players) {
      const start = this.#starts.get(id) ?? startingBankroll;
      if (start !== startingBankroll) {
        this.#report(msg('saves.verify.profileStart', { name, bankroll: startingBankroll, start }));
      }
      const known = this.#bankrolls.get(id);
      if (!known && this.#isWhole) this.#report(msg('saves.verify.onlyInProfile', { name }));
      if (known?.bankroll !== undefined && known.bankroll !== bankroll) {
        this.#report(msg('saves.verify.profileBankroll', { name, bankroll, sum: known.bankroll }));
      }
      this.#bankrolls.delete(id);
    }
    for (const { name } of this.#bankrolls.values()) {
      this.#report(msg('saves.verify.onlyInHistory', { name }));
    }
  }
}
