/** The chart's rows, numbered so that a player looks a hand up in a plain array. */
import { ACE_POINTS } from '#engine/cards/card.ts';
import { CANNOT_BUST, CHART_KINDS, type ChartPlace } from '#shared/games/blackjack/types.ts';
import type { BlackjackAnswer, BlackjackMove } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { TARGET } from '../rules.ts';

/** A cell's moves, the first choice first. */
export type Preference = readonly BlackjackMove[];
/** By `cellOf`. */
export type MoveTable = Preference[];

const ROWS_OF_A_KIND = TARGET + 1;
const COLUMNS = ACE_POINTS + 1;
const CELLS = CHART_KINDS.length * ROWS_OF_A_KIND * COLUMNS;

/** Where each kind's rows begin. */
const [HARD, SOFT, PAIR, CHARLIE] = CHART_KINDS.map((_, kind) => kind * ROWS_OF_A_KIND) as [
  number,
  number,
  number,
  number,
];

/** Cards are in points. */
export function cellOf(
  cards: readonly number[],
  total: number,
  soft: boolean,
  up: number,
  charlie: BlackjackRules['charlie'],
): number {
  let row = (soft ? SOFT : HARD) + total;
  if (cards.length === 2 && cards[0] === cards[1]) row = PAIR + (cards[0] as number);
  else if (cards.length + 1 === charlie)
    row = CHARLIE + (soft ? CANNOT_BUST : Math.max(total, CANNOT_BUST));
  return row * COLUMNS + up;
}

export function placeOf(cell: number): ChartPlace {
  const row = Math.floor(cell / COLUMNS);
  const kind = CHART_KINDS[Math.floor(row / ROWS_OF_A_KIND)] as ChartPlace['kind'];
  return { kind, total: row % ROWS_OF_A_KIND, up: cell % COLUMNS };
}

/** A hand that has no row, as 21 has not, stands. */
export function blankTable(): MoveTable {
  return new Array<Preference>(CELLS).fill([]);
}

export function lookUp(
  table: MoveTable,
  cell: number,
  legal: readonly BlackjackAnswer[],
): BlackjackMove {
  const moves = table[cell] as Preference;
  for (let choice = 0; choice < moves.length; choice++) {
    for (let index = 0; index < legal.length; index++) {
      if (legal[index] === moves[choice]) return moves[choice] as BlackjackMove;
    }
  }
  return 'stand';
}
