import { sameAnswer } from '#shared/game.ts';
import type { Thousandths } from '#shared/games/twenty-one/points.ts';
import type {
  Age,
  DuelAnswer,
  DuelComputer,
  DuelPairing,
  DuelPosition,
  DuelStep,
  Opening,
} from '#shared/games/twenty-one/types.ts';
import { valueOf, type Option } from '#engine/chances.ts';
import type { Decide } from './match.ts';
import { attackRange, isOver, outcomeOf, TARGET } from './rules.ts';
import { tabulateReplies, type Replies } from './solver/follower.ts';
import { Leader } from './solver/leader.ts';
import { DuelSolver } from './solver/solver.ts';

/**
 * Opens with as many attack cards as cannot go over. Then takes one more when losing or, as the
 * leader, when an average card would fit. It takes a dependent card only as a rescue.
 */
function casual({ step, mode, me, total, against }: DuelPosition): DuelAnswer {
  const { lowest, highest } = attackRange(me, mode);
  const outcome = against === null ? null : outcomeOf(total, against);
  if (step === 'opening') {
    return { dependent: 0, attack: outcome === 'win' ? 0 : Math.floor(TARGET / highest) };
  }
  if (step === 'dependent') return isOver(total) ? 1 : 0;
  const wantsCard = outcome ? outcome === 'lose' : !isOver(total + (lowest + highest) / 2);
  return wantsCard ? 1 : 0;
}

/** Players that share a solver share what it has worked out. */
export function createDuelComputer(
  kind: DuelComputer,
  solver: DuelSolver = new DuelSolver(),
): Decide {
  return kind === 'casual' ? casual : (position) => solver.best(position).answer;
}

/** The exact value to the leader of a round between two computers, each playing its own way. */
export function valueBetween(
  { mode, leader, follower }: DuelPairing,
  leading: DuelComputer,
  following: DuelComputer,
  solver: DuelSolver,
): number {
  const asking =
    (kind: DuelComputer, me: Age, opponent: Age, against: Thousandths | null) =>
    (step: DuelStep, total: Thousandths): DuelAnswer => {
      const position = { game: 'twenty-one', step, mode, me, opponent, total, against } as const;
      return createDuelComputer(kind, solver)(position);
    };

  const seat = solver.follower(mode, follower);
  const replyTo: Replies = (against) => {
    const ask = asking(following, follower, leader, against);
    const answer = ask('opening', 0) as Opening;
    const chancesOf = seat.openingsAgainst(against, (step, total) => ask(step, total) === 1);
    return { answer, chances: chancesOf(answer) };
  };
  const attack = attackRange(leader, mode);
  const replies =
    following === 'perfect' ? seat.bestReplies : tabulateReplies(attack.step, replyTo);

  const ask = asking(leading, leader, follower, null);
  const opening = ask('opening', 0);
  const { openings } = new Leader(attack, replies, (step, total) => ask(step, total) === 1);
  return valueOf(
    (openings.find(({ answer }) => sameAnswer(answer, opening)) as Option<DuelAnswer>).chances,
  );
}
