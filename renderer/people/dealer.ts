/** Who deals: the Duke, unless he has a seat or the table names someone else. */
import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue';
import type { RoundSeat } from '#shared/round.ts';
import { dealerAt } from './figures.ts';

const DEALER: InjectionKey<() => string | undefined> = Symbol('dealer');

export function provideDealer(name: () => string | undefined): void {
  provide(DEALER, name);
}

export function useDealer(seats: () => RoundSeat[]): ComputedRef<string> {
  const named = inject(DEALER, null);
  return computed(() => dealerAt(seats(), named?.()));
}
