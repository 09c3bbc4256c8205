/** The plans on the planner's page. They outlast it, but their rounds are dealt only while it is in sight. */
import { promiseTimeout } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import { parseLimits } from '#shared/bet-limits.ts';
import type { Input } from '#shared/bridge.ts';
import type { Counting } from '#shared/coaching.ts';
import { USUAL_COUNTING } from '#shared/games/blackjack/count-systems.ts';
import { BLACKJACK_RULES, type BlackjackRules } from '#shared/games/blackjack/rules.ts';
import { USUAL_TERMS, type TripTerms } from '#shared/games/blackjack/trip-terms.ts';
import { planTrip, sampleOf, type Trip } from '#shared/games/blackjack/trip.ts';
import type { Range } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { GrowingTally } from '#shared/tally.ts';
import { bridge } from '#renderer/bridge.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { rulesInForce } from '#renderer/room.ts';

export interface PlanTable {
  rules: BlackjackRules;
  counting: Counting;
}

/** Each plan has its own. The other terms are the trip's, and hold for both. */
type Bets = Pick<TripTerms, 'ramp' | 'spread' | 'sitOutBelow'>;
type Shared = Omit<TripTerms, keyof Bets>;

interface Draft extends PlanTable, Bets {
  id: number;
}

export interface Plan extends Draft {
  limits: Range;
  progress: number;
  /** Null until there are rounds, or while there is a `problem`. */
  trip: Trip | null;
  problem: string | null;
}

const ASK_EVERY_MS = 250;
/** Two plans take turns: both get this far before either goes further. */
const STAGES = [0.05, 0.2, 0.5, 1];

/** A tally is for a bet of 1, so the limits make no difference to it. */
function keyOf({ rules, counting }: PlanTable): string {
  const { limits } = BLACKJACK_RULES.defaults;
  const table: Input<'tally'> = { game: 'blackjack', rules: { ...rules, limits }, counting };
  return JSON.stringify(table);
}

export const usePlanner = defineStore('planner', () => {
  const playing = usePlaying();

  const ownTable = computed((): PlanTable => ({
    rules: rulesInForce('blackjack'),
    counting: playing.player?.counting ?? USUAL_COUNTING,
  }));
  /** Until it is changed, the one plan follows the person's own table. */
  const changed = shallowRef<Draft[] | null>(null);
  const drafts = computed((): Draft[] => {
    const { ramp, spread, sitOutBelow } = USUAL_TERMS;
    return changed.value ?? [{ id: 0, ...ownTable.value, ramp, spread, sitOutBelow }];
  });

  const chosen = ref<Partial<Shared>>({});
  const terms = computed((): Shared => {
    const { player } = playing;
    const isBroke = player && player.bankroll < parseLimits(ownTable.value.rules.limits).lowest;
    const own = isBroke ? player.startingBankroll : player?.bankroll;
    const { bankroll, hours, roundsPerHour, risk } = USUAL_TERMS;
    return { bankroll: own ?? bankroll, hours, roundsPerHour, risk, ...chosen.value };
  });

  const tallies = shallowReactive(new Map<string, GrowingTally>());
  const progressOf = (key: string): number => tallies.get(key)?.progress ?? 0;

  function planOf(draft: Draft): Plan {
    const { ramp, spread, sitOutBelow, rules } = draft;
    const [key, limits] = [keyOf(draft), parseLimits(rules.limits)];
    const plan = { ...draft, limits, progress: progressOf(key), trip: null, problem: null };
    const tally = tallies.get(key);
    if (!tally?.rounds) return plan;
    try {
      const all = { ...terms.value, ramp, spread, sitOutBelow };
      return { ...plan, trip: planTrip(sampleOf(tally), limits, all) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...plan, problem: error.message };
    }
  }
  const plans = computed(() => drafts.value.map(planOf));

  const isInSight = ref(false);
  const isStopped = ref(false);
  /** Why the rounds stopped by themselves. */
  const failure = ref<string | null>(null);
  /** Of the fields that cannot be read, by their ids. */
  const mistypes = ref(new Map<string, string>());
  /** What two plans show under their figures, since there is room for only one. */
  const view = ref<'bets' | 'trip'>('bets');

  const unfinished = computed(() => drafts.value.map(keyOf).filter((key) => progressOf(key) < 1));
  const growing = computed(() => {
    if (!isInSight.value || isStopped.value) return undefined;
    return STAGES.flatMap((stage) => unfinished.value.filter((key) => progressOf(key) < stage))[0];
  });

  watch(growing, async (key, _, onCleanup) => {
    if (!key) return void bridge.stopTally();
    let isWanted = true;
    onCleanup(() => (isWanted = false));
    failure.value = null;
    while (isWanted) {
      const reply = await bridge.tally(JSON.parse(key) as Input<'tally'>);
      if (reply.ok) tallies.set(key, reply.value);
      else [failure.value, isStopped.value] = [reply.message, true];
      await promiseTimeout(ASK_EVERY_MS);
    }
  });

  function change(id: number, changes: Partial<Bets & PlanTable>): void {
    changed.value = drafts.value.map((each) => (each.id === id ? { ...each, ...changes } : each));
  }

  /** Bets that were chosen for another count, or within other limits, are proposed afresh. */
  function movedTo(draft: Draft, table: PlanTable): Draft {
    const isSameCount = table.counting.system === draft.counting.system;
    const ramp = isSameCount && table.rules.limits === draft.rules.limits ? draft.ramp : null;
    return { ...draft, ...table, ramp, sitOutBelow: isSameCount ? draft.sitOutBelow : null };
  }

  function move(plan: Plan, table: PlanTable): void {
    changed.value = drafts.value.map((each) => (each.id === plan.id ? movedTo(each, table) : each));
    isStopped.value = false;
  }

  /** The second plan begins with the first one's bets. */
  function compareWith(table: PlanTable): void {
    const first = drafts.value[0] as Draft;
    changed.value = [first, { ...movedTo(first, table), id: first.id + 1 }];
    isStopped.value = false;
  }

  function remove({ id }: Plan): void {
    changed.value = drafts.value.filter((each) => each.id !== id);
  }

  return {
    ...{ ownTable, chosen, terms, plans, view, mistypes },
    ...{ isInSight, isStopped, failure, unfinished, growing },
    ...{ change, move, compareWith, remove },
  };
});
