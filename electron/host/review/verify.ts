/** Replays the history from its seeds, and adds up every bankroll. */
import { isDeepStrictEqual } from 'node:util';
import { canRebuy, STARTING_BANKROLL } from '#engine/money.ts';
import type { PlayedRound } from '#engine/round.ts';
import { formatDollars } from '#shared/numbers.ts';
import { messageOf } from '#shared/refusal.ts';
import type { Verification } from '#shared/review.ts';
import { recordOf, replay } from '../replay.ts';
import { postingsOf, type Entry, type RoundEntry } from '../saves/entries.ts';
import { describeGap, type Gap } from '../saves/history.ts';
import { readSnapshot } from '../saves/profile-reader.ts';
import type { Profile, StoredPlayer } from '../saves/profile.ts';
import { hashOf } from '../seeds.ts';
import { ShoeTrail } from './shoe-trail.ts';
import { TournamentTrail } from './tournament-trail.ts';

export interface CheckedRound {
  /** Null if the record cannot be played at all. */
  played: PlayedRound | null;
  /** What is wrong with the record, as a sentence that names it, or null if it is true. */
  problem: string | null;
}

export function verifyRound(entry: RoundEntry): CheckedRound {
  let played: PlayedRound | null = null;
  let fault: string | null;
  try {
    played = replay(entry);
    fault = faultOf(entry, played);
  } catch (error) {
    fault = `it cannot be replayed. ${messageOf(error)}`;
  }
  if (hashOf(entry.seed) !== entry.seedHash) fault = 'the seed does not match its SHA-256.';
  return { played, problem: fault && `Round ${entry.round}: ${fault}` };
}

function faultOf(entry: RoundEntry, { progress }: PlayedRound): string | null {
  if (progress.question) return 'the answers do not finish the round.';
  const { cards, results } = recordOf(progress);
  if (!isDeepStrictEqual(cards, entry.cards)) {
    return 'the seed and the answers deal other cards than the recorded ones.';
  }
  const isTrue = isDeepStrictEqual(results, entry.results);
  return isTrue ? null : 'the cards and the bets give other results than the recorded ones.';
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
  readonly #shoes = new ShoeTrail();
  readonly #tournaments = new TournamentTrail();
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
    this.#shoes.lose();
    this.#tournaments.lose();
    this.#isWhole = false;
  }

  check(entry: Entry): void {
    const problem =
      (entry.type === 'round' ? this.#checkRound(entry) : null) ??
      this.#post(entry) ??
      this.#tournaments.follow(entry);
    if (problem === null) {
      if (entry.type === 'round') this.verification.rounds++;
      return;
    }
    this.#report(problem);
    this.#shoes.lose();
    this.#tournaments.lose();
    for (const { playerId, name } of postingsOf(entry)) {
      if (entry.type === 'removed') this.#bankrolls.delete(playerId);
      else this.#bankrolls.set(playerId, { name });
    }
  }

  close(profile: Profile): void {
    const { players, tables } = profile;
    const { rounds } = profile.history;
    if (!this.#countTo(rounds)) {
      this.#report(
        `The profile counts ${rounds} rounds, but the history holds ${this.#lastRound}.`,
      );
    }
    this.#compare(players);
    const problem =
      this.#shoes.compare(Object.values(tables)) ?? this.#tournaments.compare(profile);
    if (problem !== null) this.#report(problem);
  }

  #checkRound(entry: RoundEntry): string | null {
    const follows = this.#countTo(entry.round - 1);
    this.#lastClaimed = entry.round;
    this.#lastRound = follows ? entry.round : this.#lastRound + 1;
    if (!follows) return `Round ${this.#lastRound} is numbered ${entry.round}.`;
    const { played, problem } = verifyRound(entry);
    // A tournament has a shoe of its own, which is followed with the rest of it.
    if (entry.setup.tournament) return problem;
    return problem ?? this.#shoes.follow(entry.round, played as PlayedRound);
  }

  /** Whether the rounds so far, with those lost in gaps, can come to `rounds`. */
  #countTo(rounds: number): boolean {
    const first = this.#lastRound + 1;
    if (this.#gaps.length === 0 || rounds < first) {
      this.#nameGaps('');
      return rounds === this.#lastRound || rounds === this.#lastClaimed;
    }
    this.#nameGaps(
      `, with ${first === rounds ? `round ${first}` : `rounds ${first} to ${rounds}`}`,
    );
    return true;
  }

  #nameGaps(loss: string): void {
    if (this.#gaps.length === 0) return;
    this.verification.problems.push(`${this.#gaps.map(describeGap).join('. ')}${loss}.`);
    this.#gaps = [];
  }

  #report(problem: string): void {
    this.#nameGaps('');
    this.verification.problems.push(problem);
  }

  #post(entry: Entry): string | null {
    const place = entry.type === 'round' ? `Round ${entry.round}` : `History line ${entry.line}`;
    for (const { playerId, name, net, bankroll } of postingsOf(entry)) {
      const known = this.#bankrolls.get(playerId);
      if (known && entry.type === 'added') return `${place}: ${name} is added a second time.`;
      const before = entry.type === 'added' ? STARTING_BANKROLL : known?.bankroll;
      if (!known && before === undefined && this.#isWhole)
        return `${place}: ${name} was never added.`;
      if (before !== undefined && before + net !== bankroll) {
        return `${place}: ${mismatch(name, bankroll, before + net)}`;
      }
      if (entry.type === 'rebuy' && !(canRebuy(bankroll - net) && bankroll === STARTING_BANKROLL)) {
        return `${place}: the rebuy of ${name} breaks the rules.`;
      }
      if (entry.type === 'removed') this.#bankrolls.delete(playerId);
      else this.#bankrolls.set(playerId, { name, bankroll });
    }
    return null;
  }

  #compare(players: StoredPlayer[]): void {
    for (const { id, name, bankroll } of players) {
      const known = this.#bankrolls.get(id);
      if (!known && this.#isWhole)
        this.#report(`${name} is in the profile, but not in the history.`);
      if (known?.bankroll !== undefined && known.bankroll !== bankroll) {
        this.#report(`In the profile, ${mismatch(name, bankroll, known.bankroll)}`);
      }
      this.#bankrolls.delete(id);
    }
    for (const { name } of this.#bankrolls.values()) {
      this.#report(`${name} is in the history, but not in the profile.`);
    }
  }
}

function mismatch(name: string, recorded: number, sum: number): string {
  return `${name} has ${formatDollars(recorded)}, but the history adds up to ${formatDollars(sum)}.`;
}
