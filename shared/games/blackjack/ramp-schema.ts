import * as z from 'zod';
import { ANY_BET } from '#shared/bet-limits.ts';
import { ANY_COUNT, MOST_STEPS, type Ramp } from './ramp.ts';

const count = z.int().min(ANY_COUNT.lowest).max(ANY_COUNT.highest);
const bet = z.int().min(ANY_BET.lowest).max(ANY_BET.highest);

/** Only the shape: `checkRamp` holds a ramp to its table. */
export const rampSchema: z.ZodType<Ramp> = z.object({
  steps: z.array(z.object({ count, bet })).max(MOST_STEPS),
  sitOutBelow: count.nullable(),
});
