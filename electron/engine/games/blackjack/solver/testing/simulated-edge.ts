import { shoeOf } from '#shared/games/blackjack/twists.ts';
import type { BlackjackMove, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { Shoe } from '#engine/cards/shoe.ts';
import { BlackjackTable } from '#engine/games/blackjack/table.ts';
import type { Random } from '#engine/random.ts';
import { holdingOf } from '../holdings.ts';
import { cardWorth, leftInShoe, without } from '../left.ts';
import { Play } from '../play.ts';
import { Unseen } from '../unseen.ts';

const BET = 10;

/**
 * The mean result at the real table, and its standard error, of the play that the solver values. The
 * rules must shuffle for every round, and split to two hands.
 */
export function simulatedEdge(
  rules: BlackjackRules,
  random: Random,
  rounds: number,
): { mean: number; error: number } {
  const plays = new Map<string, Play>();
  const shoe = new Shoe(shoeOf(rules), shoeOf(rules), random);
  const table = new BlackjackTable(rules, shoe, (_, position) => {
    if (position.step === 'insurance') return 'decline';
    const [up, shown] = [cardWorth(position.up), position.shown && cardWorth(position.shown)];
    const hand = position.hand.map(cardWorth);
    const pair = position.hands > 1 ? hand[0] : undefined;
    const key = [up, shown, pair].join();
    if (!plays.has(key)) {
      const left = [up, shown, pair]
        .filter((card) => card !== undefined)
        .reduce(without, leftInShoe(rules));
      plays.set(
        key,
        Play.best(new Unseen(rules, up, left, { shown, wasSplit: pair !== undefined })),
      );
    }
    const [play, holding] = [plays.get(key) as Play, holdingOf(hand)];
    if (pair === undefined) return play.move(holding);
    const worths = position.legal.map((move) => play.worthOf(holding, move as BlackjackMove));
    return position.legal[worths.indexOf(Math.max(...worths))] as BlackjackMove;
  });
  let [sum, squares] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    const won = (table.playRound([{ bet: BET, cash: 1000 }])[0]?.net as number) / BET;
    sum += won;
    squares += won ** 2;
  }
  const mean = sum / rounds;
  return { mean, error: Math.sqrt((squares / rounds - mean ** 2) / rounds) };
}
