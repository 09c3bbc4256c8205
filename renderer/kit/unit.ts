/** The unit of every sum within a table or a replay. Anywhere else it is dollars. */
import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue';
import type { Setup } from '#shared/round.ts';
import { DOLLARS, unitOf, type Unit } from '#shared/units.ts';

const UNIT: InjectionKey<ComputedRef<Unit>> = Symbol('unit');

export function provideUnit(setup: () => Setup | undefined): ComputedRef<Unit> {
  const unit = computed(() => {
    const known = setup();
    return known ? unitOf(known) : DOLLARS;
  });
  provide(UNIT, unit);
  return unit;
}

export function useUnit(): ComputedRef<Unit> {
  return inject(UNIT, () => computed(() => DOLLARS), true);
}
