import { houseInForce } from '#renderer/learn/drills/drills.ts';
import type { House } from '#shared/chart.ts';
import type { Age, DuelPosition, Pair } from '#shared/games/twenty-one/types.ts';

/** The mode and the ages at the duel's table, as this person sees them. */
export function seatInForce(playerId?: string): Pick<DuelPosition, 'mode' | 'me' | 'opponent'> {
  const { rules, roles } = houseInForce('twenty-one', playerId) as House<'twenty-one'>;
  const [me, opponent] = roles as Pair<Age>;
  return { mode: rules.mode, me, opponent };
}
