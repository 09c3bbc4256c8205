/** The coach in words, for the window and the terminal alike: the verdict, and then one reason. */
import type { Choice, Exception, Grade, Hint } from './advice.ts';
import { pointsName } from './cards.ts';
import type { Standard } from './coaching.ts';
import { sameAnswer, type Answer, type Position } from './game.ts';
import { wordingOf } from './games/registry.ts';
import { SAFE_CARD } from './reasons.ts';
import type { MoveWords } from './wording.ts';
import { DOLLARS, type Unit } from './units.ts';

const GRADE_WORDS: Record<Grade, string> = {
  best: 'best',
  close: 'close',
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

/** Figures nearer than this to each other differ only by rounding. */
const ROUNDING = 1e-9;

export const ESTIMATE = 'The shoe could run out first, so these figures are estimates.';

export interface HintWords {
  /** "Hit." */
  verdict: string;
  reason: string;
  /** The chance that the next card busts, where there is one. */
  risk: string | null;
  /** Where the chart, the count and the exact cards disagree. */
  departure: string | null;
}

export function wordsFor(position: Position, answer: Answer): MoveWords {
  return wordingOf(position.game).move(position, answer);
}

export function hintWords(
  position: Position,
  hint: Hint,
  bet: number,
  unit: Unit = DOLLARS,
): HintWords {
  const { advised, bust = 0 } = hint;
  return {
    verdict: `${wordsFor(position, advised.answer).order}.`,
    reason: reasonFor(position, hint),
    risk: bust > ROUNDING ? `The next card busts you ${formatChance(bust)} of the time.` : null,
    departure: departureOf(position, hint, bet, unit),
  };
}

/** The whole hint, as one paragraph. */
export function explainAdvice(position: Position, hint: Hint, bet: number): string {
  const { verdict, reason, risk, departure } = hintWords(position, hint, bet);
  return paragraph(verdict, reason, risk, departure, hint.isEstimate && ESTIMATE);
}

/** One sentence that grades a choice by the hint's standard, without naming a better one. */
export function gradeChoice(
  position: Position,
  hint: Hint,
  choice: Choice,
  bet: number,
  unit: Unit = DOLLARS,
): string {
  const doing = capitalise(wordsFor(position, choice.answer).doing);
  if (choice.cost > 0) {
    const loss = unit.cost(choice.cost * bet);
    return `${doing} is ${GRADE_WORDS[choice.grade]}: it gives up ${loss} on average.`;
  }
  if (isBest(hint, choice)) {
    const isAlone = hint.choices.filter((other) => isBest(hint, other)).length === 1;
    return `${doing} is ${isAlone ? 'best' : 'as good as any choice'}.`;
  }
  const isAdvised = sameAnswer(choice.answer, hint.advised.answer);
  return `${doing} is ${isAdvised ? 'right by' : 'no worse than'} the ${hint.standard}.`;
}

/** Grades a person's own choice, and says what to learn from it. */
export function explainChoice(
  position: Position,
  hint: Hint,
  choice: Choice,
  bet: number,
  unit: Unit = DOLLARS,
): string {
  const verdict = gradeChoice(position, hint, choice, bet, unit);
  const reason = reasonFor(position, hint);
  if (choice.cost > 0) {
    const better = `${capitalise(wordsFor(position, hint.advised.answer).doing)} is better.`;
    return paragraph(verdict, better, reason, departureOf(position, hint, bet, unit));
  }
  if (sameAnswer(choice.answer, hint.advised.answer)) {
    return paragraph(verdict, reason, departureOf(position, hint, bet, unit));
  }
  const advised = isBest(hint, choice) ? hint.best : hint.advised;
  const standard = advised === hint.best ? 'perfect' : hint.standard;
  return paragraph(verdict, departureOf(position, { ...hint, advised, standard }, bet, unit));
}

/** What a choice's tag says: one that only meets the standard is named for it. */
export function tagOf(hint: Hint, choice: Choice): Grade | Standard | 'fine' {
  if (choice.cost > 0 || isBest(hint, choice)) return choice.grade;
  return sameAnswer(choice.answer, hint.advised.answer) ? hint.standard : 'fine';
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

function isBest({ best }: Hint, { value }: Choice): boolean {
  return best.value - value <= ROUNDING;
}

/** A standard's reason holds for most hands, but not for one that is an exception, unless it is certain. */
function reasonFor(position: Position, hint: Hint): string {
  const reason = wordingOf(position.game).why(position, hint);
  const holds = reason === SAFE_CARD || isBest(hint, hint.advised);
  return `${holds ? capitalise(reason) : `As a rule, ${reason}`}.`;
}

function departureOf(position: Position, hint: Hint, bet: number, unit: Unit): string | null {
  const { standard, advised, best, chart, exception, trueCount = 0 } = hint;
  if (chart === undefined) return null;
  const chartSays = `The chart says to ${wordsFor(position, chart).order.toLowerCase()}`;
  const cause = exception ? `, because of ${cardsBehind(exception)}` : '';
  const count = Math.floor(trueCount);
  const byCount =
    standard === 'count' &&
    !sameAnswer(advised.answer, chart) &&
    `${chartSays}, but the true count is ${count > 0 ? '+' : count < 0 ? '−' : ''}${Math.abs(count)}.`;
  if (!isBest(hint, advised)) {
    const gain = unit.cost((best.value - advised.value) * bet);
    const { doing } = wordsFor(position, best.answer);
    return paragraph(byCount, `This hand is an exception: ${doing} is better by ${gain}${cause}.`);
  }
  if (!exception) return byCount || null;
  return byCount
    ? `${byCount} That is down to ${cardsBehind(exception)}.`
    : `${chartSays}, but this hand is an exception${cause}.`;
}

/** "the 4s and 5s already dealt, and the 10s still to come". */
function cardsBehind({ dealt, toCome }: Exception): string {
  const list = new Intl.ListFormat('en-GB');
  const named = (cards: number[], where: string): string[] =>
    cards.length > 0
      ? [`the ${list.format(cards.map((card) => `${pointsName(card)}s`))} ${where}`]
      : [];
  const parts = [...named(dealt, 'already dealt'), ...named(toCome, 'still to come')];
  return parts.join(', and ') || 'the cards in it';
}

function paragraph(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
