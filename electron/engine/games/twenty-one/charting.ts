/** A turn's three decisions, by the player's own total and the total to beat. */
import type { Cell, House, Place } from '#shared/chart.ts';
import { LEADING } from '#shared/games/twenty-one/types.ts';
import { POINT, type Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Age, DuelAnswer, DuelPosition } from '#shared/games/twenty-one/types.ts';
import type { DuelStep, Pair } from '#shared/games/twenty-one/types.ts';
import type { Charting } from '#engine/charts/charting.ts';
import type { Solved } from '#engine/solver.ts';
import type { Random } from '#engine/random.ts';
import { attackRange, TARGET, type CardRange } from './rules.ts';
import { HIGHEST_RESCUE } from './solver/turn.ts';

/** Stands for every total to beat that is over. */
const OVER = TARGET + POINT;
/** The one column of the follower's openings, whose rows are the totals to beat. */
const FOLLOWING = POINT;
const OWN_TOTALS = wholeTotals(5 * POINT, HIGHEST_RESCUE);
const TOTALS_TO_BEAT = wholeTotals(10 * POINT, OVER);
const OPENINGS_SHOWN = 4;

export const duelCharting: Charting<'twenty-one'> = {
  cells(house, coach) {
    const optional = (['dependent', 'attack'] as const).flatMap((part) =>
      [LEADING, ...TOTALS_TO_BEAT].flatMap((column) =>
        OWN_TOTALS.map((row) => ({ part, row, column })),
      ),
    );
    const openings = [
      { part: 'opening', row: 0, column: LEADING },
      ...repliesOf(house, coach).map(({ from }) => ({
        part: 'opening',
        row: from,
        column: FOLLOWING,
      })),
    ];
    return [...openings, ...optional].map((place) => cellOf(place, house, coach));
  },

  placeOf,
  positionsIn: (place, house, coach) => [{ item: positionAt(place, house, coach), weight: 1 }],

  movedTo({ rules: { mode }, roles }, position) {
    const [me, opponent] = roles as Pair<Age>;
    if (mode === position.mode && me === position.me && opponent === position.opponent) {
      return position;
    }
    // The chart's own totals are those that any cards can make.
    const total = roundedUp(position.total);
    const against = position.against === null ? null : Math.min(roundedUp(position.against), OVER);
    const moved = { ...position, mode, me, opponent, total, against };
    return placeOf(moved) && (against === null || TOTALS_TO_BEAT.includes(against)) ? moved : null;
  },

  stage({ step, mode, me, opponent, total, against }, { rules }, random) {
    const led = against === null ? [] : cardsMaking(against, attackRange(opponent, mode), random);
    const own = step === 'opening' ? [] : cardsMaking(total, attackRange(me, mode), random);
    const answers: DuelAnswer[] = [];
    if (against !== null) answers.push({ dependent: 0, attack: led.length }, 0, 0);
    if (step !== 'opening') answers.push({ dependent: 0, attack: own.length });
    if (step === 'attack') answers.push(0);
    return {
      rules,
      carry: { leader: against === null ? 0 : 1, wins: [0, 0], draws: 0, winner: null },
      cards: [...led, ...own].map((card) => String(card / POINT)),
      answers,
    };
  },
};

function placeOf({ step: part, total, against }: DuelPosition): Place | null {
  if (part === 'opening') {
    return { part, row: against ?? 0, column: against === null ? LEADING : FOLLOWING };
  }
  const row = roundedUp(total);
  const column = against === null ? LEADING : Math.min(roundedUp(against), OVER);
  const isCharted = against === null || TOTALS_TO_BEAT.includes(column);
  return isCharted && OWN_TOTALS.includes(row) ? { part, row, column } : null;
}

function wholeTotals(from: Thousandths, to: Thousandths): Thousandths[] {
  return Array.from({ length: (to - from) / POINT + 1 }, (_, index) => from + index * POINT);
}

function roundedUp(total: Thousandths): Thousandths {
  return Math.ceil(total / POINT) * POINT;
}

function repliesOf(house: House<'twenty-one'>, coach: Solved): { from: Thousandths }[] {
  const [follower, leader] = house.roles as Pair<Age>;
  const topic = { mode: house.rules.mode, leader, follower };
  return coach.strategy({ game: house.game, topic }).replies;
}

function positionAt(place: Place, house: House<'twenty-one'>, coach: Solved): DuelPosition {
  const { game, rules, roles } = house;
  const [me, opponent] = roles as Pair<Age>;
  const seat = { game, step: place.part as DuelStep, mode: rules.mode, me, opponent };
  const total = place.part === 'opening' ? 0 : place.row;
  if (place.column === LEADING) return { ...seat, total, against: null };
  if (place.part !== 'opening') return { ...seat, total, against: place.column };

  // A run of totals with one reply is stood for by its highest, a whole one if it has any.
  const next = repliesOf(house, coach).find(({ from }) => from > place.row)?.from;
  const whole = next === undefined ? OVER : roundedUp(next) - POINT;
  return { ...seat, total, against: Math.max(whole, place.row) };
}

function cellOf(place: Place, house: House<'twenty-one'>, coach: Solved): Cell<'twenty-one'> {
  const { choices, best } = coach.advise(positionAt(place, house, coach));
  const values = choices
    .toSorted((first, second) => first.cost - second.cost)
    .slice(0, OPENINGS_SHOWN)
    .map(({ answer, value }) => ({ answer: answer as DuelAnswer, value }));
  return { ...place, values, fallback: null, bust: best.chances?.over ?? 0 };
}

/** Attack cards that add up to the total: two, unless it takes more or allows fewer. */
function cardsMaking(total: Thousandths, range: CardRange, random: Random): Thousandths[] {
  const { lowest, highest, step } = range;
  const count = Math.min(Math.max(Math.ceil(total / highest), 2), Math.floor(total / lowest));
  let rest = total;
  return Array.from({ length: count }, (_, index) => {
    const toCome = count - index - 1;
    const least = Math.max(lowest, rest - toCome * highest);
    const most = Math.min(highest, rest - toCome * lowest);
    const card = least + step * random.below((most - least) / step + 1);
    rest -= card;
    return card;
  });
}
