import { formatPoints, POINT, type Thousandths } from '#shared/games/twenty-one/points.ts';
import {
  AGES,
  DUEL_STEPS,
  MODES,
  type DuelPairing,
  type DuelPosition,
} from '#shared/games/twenty-one/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkObject, refuse } from '#engine/checks.ts';
import { checkOneOf } from '#engine/one-of.ts';
import { attackRange, DEPENDENT_RANGE, MOST_CARDS, type CardRange } from './rules.ts';

export function checkPairing(pairing: DuelPairing): void {
  const { mode, leader, follower } = checkObject(pairing, 'A pairing');
  checkOneOf(mode, MODES, 'The mode');
  for (const age of [leader, follower]) checkOneOf(age, AGES, 'A seat');
}

/** Refuses a position that no round of the duel could reach. */
export function checkDuelPosition(position: DuelPosition): void {
  const { step, mode, me, opponent, total, against } = position;
  checkPairing({ mode, leader: opponent, follower: me });
  checkOneOf(step, DUEL_STEPS, 'The step');
  if (step === 'opening' && total !== 0) throw new Refusal('The total is 0 before the opening.');
  const dependents = step === 'attack' ? MOST_CARDS + 1 : MOST_CARDS;
  checkTotal('The total', total, attackRange(me, mode), dependents, MOST_CARDS);
  if (against === null) return;
  const most = MOST_CARDS + 1;
  checkTotal('The leader’s total', against, attackRange(opponent, mode), most, most);
}

/** Could at most this many cards of each kind make the total? */
function checkTotal(
  what: string,
  total: Thousandths,
  attack: CardRange,
  dependents: number,
  attacks: number,
): void {
  if (!Number.isInteger(total)) {
    refuse(
      `${what} has at most three decimals, and is given in thousandths (2 * POINT is ${2 * POINT})`,
      total,
    );
  }
  const impossible = (cause: string): Refusal =>
    new Refusal(`${what} cannot be ${formatPoints(total)}: ${cause}.`);
  const [lowest, highest] = [-dependents * DEPENDENT_RANGE.highest, attacks * attack.highest];
  if (total < lowest || total > highest) {
    throw impossible(`the cards reach from ${formatPoints(lowest)} to ${formatPoints(highest)}`);
  }
  if (total % attack.step !== 0) throw impossible('totals are whole numbers in regular mode');
  if (total % POINT !== 0 && total < lowest + attack.lowest) {
    throw impossible('no cards add up to it');
  }
}
