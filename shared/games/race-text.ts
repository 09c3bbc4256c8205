/** The coach in words, where a choice is worth its chance of first place. */
import type { Debrief, RaceBet } from '../advice.ts';
import { describeChance } from '../numbers.ts';
import type { BetAdvice, MoveAdvice, Weighed } from '../winning.ts';
import type { Message } from '../words/message.ts';
import { msg, sentences } from '../words/say.ts';
import { wordingFor } from './registry.ts';

/** What is given up, to a tenth where it is little. */
export function describeLoss(cost: number): Message {
  return describeChance(cost, cost < 0.01 ? 1 : 0);
}

function tollOf(cost: number): Message {
  return msg('coach.race.toll', { chance: describeLoss(cost) });
}

/** The two chances that a warning sets side by side. */
export function compareChances(best: Weighed, given: Weighed): { best: Message; chance: Message } {
  return { best: describeChance(best.chance), chance: describeChance(given.chance) };
}

/** In a replay: what a choice cost, and the advice as it stood. */
export function explainWeighed(
  advice: BetAdvice | MoveAdvice,
  { cost, isUnclear }: Weighed,
  isAdvised: boolean,
): Message {
  if (cost > 0) return msg('coach.race.cost', { toll: tollOf(cost), advice: advice.reason });
  if (isUnclear) return msg('coach.race.unclear', { advice: advice.reason });
  return isAdvised ? advice.reason : msg('coach.race.asGood');
}

function explainMisbet({ placed, advised, cost }: RaceBet, isTip?: boolean): Message {
  return isTip
    ? msg('coach.race.betTip', { placed, advised })
    : msg('coach.race.misbet', { placed, advised, toll: tollOf(cost) });
}

/** It names nobody's chance of winning, which the ladder holds back. */
export function explainRaceDebrief(
  { slips, misbet, isTip }: Debrief,
  casinoConditions: boolean,
): Message {
  if (misbet) return explainMisbet(misbet, isTip);
  const [worst] = slips;
  if (!worst) return msg('coach.race.played');
  const { position, answer, advised, cost, leavesChart } = worst;
  const { game } = position;
  const wording = wordingFor({ game, casinoConditions });
  const why = leavesChart && msg('coach.race.byStandings');
  if (isTip) {
    return sentences(
      msg('round.asSentence', { words: wording.moveInPlace(position, advised) }),
      why,
    );
  }
  return sentences(
    wording.slip(position, answer, { cost: tollOf(cost), slips: slips.length }),
    msg(`${game}.coach.wasBetter`, wording.move(position, advised).facts),
    why,
  );
}
