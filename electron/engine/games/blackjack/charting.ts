/** The chart of hard totals, soft totals and pairs, and the hands that the count changes. */
import type { House, Place } from '#shared/chart.ts';
import { PENETRATION } from '#shared/games/blackjack/rules.ts';
import type { BlackjackChart, BlackjackIndices } from '#shared/games/blackjack/types.ts';
import { INSURANCE_ANSWERS, type BlackjackAnswer } from '#shared/games/blackjack/types.ts';
import type { BlackjackPosition, BlackjackRules } from '#shared/games/blackjack/types.ts';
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
import { shoeAtCount } from './solver/count.ts';
import { cellOf, placeOf as placeOfCell } from './solver/rows.ts';

type BlackjackHouse = House<'blackjack'>;

/** An index further out than this seldom comes up. */
const COMMON_COUNT = 5;
/** How much of the shoe is left when an index hand is dealt. */
const SHARE_LEFT = 2 / 3;
const INSURANCE_ONE_IN = 8;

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

  nearIndex(house, coach, random) {
    const topic = { part: 'indices', rules: house.rules } as const;
    const { plays, insureFrom } = coach.strategy({ game: house.game, topic }) as BlackjackIndices;
    const common = plays.filter(({ index }) => Math.abs(index) <= COMMON_COUNT);
    const isInsurance = random.below(INSURANCE_ONE_IN) === 0;
    const play = pick(common, random);
    const place = { part: play.kind, row: play.total, column: isInsurance ? ACE_POINTS : play.up };
    const positions = byLot(positionsIn(place, house, coach), random);
    const isDrawn = play.isFallback && !isInsurance;
    const position = positions.find(({ hand }) => hand.length > 2 === isDrawn);
    const count = (isInsurance ? insureFrom : play.index) + pick([-2, -1, 0, 1], random);
    const counted = atCount(position ?? (positions[0] as BlackjackPosition), count, random);
    return isInsurance && position
      ? { ...counted, step: 'insurance', legal: INSURANCE_ANSWERS }
      : counted;
  },
};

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

/** The same hand, part of the way through a shoe whose true count is about this. */
function atCount(position: BlackjackPosition, count: number, random: Random): BlackjackPosition {
  const { rules } = position;
  const left = shoeAtCount(rules.decks * SHARE_LEFT, count + 0.5).map((cards, index) =>
    Math.min(Math.floor(cards + fraction(random)), position.left[index] as number),
  );
  // A table that shuffles early would never deal from such a shoe.
  return { ...position, left, rules: { ...rules, penetration: PENETRATION.highest } };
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
