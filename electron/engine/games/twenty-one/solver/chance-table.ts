import type { Chances } from '#shared/advice.ts';
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import { sizeOf, type CardRange } from '../rules.ts';
import { HIGHEST_RESCUE, LOWEST_TOTAL } from './turn.ts';

type Columns = Record<keyof Chances, Float64Array>;

/** The chances at every total. The last row stands for all those that are past rescue. */
export class ChanceTable {
  private constructor(
    private readonly step: Thousandths,
    private readonly columns: Columns,
  ) {}

  static of(step: Thousandths, chancesAt: (total: Thousandths) => Chances): ChanceTable {
    const rows = sizeOf({ lowest: LOWEST_TOTAL, highest: HIGHEST_RESCUE + step, step });
    const columns = eachColumn(() => new Float64Array(rows));
    for (let row = 0; row < rows; row++) {
      const chances = chancesAt(LOWEST_TOTAL + row * step);
      columns.win[row] = chances.win;
      columns.push[row] = chances.push;
      columns.lose[row] = chances.lose;
      columns.over[row] = chances.over;
    }
    return new ChanceTable(step, columns);
  }

  at(total: Thousandths): Chances {
    const { win, push, lose, over } = this.columns;
    const row = Math.min((total - LOWEST_TOTAL) / this.step, win.length - 1);
    return {
      win: win[row] as number,
      push: push[row] as number,
      lose: lose[row] as number,
      over: over[row] as number,
    };
  }

  /** Given these chances after an attack card, the chances before it. */
  before(attack: CardRange): ChanceTable {
    const [ahead, cards] = [attack.lowest / this.step, sizeOf(attack)];
    return new ChanceTable(
      this.step,
      eachColumn((name) => averageAhead(this.columns[name], ahead, cards)),
    );
  }
}

function eachColumn(make: (name: keyof Chances) => Float64Array): Columns {
  return { win: make('win'), push: make('push'), lose: make('lose'), over: make('over') };
}

/** For each row, the mean of `count` rows from `ahead` on, from one sum that slides along. */
function averageAhead(column: Float64Array, ahead: number, count: number): Float64Array {
  const last = column.length - 1;
  const means = new Float64Array(column.length);
  let sum = 0;
  for (let row = ahead; row < ahead + count; row++) sum += column[row] as number;
  for (let row = 0; row <= last; row++) {
    // Rounding must not leave a chance below zero.
    means[row] = sum > 0 ? sum / count : 0;
    const leaving = column[Math.min(row + ahead, last)] as number;
    sum += (column[Math.min(row + ahead + count, last)] as number) - leaving;
  }
  return means;
}
