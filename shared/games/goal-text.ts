/** The coach in words, in a round that must reach a goal: a move is worth its chance of that. */
import type { Choice } from '../advice.ts';
import { describeChance, ROUNDING } from '../numbers.ts';
import type { Message } from '../words/message.ts';
import { msg } from '../words/say.ts';

export function whyForGoal(reach: number): Message {
  return msg('night.run.reach.why', { chance: describeChance(reach) });
}

/** Of a move that was less likely to reach it than another. */
export function slipForGoal({ grade, reach = 0 }: Pick<Choice, 'grade' | 'reach'>): Message {
  if (reach <= ROUNDING) return msg('night.run.reach.never');
  return msg('night.run.reach.slip', { grade, chance: describeChance(reach) });
}
