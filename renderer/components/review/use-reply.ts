import { reactive, shallowRef, watchEffect } from 'vue';
import type { Reply } from '../../../shared/refusal.ts';

export interface Asked<Value> {
  readonly value: Value | null;
  readonly problem: string | null;
  /** While it is, `value` is still the earlier answer, so that nothing flickers. */
  readonly pending: boolean;
}

/**
 * Asks again whenever anything that `ask` or `alsoOn` reads changes, and drops answers that come
 * too late.
 */
export function useReply<Value>(
  ask: () => Promise<Reply<Value>> | null,
  alsoOn?: () => unknown,
): Asked<Value> {
  const value = shallowRef<Value | null>(null);
  const problem = shallowRef<string | null>(null);
  const pending = shallowRef(false);

  watchEffect(async (onCleanup) => {
    let isCurrent = true;
    onCleanup(() => (isCurrent = false));
    alsoOn?.();
    const asking = ask();
    pending.value = asking !== null;
    const reply = await asking;
    if (!isCurrent) return;
    value.value = reply?.ok ? reply.value : null;
    problem.value = reply?.ok === false ? reply.message : null;
    pending.value = false;
  });

  return reactive({ value, problem, pending }) as Asked<Value>;
}
