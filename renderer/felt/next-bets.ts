import type { InjectionKey, Ref } from 'vue';

/** Whether the circles hold bets that have nothing to do with the results above them. */
export const ARE_NEXT_BETS: InjectionKey<Readonly<Ref<boolean>>> = Symbol('next bets');
