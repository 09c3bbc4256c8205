import { describe, expect, it } from 'vitest';
import type { Rank } from '#shared/cards.ts';
import type { Game, Layout, Rules } from '#shared/game.ts';
import type { Race, Runner } from '#shared/winning.ts';
import { say } from '#shared/words/say.ts';
import { Coach } from '../../coach.ts';
import { engineOf, ENGINES } from '../../games/registry.ts';
import { LIMITS } from '../../money.ts';

const coach = new Coach(ENGINES);

/** Each seat is `chips:bet:total`, as far as it has got. */
function raceOf(game: Game, seats: string, roundsLeft = 1, house = {}): Race {
  const runners = seats.split(' ').map((seat, at): Runner => {
    const [chips = 0, bet = null, total] = seat.split(':').map(Number);
    return { name: 'ABCDEFG'.charAt(at), chips, bet, total };
  });
  const rules = { ...engineOf(game).rulebook.defaults, ...house } as Rules;
  return { game, rules, limits: LIMITS, roundsLeft, runners };
}

/** The cards are `hand/up/seen`. It is the turn of the first seat with no total. */
function adviseMove(race: Race, cards: string, step = 'play') {
  const [hand, [up] = [], seen = []] = cards.split('/').map((part) => part.split(',') as Rank[]);
  const layout = { ...race.rules, rules: race.rules, hand, up, seen, step, afterSplit: false };
  const position = engineOf(race.game).positionOf(layout as Layout);
  const seat = race.runners.findIndex(({ total }) => total === undefined);
  return coach.adviseMove(race, { seat, position });
}

describe('the last seat in the last round', () => {
  it.each([
    ['blackjack', '1100:100:20 900:200', '10,9/6/10,10', [0, 0.004313004, 0.132980504]],
    ['blackjack', '1100:300:18 1000:300', '10,3/10/10,8', [0, 0.167337271, 0.295484502]],
    [
      'blackjack',
      '1000:300:19 1150:50:24 1200:100',
      '10,7/9/10,9,10,6,8',
      [0.381442205, 0.389546518, 0.245161546],
    ],
    ['goldduke', '1000:300:20 950:300', '10,9/7/10,10', [0, 0.137897042]],
  ] as const)('is exact in %s at %s', (game, seats, cards, chances) => {
    const { choices, best } = adviseMove(raceOf(game, seats), cards);
    expect(choices.map(({ chance }) => chance)).toEqual(
      chances.map((it) => expect.closeTo(it, 8.7)),
    );
    expect(choices.map(({ error }) => error)).toEqual(chances.map(() => 0));
    expect(best.chance).toBe(Math.max(...choices.map(({ chance }) => chance)));
  });
});
