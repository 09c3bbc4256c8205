/** One cell of a chart stands for many holdings, each as often as a player comes to it. */
import type { BlackjackMove } from '#shared/games/blackjack/types.ts';
import { allHoldings, type Holding } from './holdings.ts';
import { CARDS, pointsOfCard } from './left.ts';
import type { Play } from './play.ts';
import { firstTwoCards } from './round-value.ts';
import { cellOf, type Preference } from './rows.ts';

export type Sample = { holding: Holding; chance: number }[];
export type MoveValues = Map<BlackjackMove, number>;

/** A cell's hands of two cards, which have every move, and those that have drawn since. */
export interface Parts<Part> {
  dealt: Part;
  drawn: Part;
}

/** No hands make a weight of 0 and no values. */
export interface Average {
  weight: number;
  values: MoveValues;
}

export interface Ranking {
  preference: Preference;
  values: MoveValues;
}

/** Charlie's rows are met after a slip or a split too, so hands that stand pass on a little weight. */
const SELDOM = 1e-9;

/** The hands that are asked for a move against one card, by cell. Split hands are left out. */
export function sampleCells(play: Play): Map<number, Parts<Sample>> {
  const { unseen } = play;
  const { charlie } = unseen.rules;
  const reached = new Float64Array(allHoldings().length);
  for (const [{ id }, chance] of firstTwoCards(unseen)) reached[id] = chance;
  const cells = new Map<number, Parts<Sample>>();
  for (const holding of allHoldings()) {
    const chance = reached[holding.id] as number;
    if (chance === 0 || play.legal(holding).length === 1) continue;
    const { cards, total, soft } = holding.hand;
    const cell = cellOf(cards, total, soft, pointsOfCard(unseen.up), charlie);
    const parts = cells.get(cell) ?? { dealt: [], drawn: [] };
    cells.set(cell, parts);
    parts[holding.size === 2 ? 'dealt' : 'drawn'].push({ holding, chance });
    const hits = play.move(holding) === 'hit';
    if (!hits && !charlie) continue;
    const drawing = hits ? chance : chance * SELDOM;
    for (const card of CARDS) {
      const next = holding.next[card];
      if (next) (reached[next.id] as number) += drawing * unseen.chance(holding, card);
    }
  }
  return cells;
}

export function average(play: Play, sample: Sample): Average {
  const { unseen } = play;
  const sum = (worth: (holding: Holding) => number): number =>
    sample.reduce((total, { holding, chance }) => total + chance * worth(holding), 0);
  const weight = sum((holding) => unseen.playsOn(holding));
  const moves = sample[0] ? play.legal(sample[0].holding) : [];
  const mean = (move: BlackjackMove): number =>
    sum((held) => unseen.playsOn(held) * unseen.value(held, play.worthOf(held, move))) / weight;
  return { weight, values: new Map(moves.map((move) => [move, mean(move)])) };
}

export function isAlwaysAllowed(move: BlackjackMove): boolean {
  return move === 'stand' || move === 'hit';
}

/** A total either hits or stands, however it was made, but two cards may do better than that. */
export function rank({ dealt, drawn }: Parts<Average>): Ranking {
  if (dealt.weight === 0 || drawn.weight === 0) {
    const { values } = dealt.weight === 0 ? drawn : dealt;
    return { preference: bestFirst(values), values };
  }
  const onTwo = (move: BlackjackMove): number => dealt.values.get(move) as number;
  const overAll = (first: BlackjackMove, later: BlackjackMove): number =>
    (dealt.weight * onTwo(first) + drawn.weight * (drawn.values.get(later) as number)) /
    (dealt.weight + drawn.weight);
  const others = bestFirst(dealt.values).filter((move) => !isAlwaysAllowed(move));
  const ahead = (plain: BlackjackMove): BlackjackMove[] =>
    others.filter((move) => onTwo(move) > onTwo(plain));
  const worth = (plain: BlackjackMove): number => overAll(ahead(plain)[0] ?? plain, plain);

  const plain = worth('hit') > worth('stand') ? 'hit' : 'stand';
  const preference = [...ahead(plain), plain] as const;
  const [first] = preference;
  // Two cards alone may favour the other plain move, as where drawn hands play for a Charlie.
  if (first !== plain && first === bestFirst(dealt.values)[0])
    return { preference, values: dealt.values };
  // A move for two cards is shown by what it loses on those.
  const shown = (move: BlackjackMove): number =>
    isAlwaysAllowed(move) ? overAll(move, move) : worth(plain) + onTwo(move) - onTwo(first);
  return {
    preference,
    values: new Map([...dealt.values.keys()].map((move) => [move, shown(move)])),
  };
}

export function bestFirst(values: MoveValues): BlackjackMove[] {
  return [...values].sort(([, first], [, second]) => second - first).map(([move]) => move);
}
