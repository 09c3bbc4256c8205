import { choiceOf, type Chances, type Hint } from '#shared/advice.ts';
import { OFTEN, POOR_CARD, RISKY_CARD, SAFE_CARD } from '#shared/reasons.ts';
import { formatPoints } from './points.ts';
import type { DuelPosition } from './types.ts';

const isCertain = (chance: number): boolean => chance > 1 - 1e-9;

export function why(position: DuelPosition, hint: Hint<'twenty-one'>): string {
  const { step, against } = position;
  const { win, lose } = hint.advised.chances as Chances;
  if (isCertain(lose)) return 'no card can save this round';
  if (step !== 'opening' && hint.advised.answer === 1) return whyTake(position, hint);
  if (isCertain(win)) return 'that makes sure of the round';
  if (step !== 'opening') return whyDecline(position, hint);
  return against === null
    ? 'that aims high, and leaves room for the two optional cards'
    : `that is your best shot at beating ${formatPoints(against)}`;
}

function whyTake({ step, total, against }: DuelPosition, hint: Hint): string {
  if (step === 'dependent') {
    const { over } = choiceOf(hint, 0).chances as Chances;
    return isCertain(over)
      ? 'you are over, and only this card can bring you back'
      : 'a lower total makes room for an attack card';
  }
  if (hint.bust === 0) return SAFE_CARD;
  if (against === null) return `${formatPoints(total)} is too low to lead with`;
  return `${formatPoints(total)} does not beat ${formatPoints(against)}`;
}

function whyDecline({ step, total }: DuelPosition, { choices, bust = 0 }: Hint): string {
  if (choices.every(({ cost }) => cost === 0)) return 'a card makes no difference';
  if (step === 'dependent')
    return `you are better placed on ${formatPoints(total)} than lower down`;
  return bust >= OFTEN ? RISKY_CARD : POOR_CARD;
}
