/** The coach's figures in words, for the window and the terminal alike. */
import type { Advice, Choice, Grade } from './advice.ts';
import { formatDollars, formatNet, formatPoints } from './numbers.ts';
import type { Answer, Opening, Position } from './position.ts';

const VERDICTS: Record<Grade, string> = {
  best: 'best',
  close: 'close',
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

/** A position gives cards as points, and only this one is not known by its number. */
const ACE_POINTS = 11;

/** Chances nearer than this to 0 or 1 differ from it only by rounding. */
const ROUNDING = 1e-9;

/** Going over is what a newcomer fears, so a card that adds this much risk of it says so. */
const NOTABLE_RISK = 0.25;

/** A label: "Hit", "No card" or "0 dependent, 2 attack". */
export function describeAnswer(position: Position, answer: Answer): string {
  if (typeof answer !== 'number') return `${answer.dependent} dependent, ${answer.attack} attack`;
  if (position.game === 'goldduke') return answer ? 'Hit' : 'Stand';
  if (answer === 0) return 'No card';
  return position.step === 'attack' ? 'Take an attack card' : 'Take a dependent card';
}

/** One sentence that says what to do, and why. */
export function explainAdvice(position: Position, advice: Advice, bet: number): string {
  const { best, choices } = advice;
  const lead = `${instruction(position, best.answer)}${situation(position)}`;
  const worse = choices.find(({ cost }) => cost > 0);
  if (!worse) {
    return `${lead}: a card makes no difference, as either choice ${worth(best, bet)}.`;
  }
  if (typeof best.answer !== 'number') {
    const { win, lose } = best.chances;
    const odds = `wins ${formatChance(win)} of the time and loses ${formatChance(lose)}`;
    return `${lead}: played well from there, that ${odds}, so it ${worth(best, bet)}.`;
  }
  const gain = `is worth ${formatCost(worse, bet)} more on average ${atBet(bet)}`;
  const odds = comparison(position, best, worse);
  const verdict = `so ${action(position, best.answer)} ${gain}`;
  const [taken, declined] = best.answer === 1 ? [best, worse] : [worse, best];
  if (taken.chances.over - declined.chances.over < NOTABLE_RISK) {
    return `${lead}: ${odds}, ${verdict}.`;
  }
  const risk = `its chance of going over is ${formatChance(taken.chances.over)}`;
  return taken === best
    ? `${lead}: ${odds}, ${verdict}, even though ${risk}.`
    : `${lead}: ${odds} (${risk}), ${verdict}.`;
}

/** One sentence that grades a choice, and says what it gives up. */
export function explainChoice(
  position: Position,
  { best, choices }: Advice,
  choice: Choice,
  bet: number,
): string {
  const doing = capitalise(action(position, choice.answer));
  if (choice.cost === 0) {
    const alone = choices.filter(({ cost }) => cost === 0).length === 1;
    return `${doing} is ${alone ? 'best' : 'as good as any choice'}: it ${worth(choice, bet)}.`;
  }
  const loss = `gives up ${formatCost(choice, bet)} on average ${atBet(bet)}`;
  const better = action(position, best.answer);
  return `${doing} is ${VERDICTS[choice.grade]}: compared with ${better}, it ${loss}.`;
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
function comparison(position: Position, best: Choice, other: Choice): string {
  const moreWins = best.chances.win - other.chances.win;
  const fewerLosses = other.chances.lose - best.chances.lose;
  const outcome = moreWins >= fewerLosses - ROUNDING ? 'win' : 'lose';
  const [own, others] = [best.chances[outcome], other.chances[outcome]];
  const decimals = formatChance(own) === formatChance(others) ? 1 : 0;
  const [often, otherwise] = [formatChance(own, decimals), formatChance(others, decimals)];
  const [doing, rival] = [action(position, best.answer), action(position, other.answer)];
  return often === otherwise
    ? `${doing} ${outcome}s slightly ${outcome === 'win' ? 'more' : 'less'} often than ${rival}`
    : `${doing} ${outcome}s ${often} of the time and ${rival} ${otherwise}`;
}

function situation(position: Position): string {
  if (position.game === 'goldduke') {
    const up = position.up === ACE_POINTS ? 'ace' : position.up;
    return ` on ${position.total} against the dealer’s ${up}`;
  }
  const { step, total, against } = position;
  const own = step === 'opening' ? '' : ` on ${formatPoints(total)}`;
  return against === null ? own : `${own} against ${formatPoints(against)}`;
}

function instruction(position: Position, answer: Answer): string {
  if (typeof answer !== 'number') return `Ask for ${cardsOf(answer)}`;
  const declines = position.game === 'twenty-one' && answer === 0;
  return declines ? `Take no ${position.step} card` : describeAnswer(position, answer);
}

function action(position: Position, answer: Answer): string {
  if (typeof answer !== 'number') return `asking for ${cardsOf(answer)}`;
  if (position.game === 'goldduke') return answer ? 'hitting' : 'standing';
  return answer ? 'taking the card' : 'declining';
}

function cardsOf({ dependent, attack }: Opening): string {
  if (dependent + attack === 0) return 'no cards';
  return `${dependent} dependent and ${attack} attack ${attack === 1 ? 'card' : 'cards'}`;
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
