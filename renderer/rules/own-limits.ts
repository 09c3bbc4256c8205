import type { InjectionKey } from 'vue';

/** Provided around a form of house rules for play that has limits of its own, as a tournament has. */
export const HAS_OWN_LIMITS: InjectionKey<boolean> = Symbol('has own limits');
