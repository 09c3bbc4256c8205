import { checkFunction, checkList, checkObject, checkOptions } from '#engine/checks.ts';
import { completeRules, refuse } from '#engine/checks.ts';
import { limitsAt } from '#engine/money.ts';
import { counterAt, PLANNED_ROUNDS } from '#host/simulation/counter-tally.ts';
import { MOST_ROUNDS, MOST_THREADS } from '#host/simulation/plan.ts';
import { runTally } from '#host/simulation/tally.ts';
import { withUsualRun } from '#host/simulation/usual-run.ts';
import type { RampStep } from '#shared/games/blackjack/ramp.ts';
import { BLACKJACK_RULES, type BlackjackRules } from '#shared/games/blackjack/rules.ts';
import { checkTerms, parseSteps, USUAL_TERMS } from '#shared/games/blackjack/trip-terms.ts';
import type { TripTerms } from '#shared/games/blackjack/trip-terms.ts';
import { planTrip, sampleOf, type Trip } from '#shared/games/blackjack/trip.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Tally } from '#shared/tally.ts';
import { countingOf, type CountOptions } from './coach.ts';

/** What can be changed with no new rounds. */
export interface PlanTerms extends Partial<Omit<TripTerms, 'ramp'>> {
  /** The dollars bet from each count up, as steps or as "1:50,2:100". */
  ramp?: readonly RampStep[] | string;
}

export interface PlanOptions extends PlanTerms, CountOptions {
  rules?: Partial<BlackjackRules>;
  rounds?: number;
  seed?: number | string;
  threads?: number;
  /** Is given the plan so far, a few times a second. */
  onProgress?: (plan: BlackjackPlan) => void;
  /** An `AbortSignal`, which stops it with the plan so far. With no round played, it rejects. */
  signal?: { readonly aborted: boolean };
}

/** As `goldduke plan blackjack --json` prints it. */
export interface BlackjackPlan extends Trip {
  rules: BlackjackRules;
  count: string;
  indices: number | 'all';
  seed: string;
}

const TERMS = Object.keys(USUAL_TERMS);
const OTHERS = ['rules', 'count', 'indices', 'rounds', 'seed', 'threads', 'onProgress', 'signal'];

export async function planBlackjack(options: PlanOptions = {}): Promise<BlackjackPlan> {
  checkOptions(options, [...TERMS, ...OTHERS]);
  const { rules: house = {}, count, indices, onProgress, signal, ...more } = options;
  const { rounds = PLANNED_ROUNDS, seed: chosenSeed, threads: chosenThreads, ...given } = more;
  const rules = completeRules(BLACKJACK_RULES, house);
  const [limits, counting] = [limitsAt(rules), countingOf({ count, indices })];
  const terms = termsOf(given, USUAL_TERMS, limits);
  const { seed, threads } = withUsualRun({ seed: textOf(chosenSeed), threads: chosenThreads });
  checkAmount('rounds', rounds, MOST_ROUNDS);
  checkAmount('threads', threads, MOST_THREADS);
  if (onProgress !== undefined) checkFunction(onProgress, 'onProgress');
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    refuse('signal is an AbortSignal', signal);
  }

  const planFrom = (tally: Tally): BlackjackPlan => ({
    ...{ rules: { ...rules }, count: counting.system, indices: counting.indices ?? 'all' },
    ...planTrip(sampleOf(tally), limits, terms),
    seed,
  });
  const tally = await runTally(counterAt({ game: 'blackjack', rules, counting }), {
    ...{ rounds, seed, threads, signal },
    onProgress: onProgress && ((soFar) => onProgress(planFrom(soFar))),
  });
  if (tally.rounds === 0) signal?.throwIfAborted();
  return planFrom(tally);
}

/** The same rounds under other terms, at once. */
export function revisePlan(plan: BlackjackPlan, changes: PlanTerms): BlackjackPlan {
  checkList(checkObject(plan, 'A plan').counts, 'A plan’s counts');
  const { bankroll, sitOutBelow, roundsPerHour, hours, risk, spread, ramp } = plan;
  const bets = spread === null ? { ramp, spread: USUAL_TERMS.spread } : { ramp: null, spread };
  const before = { bankroll, sitOutBelow, roundsPerHour, hours, risk, ...bets };
  const limits = limitsAt(completeRules(BLACKJACK_RULES, plan.rules));
  const terms = termsOf(checkOptions(changes, TERMS), before, limits);
  return { ...plan, ...planTrip(plan, limits, terms) };
}

function termsOf({ ramp, ...figures }: PlanTerms, before: TripTerms, limits: Range): TripTerms {
  const given = Object.entries(figures).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (typeof value !== 'number' && value !== null) refuse(`${name} is a number`, value);
  }
  if (ramp !== undefined && figures.spread !== undefined) {
    throw new Refusal('Give a spread to have a ramp found, or a ramp of your own, but not both.');
  }
  const kept = figures.spread === undefined ? before.ramp : null;
  const steps = ramp === undefined ? kept : readSteps(ramp, limits);
  return checkTerms({ ...before, ...Object.fromEntries(given), ramp: steps }, limits);
}

function readSteps(ramp: readonly RampStep[] | string, limits: Range): RampStep[] {
  if (typeof ramp === 'string') return parseSteps(ramp, limits);
  return Array.from(checkList(ramp, 'A ramp'), (step) => ({
    ...checkOptions(step, ['count', 'bet'], 'A ramp’s step', 'A step’s field'),
  })).sort((lower, higher) => lower.count - higher.count);
}

function textOf(seed: PlanOptions['seed']): string | undefined {
  if (seed === undefined || typeof seed === 'string') return seed;
  return Number.isFinite(seed) ? String(seed) : refuse('A seed is a number or text', seed);
}

function checkAmount(name: string, amount: number, most: number): void {
  if (Number.isInteger(amount) && amount >= 1 && amount <= most) return;
  refuse(`${name} is a whole number from 1 to ${most}`, amount);
}
