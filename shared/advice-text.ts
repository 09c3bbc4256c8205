/** The coach's figures in words, for the window and the terminal alike. */
import type { Advice, Chances, Choice, Grade } from './advice.ts';
import type { Answer, Position } from './game.ts';
import { wordingOf } from './games/registry.ts';
import { formatDollars, formatNet } from './numbers.ts';
import type { MoveWords } from './wording.ts';

const GRADE_WORDS: Record<Grade, string> = {
  best: 'best',
  close: 'close',
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

/** Chances nearer than this to 0 or 1 differ from it only by rounding. */
const ROUNDING = 1e-9;

/** Going over is what a newcomer fears, so a card that adds this much risk of it says so. */
const NOTABLE_RISK = 0.25;

type ChoiceWithChances = Choice & { chances: Chances };

export function wordsFor(position: Position, answer: Answer): MoveWords {
  return wordingOf(position.game).move(position, answer);
}

export const ESTIMATE = 'The shoe could run out first, so these figures are estimates.';

/** One sentence that says what to do and why, and another if the figures are not exact. */
export function explainAdvice(position: Position, advice: Advice, bet: number): string {
  const sentence = explainBest(position, advice, bet);
  return advice.isEstimate ? `${sentence} ${ESTIMATE}` : sentence;
}

function explainBest(position: Position, { best, choices }: Advice, bet: number): string {
  const { order, doing } = wordsFor(position, best.answer);
  const lead = `${order} ${wordingOf(position.game).situation(position)}`.trim();
  const worse = choices.find(({ cost }) => cost > 0);
  if (!worse && hasChances(best)) {
    return `${lead}: a card makes no difference, as either choice ${worth(best, bet)}.`;
  }
  if (!worse || !hasChances(best) || !hasChances(worse)) {
    return `${lead}: that ${worth(best, bet)}.`;
  }
  if (choices.length > 2) {
    const { win, lose } = best.chances;
    const odds = `wins ${formatChance(win)} of the time and loses ${formatChance(lose)}`;
    return `${lead}: played well from there, that ${odds}, so it ${worth(best, bet)}.`;
  }
  const odds = comparison(position, best, worse);
  const gain = `so ${doing} is worth ${formatCost(worse, bet)} more on average ${atBet(bet)}`;
  const [declined, taken] = worse === choices[0] ? [worse, best] : [best, worse];
  if (taken.chances.over - declined.chances.over < NOTABLE_RISK) {
    return `${lead}: ${odds}, ${gain}.`;
  }
  const risk = `its chance of going over is ${formatChance(taken.chances.over)}`;
  return taken === best
    ? `${lead}: ${odds}, ${gain}, even though ${risk}.`
    : `${lead}: ${odds} (${risk}), ${gain}.`;
}

/** One sentence that grades a choice, and says what it gives up. */
export function explainChoice(
  position: Position,
  { best, choices }: Advice,
  choice: Choice,
  bet: number,
): string {
  const doing = capitalise(wordsFor(position, choice.answer).doing);
  if (choice.cost === 0) {
    const alone = choices.filter(({ cost }) => cost === 0).length === 1;
    return `${doing} is ${alone ? 'best' : 'as good as any choice'}: it ${worth(choice, bet)}.`;
  }
  const loss = `gives up ${formatCost(choice, bet)} on average ${atBet(bet)}`;
  const better = wordsFor(position, best.answer).doing;
  return `${doing} is ${GRADE_WORDS[choice.grade]}: compared with ${better}, it ${loss}.`;
}

/** "62%". Only a certainty reads 100%, and only an impossibility 0%. */
export function formatChance(chance: number, decimals: 0 | 1 = 0): string {
  if (chance < ROUNDING) return '0%';
  if (chance > 1 - ROUNDING) return '100%';
  const percent = (chance * 100).toFixed(decimals);
  const least = 10 ** -decimals;
  if (Number(percent) === 0) return `under ${least.toFixed(decimals)}%`;
  return Number(percent) === 100 ? `over ${(100 - least).toFixed(decimals)}%` : `${percent}%`;
}

/** A better choice wins more often or loses less often: this names whichever does more for it. */
function comparison(position: Position, best: ChoiceWithChances, other: ChoiceWithChances): string {
  const moreWins = best.chances.win - other.chances.win;
  const fewerLosses = other.chances.lose - best.chances.lose;
  const outcome = moreWins >= fewerLosses - ROUNDING ? 'win' : 'lose';
  const [own, others] = [best.chances[outcome], other.chances[outcome]];
  const decimals = formatChance(own) === formatChance(others) ? 1 : 0;
  const [often, otherwise] = [formatChance(own, decimals), formatChance(others, decimals)];
  const [doing, rival] = [
    wordsFor(position, best.answer).doing,
    wordsFor(position, other.answer).doing,
  ];
  return often === otherwise
    ? `${doing} ${outcome}s slightly ${outcome === 'win' ? 'more' : 'less'} often than ${rival}`
    : `${doing} ${outcome}s ${often} of the time and ${rival} ${otherwise}`;
}

function hasChances(choice: Choice): choice is ChoiceWithChances {
  return choice.chances !== undefined;
}

function worth({ value }: Choice, bet: number): string {
  return `is worth ${formatNet(value * bet, 2)} on average ${atBet(bet)}`;
}

function formatCost({ cost }: Choice, bet: number): string {
  return cost * bet < 0.005 ? 'under a cent' : formatDollars(cost * bet, 2);
}

function atBet(bet: number): string {
  return `on a bet of ${formatDollars(bet)}`;
}

function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
