/** The chart of hard totals, soft totals and pairs, and the hands that the count changes. */
import type { House, Place } from '#shared/chart.ts';
import { USUAL_COUNTING, rankedIndices, systemOf } from '#shared/games/blackjack/count-systems.ts';
import type { CountSystem } from '#shared/games/blackjack/count-systems.ts';
import { PENETRATION } from '#shared/games/blackjack/rules.ts';
import type { BlackjackChart, BlackjackIndices } from '#shared/games/blackjack/types.ts';
import { INSURANCE_ANSWERS, type BlackjackAnswer } from '#shared/games/blackjack/types.ts';
import type { BlackjackPosition, BlackjackRules } from '#shared/games/blackjack/types.ts';
import type { IndexPlay, InsurancePlay } from '#shared/games/blackjack/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { msg } from '#shared/words/say.ts';
import { ACE_POINTS, LOWEST_POINTS } from '#engine/cards/card.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';
import type { Copies } from '#engine/cards/shoe.ts';
import { handsMet, setOut } from '#engine/charts/card-hands.ts';
import type { Charting, Weighted } from '#engine/charts/charting.ts';
import { byLot, fraction, pick } from '#engine/charts/pick.ts';
import type { Random } from '#engine/random.ts';
import type { Solved } from '#engine/solver.ts';
import { Hand, legalMoves } from './hand.ts';
import { leftAfter } from './positions.ts';
import { TARGET } from './rules.ts';
import { shoeAtCount, trueCountAt } from './solver/count.ts';
import { DECK_SIZE } from './solver/left.ts';
import { cellOf, placeOf as placeOfCell } from './solver/rows.ts';

type BlackjackHouse = House<'blackjack'>;

/** How much of the shoe is left when an index hand is dealt. */
const SHARE_LEFT = 2 / 3;
/** A running count may be out of reach there, so an unbalanced system has a choice. */
const SHARES_LEFT = [5 / 6, SHARE_LEFT, 1 / 2];
/** Insurance does not turn on the hand, so any will do. */
const INSURED_TOTALS = [9, 11, 13, 15, 17, 19];

export const blackjackCharting: Charting<'blackjack'> = {
  cells(house, coach) {
    const { cells, dealerBusts } = chartOf(house, coach);
    return cells.map(({ kind, total, up, move, fallback, values }) => ({
      ...{ part: kind, row: total, column: up, fallback },
      values: values
        .map(({ move, value }) => ({ answer: move, value }))
        .sort((first, second) => Number(second.answer === move) - Number(first.answer === move)),
      bust: dealerBusts.find((column) => column.up === up)?.chance as number,
    }));
  },

  placeOf: (position) =>
    position.step === 'play' ? placeOf(position.rules, position.hand, position.up) : null,
  positionsIn,

  movedTo({ rules }, position) {
    const { step, hand, up, hands } = position;
    const names = Object.keys(rules) as (keyof typeof rules)[];
    const changed = names.filter((name) => rules[name] !== position.rules[name]);
    if (changed.every((name) => name === 'penetration' || name === 'limits')) return position;
    const left = without(leftAfter(rules, [up]), hand);
    const stops = rules.charlie && hand.length >= rules.charlie;
    if (hands > 1 || stops || left.some((count) => count < 0)) return null;
    const legal =
      step === 'play'
        ? legalMoves(rules, Hand.of(hand, 0, false), position.up, 1, true)
        : position.legal;
    return { ...position, rules, left, legal, refilled: false };
  },

  stage({ rules, step, hand, up, left }, _, random) {
    const copies = copiesOf(left, [...hand, up]);
    // The lowest card left makes no blackjack.
    const hidden = left.findIndex((count) => count > 0) + LOWEST_POINTS;
    const answers: BlackjackAnswer[] = hand.slice(2).map(() => 'hit');
    if (up === ACE_POINTS && step === 'play') answers.unshift('decline');
    return {
      rules,
      carry: { left: copies },
      cards: setOut({ hand, up, hidden }, copies, random),
      answers,
    };
  },

  nearIndex(house, coach, random, { system, indices } = USUAL_COUNTING) {
    const topic = { part: 'indices', rules: house.rules, system } as const;
    const solved = coach.strategy({ game: house.game, topic }) as BlackjackIndices;
    // The valuable ones come up more often, but do not crowd out the rest.
    const lots = rankedIndices(solved, indices).map((item) => ({
      item,
      weight: Math.sqrt(Math.max(item.worth, 0)),
    }));
    for (const play of byLot(lots, random)) {
      const position = handFor(play, house, coach, random);
      const count = play.index + pick([-2, -1, 0, 1], random);
      if (position) return atCount(position, systemOf(system), count, random);
    }
    throw new Refusal(msg('blackjack.indices.noneLearnt'));
  },
};

function handFor(
  play: IndexPlay | InsurancePlay,
  house: BlackjackHouse,
  coach: Solved,
  random: Random,
): BlackjackPosition | undefined {
  if (play.kind === 'insurance') {
    const place = { part: 'hard', row: pick(INSURED_TOTALS, random), column: ACE_POINTS };
    const positions = byLot(positionsIn(place, house, coach), random);
    const position = positions.find(({ hand }) => hand.length === 2);
    return position && { ...position, step: 'insurance', legal: INSURANCE_ANSWERS };
  }
  const place = { part: play.kind, row: play.total, column: play.up };
  const positions = byLot(positionsIn(place, house, coach), random);
  return positions.find(({ hand }) => hand.length > 2 === play.isFallback) ?? positions[0];
}

function chartOf({ game, rules }: BlackjackHouse, coach: Solved): BlackjackChart {
  return coach.strategy({ game, topic: { part: 'chart', rules } }) as BlackjackChart;
}

function placeOf({ charlie }: BlackjackRules, cards: readonly number[], up: number): Place {
  const { total, soft } = Hand.of(cards, 0, false);
  const place = placeOfCell(cellOf(cards, total, soft, up, charlie));
  return { part: place.kind, row: place.total, column: up };
}

function positionsIn(
  { part, row, column: up }: Place,
  house: BlackjackHouse,
  coach: Solved,
): Weighted<BlackjackPosition>[] {
  const { game, rules } = house;
  const hitting = new Set(
    chartOf(house, coach)
      .cells.filter((cell) => cell.up === up && [cell.move, cell.fallback].includes('hit'))
      .map(({ kind, total }) => kind + total),
  );
  const shoe = leftAfter(rules, [up]);
  const draws = (cards: number[]): boolean => {
    const { total, soft } = Hand.of(cards, 0, false);
    // Some of Charlie's rows are met only after a slip or a split.
    if (part === 'charlie') return total < TARGET && cards.length + 1 !== rules.charlie;
    const mayArrive = total < row || (soft && part === 'hard');
    if (part === 'pair' || !mayArrive || cards.length + 1 === rules.charlie) return false;
    const place = placeOf(rules, cards, up);
    return hitting.has(place.part + place.row);
  };
  return handsMet(shoe, draws).flatMap(({ item: cards, weight }) => {
    const hand = Hand.of(cards, 0, false);
    if (hand.total >= TARGET) return [];
    const place = placeOf(rules, cards, up);
    if (place.part !== part || place.row !== row) return [];
    const item: BlackjackPosition = {
      ...{ game, rules, step: 'play', hand: cards, total: hand.total, soft: hand.soft, up },
      ...{ left: without(shoe, cards), hands: 1, refilled: false },
      legal: legalMoves(rules, hand, up, 1, true),
    };
    return { item, weight };
  });
}

function without(left: readonly number[], cards: readonly number[]): number[] {
  return left.map(
    (count, index) => count - cards.filter((points) => points === index + LOWEST_POINTS).length,
  );
}

/** The same hand, part of the way through a shoe whose whole count is about this. */
function atCount(
  position: BlackjackPosition,
  system: CountSystem,
  count: number,
  random: Random,
): BlackjackPosition {
  const { rules } = position;
  const [share, trueCount] = depthFor(system, count, rules.decks);
  const left = shoeAtCount(rules.decks * share, trueCount, system).map((cards, index) =>
    Math.min(Math.max(Math.floor(cards + fraction(random)), 0), position.left[index] as number),
  );
  // A table that shuffles early would never deal from such a shoe.
  return { ...position, left, rules: { ...rules, penetration: PENETRATION.highest } };
}

/** The share of the shoe that is left, and its true count, where this whole count is least strange. */
function depthFor(system: CountSystem, count: number, decks: number): [number, number] {
  if (system.isBalanced) return [SHARE_LEFT, count + 0.5];
  const depths = SHARES_LEFT.map((share): [number, number] => [
    share,
    trueCountAt(system, count, share * decks * DECK_SIZE),
  ]);
  const strangeness = ([share, trueCount]: [number, number]): number =>
    (trueCount ** 2 * share) / (1 - share);
  return depths.reduce((best, depth) => (strangeness(depth) < strangeness(best) ? depth : best));
}

/** Spreads the cards left, and those on the table, evenly over the faces worth their points. */
function copiesOf(left: readonly number[], shown: readonly number[]): Copies {
  return NEW_DECK.map((card) => {
    const faces = NEW_DECK.filter(({ points }) => points === card.points);
    const onTable = shown.filter((points) => points === card.points).length;
    const count = (left[card.points - LOWEST_POINTS] as number) + onTable;
    return Math.floor((count + faces.indexOf(card)) / faces.length);
  });
}
