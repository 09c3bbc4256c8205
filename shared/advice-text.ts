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

/** Chances nearer than this to 0 or 1 differ from it only by rounding. */
const ROUNDING = 1e-9;

/** A label: "Hit", "No card" or "0 dependent, 2 attack". */
export function describeAnswer(position: Position, answer: Answer): string {
  if (typeof answer !== 'number') return `${answer.dependent} dependent, ${answer.attack} attack`;
  if (position.game === 'goldduke') return answer ? 'Hit' : 'Stand';
  return answer ? `Take ${offeredCard(position)}` : 'No card';
}

/** One sentence that says what to do, and why. */
export function explainAdvice(position: Position, advice: Advice, bet: number): string {
  const { best, choices } = advice;
  const lead = `${instruction(position, best.answer)}${situation(position)}`;
  const worse = choices.filter(({ cost }) => cost > 0);
  if (worse.length === 0) {
    return `${lead}: a card makes no difference, as either choice ${worth(best, bet)}.`;
  }
  const next = worse.reduce((next, choice) => (choice.cost < next.cost ? choice : next));
  if (typeof best.answer !== 'number') {
    const { win, lose } = best.chances;
    const odds = `wins ${formatChance(win)} of the time and loses ${formatChance(lose)}`;
    return `${lead}: played well from there, that ${odds}, which ${worth(best, bet)}.`;
  }
  const gain = `${formatCost(next, bet)} more on average ${atBet(bet)}`;
  return `${lead}: ${risk(best, next)}${comparison(position, best, next)}, which is worth ${gain}.`;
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
  const rival = action(position, other.answer);
  return often === otherwise
    ? `you ${outcome} slightly ${outcome === 'win' ? 'more' : 'less'} often than by ${rival}`
    : `you ${outcome} ${often} of the time, against ${otherwise} by ${rival}`;
}

/** Going over is what a newcomer fears, so the sentence says how it weighs. */
function risk(best: Choice, other: Choice): string {
  const [own, others] = [best.chances.over, other.chances.over];
  if (best.answer === 1 && own > others + ROUNDING) {
    return `although the chance of ending over is ${formatChance(own)}, `;
  }
  if (best.answer === 0 && others > own + ROUNDING) {
    return `with a card the chance of ending over is ${formatChance(others)}, and without one `;
  }
  return '';
}

function situation(position: Position): string {
  if (position.game === 'goldduke') {
    const up = position.up === 11 ? 'ace' : position.up;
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
  return `${answer ? 'taking' : 'declining'} the ${position.step} card`;
}

function offeredCard({ step }: { step: string }): string {
  return step === 'attack' ? 'an attack card' : 'a dependent card';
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
