/** For the games in which the closest to a target wins. */
import type { Holder, SettledEvent } from '../round.ts';
import type { Ending } from '../wording.ts';

export function endingAgainstTarget(
  { results, target, over }: SettledEvent & { target: number; over: readonly Holder[] },
  holder: Holder,
): Ending | null {
  if (over.includes(holder)) return 'bust';
  const result = holder === 'dealer' ? undefined : results[holder];
  return result?.total === target && result.outcome === 'win' ? 'perfect' : null;
}
