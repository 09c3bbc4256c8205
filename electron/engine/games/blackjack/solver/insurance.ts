import { INSURANCE_COSTS, INSURANCE_PAYS } from '../rules.ts';
import { chanceOf, TEN, type Left } from './left.ts';

/** What insuring gains, per unit of the opening bet. The hidden card is one of those left. */
export function insuranceValue(left: Left): number {
  return INSURANCE_COSTS * (chanceOf(left, TEN) * (INSURANCE_PAYS + 1) - 1);
}
