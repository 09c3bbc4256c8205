import type { Chances } from '#shared/advice.ts';
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type { Opening } from '#shared/games/twenty-one/types.ts';
import { addShare, bestOf, noChances, type Option } from '#engine/chances.ts';
import { isOver, MOST_CARDS, OPENINGS, type CardRange } from '../rules.ts';
import { dependentSums } from './card-sum.ts';
import { ChanceTable } from './chance-table.ts';
import type { Replies } from './follower.ts';
import { Turn, type Finish, type Habit } from './turn.ts';

/** The leader's side of the duel, against a follower whose replies are known. */
export class Leader {
  readonly turn: Turn;
  readonly openings: readonly Option<Opening>[];
  readonly bestOpening: Option<Opening>;

  constructor(attack: CardRange, replies: Replies, habit?: Habit) {
    this.turn = new Turn(new Lead(attack, replies), habit);
    this.openings = solveOpenings(attack, this.turn);
    this.bestOpening = bestOf(this.openings);
  }
}

/** How the leader's turn ends: with the mirror image of the follower's chances. */
class Lead implements Finish {
  readonly #withAttackCard: ChanceTable;

  constructor(
    attack: CardRange,
    private readonly replies: Replies,
  ) {
    this.#withAttackCard = ChanceTable.of(attack.step, (total) => this.stop(total)).before(attack);
  }

  stop(total: Thousandths): Chances {
    const { win, push, lose } = this.replies(total).chances;
    return { win: lose, push, lose: win, over: Number(isOver(total)) };
  }

  takeAttackCard(total: Thousandths): Chances {
    return this.#withAttackCard.at(total);
  }
}

/** Steps back through the attack cards one at a time, and then over the dependent cards' sum. */
function solveOpenings(attack: CardRange, turn: Turn): Option<Opening>[] {
  let table = ChanceTable.of(attack.step, (total) => turn.choose('dependent', total).chances);
  const withCardsToCome = [table];
  while (withCardsToCome.length <= MOST_CARDS) withCardsToCome.push((table = table.before(attack)));
  return OPENINGS.map((answer) => {
    const before = withCardsToCome[answer.attack] as ChanceTable;
    const chances = noChances();
    for (const { sum, chance } of dependentSums(answer)) addShare(chances, chance, before.at(-sum));
    return { answer, chances };
  });
}
