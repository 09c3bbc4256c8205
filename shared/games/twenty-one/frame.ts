/** A Twenty-One table at one moment: a fold over the events that have been shown. */
import { firstFrame, showResults, type TableFrame } from '#shared/frame.ts';
import type { RoundProgress } from '#shared/round.ts';
import type { Thousandths } from './points.ts';
import {
  DUEL_STEPS,
  type DuelCardKind,
  type DuelStep,
  type DuelSums,
  type Opening,
  type Pair,
} from './types.ts';
import { duelWording } from './wording.ts';

export interface SideFrame {
  /** Of both kinds, in the order that they were dealt. */
  cards: { kind: DuelCardKind; value: Thousandths; moving: boolean }[];
  /** The counts that opened its turn. */
  asked: Opening | null;
  /** Of the cards that have landed. Null until one has, or the turn is over. */
  sums: DuelSums | null;
  finished: boolean;
}

export interface DuelFrame extends TableFrame {
  sides: Pair<SideFrame>;
  /** The step being decided, or dealt. */
  step: DuelStep | null;
}

declare module './types.ts' {
  interface DuelTypes {
    frame: DuelFrame;
  }
}

function emptySide(): SideFrame {
  return { cards: [], asked: null, sums: null, finished: false };
}

export function duelFrame(
  { setup, events }: RoundProgress<'twenty-one'>,
  shown: number,
  underWay: number = 0,
): DuelFrame {
  const frame: DuelFrame = { ...firstFrame(setup), sides: [emptySide(), emptySide()], step: null };
  let answered: DuelStep | null = null;
  for (const [index, event] of events.slice(0, shown + underWay).entries()) {
    const moving = index >= shown;
    if (event.type === 'settled') {
      showResults(frame, event, duelWording, moving);
      continue;
    }
    const side = frame.sides[event.seat];
    if (event.type === 'turn') {
      Object.assign(frame, { turn: event.seat, step: 'opening' });
      answered = null;
    } else if (event.type === 'answer') {
      frame.step = answered = event.step;
      if (typeof event.answer !== 'number') side.asked = event.answer;
    } else if (event.type === 'card') {
      side.cards.push({ kind: event.kind, value: event.value, moving });
      if (!moving) side.sums = event.sums;
    } else {
      Object.assign(side, { finished: true, sums: event.sums });
      Object.assign(frame, { turn: null, step: null });
      answered = null;
    }
  }
  const stillDealing = underWay > 0 || events[shown]?.type === 'card';
  if (answered && !stillDealing) {
    frame.step = DUEL_STEPS[DUEL_STEPS.indexOf(answered) + 1] ?? answered;
  }
  return frame;
}

export function duelHands({ sides }: DuelFrame, seat: number): string[] {
  return (seat === 0 ? sides : sides.toReversed()).map(({ cards }) =>
    cards.map(({ kind, value }) => (kind === 'attack' ? value : -value)).join(' '),
  );
}
