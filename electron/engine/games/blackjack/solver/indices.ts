/**
 * The true counts at which the best play changes. The game is solved for the average shoe at a few
 * counts, and each cell's values are joined by straight lines between them.
 */
import { HANDS } from '#shared/games/blackjack/rules.ts';
import type { BlackjackIndices, IndexPlay } from '#shared/games/blackjack/types.ts';
import type { BlackjackMove, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { sizeOf } from '#engine/cards/shoe.ts';
import { average, isAlwaysAllowed, rank, sampleCells, type Average, type Sample } from './cells.ts';
import { planOf, type SolvedChart } from './chart.ts';
import { hiLoOf, shoeAtCount, trueCountOf } from './count.ts';
import { ACE, CARDS, chanceOf, DECK_SIZE, leftInFull, pointsOfCard, without } from './left.ts';
import { Play } from './play.ts';
import { insuranceValue } from './position.ts';
import { unseenAfter, valueAgainst } from './round-value.ts';
import { blankTable, placeOf, type MoveTable, type Preference } from './rows.ts';

export const COUNT_RANGE = 10;
const SOLVED_COUNTS = [-10, -5, 0, 5, 10];
/** A true count is rounded down, so each of these is judged half-way to the next. */
const WHOLE_COUNTS = Array.from({ length: 2 * COUNT_RANGE + 1 }, (_, index) => index - COUNT_RANGE);

export interface SolvedIndices {
  shown: BlackjackIndices;
  /** For each whole true count, from the lowest. */
  tables: MoveTable[];
}

export function solveIndices(house: BlackjackRules, chart: SolvedChart): SolvedIndices {
  // Where splitting only breaks even, so does splitting again, which is most of the work.
  const rules = { ...house, hands: HANDS.lowest };
  const shoes = SOLVED_COUNTS.map((count) => shoeAtCount(rules.decks, count));
  const tables = WHOLE_COUNTS.map(blankTable);
  const roundValues = shoes.map(() => 0);

  for (const up of CARDS) {
    const plays = shoes.map((left) => Play.best(unseenAfter(rules, left, up)));
    shoes.forEach((left, index) => {
      (roundValues[index] as number) += chanceOf(left, up) * valueAgainst(plays[index] as Play);
    });
    const byChart = Play.planned(
      unseenAfter(rules, leftInFull(rules.decks), up),
      planOf(chart.table),
    );
    for (const [cell, parts] of sampleCells(byChart)) {
      const [dealt, drawn] = [trendOf(plays, parts.dealt), trendOf(plays, parts.drawn)];
      tables.forEach((table, index) => {
        const count = (WHOLE_COUNTS[index] as number) + 0.5;
        table[cell] = rank({ dealt: dealt(count), drawn: drawn(count) }).preference;
      });
    }
  }

  const resplits = chart.shown.returns.perfect - along(SOLVED_COUNTS, roundValues, 0);
  const againstAce = shoes.map((left) => without(left, ACE));
  const shown = {
    range: COUNT_RANGE,
    insureFrom: gainsFrom(againstAce.map(trueCountOf), againstAce.map(insuranceValue)),
    favourableFrom: gainsFrom(
      SOLVED_COUNTS,
      roundValues.map((value) => value + resplits),
    ),
    plays: chart.table.flatMap((_, cell) => changesIn(tables, cell)),
  };
  return { shown, tables };
}

/** These hands' average at any true count, which takes in their own cards and the dealer's. */
function trendOf(plays: Play[], sample: Sample): (count: number) => Average {
  const averages = plays.map((play) => average(play, sample));
  const { rules, up } = (plays[0] as Play).unseen;
  const counts = SOLVED_COUNTS.map((before) => {
    const counted = sample.map(({ holding: { hand, size }, chance }) => {
      const running = before * rules.decks + sizeOf([...hand.cards, pointsOfCard(up)].map(hiLoOf));
      return (chance * running * DECK_SIZE) / (rules.decks * DECK_SIZE - size - 1);
    });
    return sizeOf(counted) / sizeOf(sample.map(({ chance }) => chance));
  });
  const weights = averages.map(({ weight }) => weight);
  const lines = [...(averages[0] as Average).values.keys()].map(
    (move) => [move, averages.map(({ values }) => values.get(move) as number)] as const,
  );
  return (count) => ({
    weight: sample.length === 0 ? 0 : along(counts, weights, count),
    values: new Map(lines.map(([move, values]) => [move, along(counts, values, count)])),
  });
}

/** On the straight line through the two nearest points. */
function along(counts: number[], values: number[], count: number): number {
  let from = 0;
  while (from < counts.length - 2 && count > (counts[from + 1] as number)) from++;
  const [low, high] = [counts[from] as number, counts[from + 1] as number];
  const share = (count - low) / (high - low);
  return (1 - share) * (values[from] as number) + share * (values[from + 1] as number);
}

function gainsFrom(counts: number[], values: number[]): number {
  return WHOLE_COUNTS.find((count) => along(counts, values, count + 0.5) > 0) ?? COUNT_RANGE;
}

function changesIn(tables: MoveTable[], cell: number): IndexPlay[] {
  const place = placeOf(cell);
  return WHOLE_COUNTS.slice(1).flatMap((index, lower): IndexPlay[] => {
    const sides = [tables[lower]?.[cell], tables[lower + 1]?.[cell]] as Preference[];
    const first = sides.map(([move]) => move);
    const plain = sides.map((preference) => preference.find(isAlwaysAllowed));
    const isFallback = first[0] === first[1];
    const [below, above] = (isFallback ? plain : first) as [BlackjackMove, BlackjackMove];
    if (below === above || (isFallback && place.kind === 'pair')) return [];
    return [{ ...place, index, below, above, isFallback }];
  });
}
