/** Replays the history from its seeds, and adds up every bankroll. */
import { isDeepStrictEqual } from 'node:util';
import { formatDollars } from '#shared/numbers.ts';
import { messageOf } from '#shared/refusal.ts';
import type { Verdict } from '#shared/review.ts';
import { canRebuy, STARTING_BANKROLL } from '#engine/money.ts';
import { cardsOf, recordedResultsOf, replay } from './replay.ts';
import { postingsOf, type Entry, type RoundEntry } from './saves/entries.ts';
import { describeGap, type Gap } from './saves/history-reader.ts';
import { readSnapshot } from './saves/profile-reader.ts';
import type { StoredPlayer } from './saves/profile.ts';
import { hashOf } from './seeds.ts';

/** What is wrong with a round's record, as a sentence that names it, or null if it is true. */
export function verifyRound(entry: RoundEntry): string | null {
  const fault = faultOf(entry);
  return fault && `Round ${entry.round}: ${fault}`;
}

function faultOf(entry: RoundEntry): string | null {
  if (hashOf(entry.seed) !== entry.seedHash) return 'the seed does not match its SHA-256.';
  try {
    const { progress } = replay(entry);
    if (progress.question) return 'the answers do not finish the round.';
    if (!isDeepStrictEqual(cardsOf(progress), entry.cards)) {
      return 'the seed and the answers deal other cards than the recorded ones.';
    }
    const isTrue = isDeepStrictEqual(recordedResultsOf(progress), entry.results);
    return isTrue ? null : 'the cards and the bets give other results than the recorded ones.';
  } catch (error) {
    return `it cannot be replayed. ${messageOf(error)}`;
  }
}

export async function verifyHistory(folder: string): Promise<Verdict> {
  const { profile, trouble, history } = await readSnapshot(folder);
  const audit = new Audit();
  if (trouble) audit.verdict.problems.push(trouble);
  for await (const entry of history()) {
    if (entry.type === 'gap') audit.stepOver(entry);
    else if (!audit.check(entry)) return audit.verdict;
  }
  audit.close(profile.players, profile.history.rounds);
  return audit.verdict;
}

class Audit {
  readonly verdict: Verdict = { rounds: 0, problems: [] };
  readonly #bankrolls = new Map<string, { name: string; bankroll: number }>();
  #lastRound = 0;
  /** Those since the last round: which rounds they held shows only at the next one. */
  #gaps: Gap[] = [];
  #isWhole = true;

  /** Each player's sum starts again from their first balance after the gap. */
  stepOver(gap: Gap): void {
    this.#gaps.push(gap);
    this.#bankrolls.clear();
    this.#isWhole = false;
  }

  check(entry: Entry): boolean {
    const problem = (entry.type === 'round' ? this.#checkRound(entry) : null) ?? this.#post(entry);
    if (problem === null && entry.type === 'round') this.verdict.rounds++;
    if (problem !== null) this.#report(problem);
    return problem === null;
  }

  close(players: StoredPlayer[], rounds: number): void {
    const problem = this.#countTo(rounds)
      ? this.#compare(players)
      : `The profile counts ${rounds} rounds, but the history holds ${this.#lastRound}.`;
    if (problem !== null) this.#report(problem);
  }

  #checkRound(entry: RoundEntry): string | null {
    if (!this.#countTo(entry.round - 1)) {
      return `Round ${this.#lastRound + 1} is numbered ${entry.round}.`;
    }
    this.#lastRound = entry.round;
    return verifyRound(entry);
  }

  /** Whether the rounds so far, with those lost in gaps, can come to `rounds`. */
  #countTo(rounds: number): boolean {
    const first = this.#lastRound + 1;
    if (this.#gaps.length === 0 || rounds < first) {
      this.#nameGaps('');
      return rounds === this.#lastRound;
    }
    this.#nameGaps(
      `, with ${first === rounds ? `round ${first}` : `rounds ${first} to ${rounds}`}`,
    );
    return true;
  }

  #nameGaps(loss: string): void {
    if (this.#gaps.length === 0) return;
    this.verdict.problems.push(`${this.#gaps.map(describeGap).join('. ')}${loss}.`);
    this.#gaps = [];
  }

  #report(problem: string): void {
    this.#nameGaps('');
    this.verdict.problems.push(problem);
  }

  #post(entry: Entry): string | null {
    const place = entry.type === 'round' ? `Round ${entry.round}` : `History line ${entry.line}`;
    for (const { playerId, name, net, bankroll } of postingsOf(entry)) {
      const known = this.#bankrolls.get(playerId);
      if (known && entry.type === 'added') return `${place}: ${name} is added a second time.`;
      const before = entry.type === 'added' ? STARTING_BANKROLL : known?.bankroll;
      if (before === undefined && this.#isWhole) return `${place}: ${name} was never added.`;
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

  #compare(players: StoredPlayer[]): string | null {
    for (const { id, name, bankroll } of players) {
      const sum = this.#bankrolls.get(id)?.bankroll;
      if (sum === undefined && this.#isWhole)
        return `${name} is in the profile, but not in the history.`;
      if (sum !== undefined && sum !== bankroll)
        return `In the profile, ${mismatch(name, bankroll, sum)}`;
      this.#bankrolls.delete(id);
    }
    const [absent] = this.#bankrolls.values();
    return absent ? `${absent.name} is in the history, but not in the profile.` : null;
  }
}

function mismatch(name: string, recorded: number, sum: number): string {
  return `${name} has ${formatDollars(recorded)}, but the history adds up to ${formatDollars(sum)}.`;
}
