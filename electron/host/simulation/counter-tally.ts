/** A counter's rounds by the count, which a plan is made from: all at once, or as the window wants them. */
import { availableParallelism } from 'node:os';
import { checkRules } from '#engine/checks.ts';
import { engineOf } from '#engine/games/registry.ts';
import type { Counting } from '#shared/coaching.ts';
import { gameName, type Game, type Rules } from '#shared/game.ts';
import { houseRulesOf } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import { addTallies, NO_TALLY, type GrowingTally, type Tally } from '#shared/tally.ts';
import { msg } from '#shared/words/say.ts';
import { freshSeed } from '../seeds.ts';
import { MOST_THREADS, type Plan } from './plan.ts';
import { runTally } from './tally.ts';

export interface CountedTable {
  game: Game;
  rules: Rules;
  counting: Counting;
}

/** Unless a plan asks for another number. */
export const PLANNED_ROUNDS = 100_000_000;
const WINDOW_ROUNDS = 2 * PLANNED_ROUNDS;
const TALLIES_KEPT = 16;

export function counterAt({ game, rules, counting }: CountedTable): Plan {
  const { standards, rulebook } = engineOf(game);
  if (!standards.count) throw new Refusal(msg('coach.plan.noCount', { game: gameName(game) }));
  checkRules(houseRulesOf(game), rules);
  const counter = { role: rulebook.roles[0], computer: standards.count, counting };
  return { game, rules, players: [counter] };
}

interface Kept {
  tally: Tally;
  isFinished: boolean;
  /** Until it has been told. */
  failure?: { error: unknown };
}

/** One grows at a time. The others keep the rounds that they have, and go on from those. */
export class WindowTallies {
  /** The one last asked for is last. */
  readonly #kept = new Map<string, Kept>();
  #growing: { kept: Kept; stopper: AbortController } | null = null;

  constructor(private readonly run: typeof runTally = runTally) {}

  /** Gives what there is at once, and sets it growing. */
  grow(table: CountedTable): GrowingTally {
    const [plan, key] = [counterAt(table), JSON.stringify(table)];
    const kept = this.#kept.get(key) ?? { tally: NO_TALLY, isFinished: false };
    this.#kept.delete(key);
    if (kept.failure) throw kept.failure.error;
    this.#kept.set(key, kept);
    if (this.#kept.size > TALLIES_KEPT) this.#kept.delete(this.#kept.keys().next().value as string);
    if (this.#growing?.kept !== kept) {
      this.stop();
      if (!kept.isFinished) void this.#start(plan, kept);
    }
    const share = Math.min(kept.tally.rounds, WINDOW_ROUNDS - 1) / WINDOW_ROUNDS;
    return { ...kept.tally, progress: kept.isFinished ? 1 : share };
  }

  stop(): void {
    this.#growing?.stopper.abort();
    this.#growing = null;
  }

  async #start(plan: Plan, kept: Kept): Promise<void> {
    const [before, stopper] = [kept.tally, new AbortController()];
    const { signal } = stopper;
    const add = (more: Tally): void => {
      if (!signal.aborted) kept.tally = addTallies(before, more);
    };
    this.#growing = { kept, stopper };
    // A core is left for the window.
    const threads = Math.min(Math.max(availableParallelism() - 1, 1), MOST_THREADS);
    const rounds = WINDOW_ROUNDS - before.rounds;
    try {
      add(await this.run(plan, { rounds, seed: freshSeed(), threads, signal, onProgress: add }));
      kept.isFinished ||= !signal.aborted;
    } catch (error) {
      kept.failure = { error };
    }
  }
}
