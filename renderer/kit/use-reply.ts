import { reactive, shallowRef, watchEffect } from 'vue';
import type { Reply } from '#shared/refusal.ts';

export interface Asked<Value> {
  readonly value: Value | null;
  readonly problem: string | null;
  /** While it is, `value` is still the earlier answer, so that nothing flickers. */
  readonly pending: boolean;
  readonly again: () => void;
}

/** Asks again whenever anything that `ask` reads changes, and drops answers that come too late. */
export function useReply<Value>(ask: () => Promise<Reply<Value>> | null): Asked<Value> {
  const value = shallowRef<Value | null>(null);
  const problem = shallowRef<string | null>(null);
  const pending = shallowRef(false);
  const repeats = shallowRef(0);

  watchEffect(async (onCleanup) => {
    let isCurrent = true;
    onCleanup(() => (isCurrent = false));
    void repeats.value;
    const asking = ask();
    pending.value = asking !== null;
    const reply = await asking;
    if (!isCurrent) return;
    value.value = reply?.ok ? reply.value : null;
    problem.value = reply?.ok === false ? reply.message : null;
    pending.value = false;
  });

  return reactive({ value, problem, pending, again: () => void repeats.value++ }) as Asked<Value>;
}
