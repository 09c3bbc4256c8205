/** A Twenty-One table at one moment: a fold over the events that have been shown. */
import {
  DUEL_STEPS,
  type DuelCardKind,
  type DuelSeatIndex,
  type DuelStep,
  type Pair,
} from '#shared/games.ts';
import type { Verdict } from '#shared/narration.ts';
import type { Thousandths } from '#shared/numbers.ts';
import type { DuelProgress, DuelSums } from '#shared/round.ts';

export interface SideFrame {
  rows: Record<DuelCardKind, { value: Thousandths; moving: boolean }[]>;
  /** Of the cards that have landed. Null until the side's turn begins. */
  sums: DuelSums | null;
  finished: boolean;
  cash: number;
}

export interface DuelFrame {
  sides: Pair<SideFrame>;
  turn: DuelSeatIndex | null;
  /** The step being decided, or dealt. */
  step: DuelStep | null;
  /** Known once every card has landed. */
  results: Verdict[] | null;
  /** The chips are on their way, and `cash` has yet to change. */
  paying: boolean;
}

function emptySide({ cash }: { cash: number }): SideFrame {
  return { rows: { attack: [], dependent: [] }, sums: null, finished: false, cash };
}

export function duelFrame(
  { setup, events }: DuelProgress,
  shown: number,
  underWay: number = 0,
): DuelFrame {
  const sides: Pair<SideFrame> = [emptySide(setup.seats[0]), emptySide(setup.seats[1])];
  const frame: DuelFrame = { sides, turn: null, step: null, results: null, paying: false };
  let answered: DuelStep | null = null;
  for (const [index, event] of events.slice(0, shown + underWay).entries()) {
    const moving = index >= shown;
    if (event.type === 'settled') {
      Object.assign(frame, { results: event.results, paying: moving });
      if (!moving)
        sides.forEach((side, seat) => (side.cash = (event.results[seat] as Verdict).cash));
      continue;
    }
    const side = sides[event.seat];
    if (event.type === 'turn') {
      Object.assign(frame, { turn: event.seat, step: 'opening' });
      side.sums = { attack: 0, dependent: 0, total: 0, over: false };
      answered = null;
    } else if (event.type === 'answer') {
      frame.step = answered = event.step;
    } else if (event.type === 'card') {
      side.rows[event.kind].push({ value: event.value, moving });
      if (!moving) side.sums = event.sums;
    } else {
      side.finished = true;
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
