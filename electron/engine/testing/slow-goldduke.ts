import type { Chances } from '#shared/advice.ts';
import type { GoldDukePosition } from '#shared/games/goldduke/types.ts';
import { best, mean, memo, surely } from './slow-chances.ts';

const VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/** The chances of standing and of hitting, by trying every card that could come, in every order. */
export function slowGoldDuke({ ties, hand, up, seen }: GoldDukePosition): [Chances, Chances] {
  const left = Object.fromEntries(VALUES.map((value) => [value, value === 10 ? 16 : 4]));
  for (const card of [...hand, up, ...seen]) left[card]!--;

  function draw(then: (card: number) => Chances): Chances {
    const cards = VALUES.filter((card) => left[card]! > 0);
    const results = cards.map((card) => {
      left[card]!--;
      const result = then(card);
      left[card]!++;
      return result;
    });
    return mean(
      results,
      cards.map((card) => left[card]!),
    );
  }

  const [win, tie, lose] = [surely('win'), surely(ties), surely('lose')];
  function showdown(player: number, dealer: number): Chances {
    if (dealer <= 19) return draw((card) => showdown(player, dealer + card));
    if (dealer > 24 || player > dealer) return win;
    return player === dealer ? tie : lose;
  }

  const totalOf = (cards: readonly number[]) => cards.reduce((sum, card) => sum + card, 0);
  const hit = (cards: readonly number[]) => draw((card) => play([...cards, card].sort()));
  const play = memo((cards: number[]): Chances => {
    const total = totalOf(cards);
    if (total > 24) return surely('lose', true);
    return total === 24 ? showdown(total, up) : best([showdown(total, up), hit(cards)]);
  });
  return [showdown(totalOf(hand), up), hit(hand)];
}
