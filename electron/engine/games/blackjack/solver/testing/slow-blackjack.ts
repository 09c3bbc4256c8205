/** Follows every card, and states the rules for itself. It throws if the shoe runs dry. */
import { EFFECTS, twistsOf } from '#shared/games/blackjack/twists.ts';
import { memo } from '#engine/testing/slow-chances.ts';

const POINTS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const BUST = 22;
const BLACKJACK = 27;
const ENDINGS = Array.from({ length: BLACKJACK + 1 }, (_, ending) => ending);
const BUSTS = ENDINGS.map((ending) => Number(ending >= BUST && ending !== BLACKJACK));

const add = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const take = (left, card) => left.with(card - 2, left[card - 2] - 1);
const plus = (cards, card) => [...cards, card].sort((a, b) => a - b);

function count(cards) {
  const low = add(cards.map((card) => (card === 11 ? 1 : card)));
  const soft = cards.includes(11) && low <= 11;
  return { total: soft ? low + 10 : low, soft };
}

/** Each card that can be drawn, with its chance. */
function draws(left, barred = 0) {
  const cards = POINTS.filter((card) => left[card - 2] > 0 && card !== barred);
  if (cards.length === 0) throw new Error('The shoe ran dry.');
  const size = add(cards.map((card) => left[card - 2]));
  return cards.map((card) => [card, left[card - 2] / size]);
}

const expected = (choices, value) => add(choices.map(([card, chance]) => chance * value(card)));

/** Whether a twist's condition holds. `dealer` is a total, or `BLACKJACK`. */
function holds(when, { cards, total, waits, doubled, split }, dealer) {
  const plays = waits && dealer !== BLACKJACK;
  const tests = {
    blackjack: (wanted) => !wanted,
    doubled: () => doubled,
    split: () => split,
    totals: (totals) => totals.includes(total),
    totalAtMost: (most) => total <= most,
    cardsAtLeast: (least) => cards.length >= least,
    holds: ({ points, copies }) => cards.filter((card) => card === points).length >= copies,
    dealer: (totals) => plays && totals.includes(dealer),
    leads: (leads) => plays && dealer < BUST && leads.includes(total - dealer),
    dealerBlackjack: () => dealer === BLACKJACK,
  };
  return Object.entries(when).every(([name, value]) => tests[name](value));
}

/** For any hand but a blackjack, which is never asked to move. */
export function slowBlackjack({ rules, up, shown, hands: handsNow }) {
  const effects = twistsOf(rules).map((twist) => EFFECTS[twist]);
  const standsOn = effects.find((effect) => effect.dealerStandsOn)?.dealerStandsOn ?? 17;
  const doubling = effects.findLast((effect) => effect.doubling)?.doubling;
  const barred = rules.peek && up >= 10 ? 21 - up : 0;
  const hidden = (left) => (shown ? [[shown, 1]] : draws(left, barred));
  const lessHidden = (left, hole) => (shown ? left : take(left, hole));
  const isCharlie = (cards) => cards.length === rules.charlie && count(cards).total <= 21;
  const stops = (cards) => isCharlie(cards) || count(cards).total >= 21;

  /** For each bet, but for the opening one that `opening` takes. */
  function gain(hand, dealer) {
    const { cards, total } = hand;
    if (dealer === BLACKJACK) return rules.originalBetsOnly ? 0 : -1;
    let won = isCharlie(cards) || dealer >= BUST ? 1 : Math.sign(total - dealer);
    if (total >= BUST) won = -1;
    for (const { ends } of effects) {
      if (ends && holds(ends.when, hand, dealer)) won = { win: 1, push: 0, lose: -1 }[ends.as];
    }
    for (const { pays } of effects) {
      if (pays && won > 0 && holds(pays.when, hand, dealer)) won *= pays.times;
    }
    return won;
  }

  /** By the dealer's ending. */
  const gainsOf = memo((cards, doubled, split) => {
    const { total } = count(cards);
    const hand = { cards, total, waits: total < BUST && !isCharlie(cards), doubled, split };
    return ENDINGS.map((ending) => gain(hand, Math.max(ending, standsOn)));
  });
  const busted = (gains, hole) => gains[up + hole === 21 ? BLACKJACK : 17];
  const opening = (left) =>
    expected(hidden(left), (hole) => (rules.originalBetsOnly && up + hole === 21 ? -1 : 0));

  /** The chance of each of the dealer's endings. */
  const dealer = memo((cards, left) => {
    const { total, soft } = count(cards);
    if (total > 21) return { [total]: 1 };
    if (total === 21 && cards.length === 2) return { [BLACKJACK]: 1 };
    if (total >= standsOn && !(total === 17 && soft && rules.soft17 === 'hit'))
      return { [total]: 1 };
    const endings = {};
    for (const [card, chance] of draws(left)) {
      for (const [ending, share] of Object.entries(dealer(plus(cards, card), take(left, card)))) {
        endings[ending] = (endings[ending] ?? 0) + chance * share;
      }
    }
    return endings;
  });

  const settle = (gains, hole, left) =>
    expected(Object.entries(dealer(plus([up], hole), left)), (ending) => gains[ending]);

  /** The player's next card, over every card that could be the hidden one. */
  function next(left) {
    const chances = new Map();
    for (const [hole, share] of hidden(left)) {
      for (const [card, chance] of draws(lessHidden(left, hole))) {
        chances.set(card, (chances.get(card) ?? 0) + share * chance);
      }
    }
    return [...chances];
  }

  function stand(cards, left, split, doubled = false) {
    const gains = gainsOf(cards, doubled, split);
    return expected(hidden(left), (hole) =>
      count(cards).total >= BUST
        ? busted(gains, hole)
        : settle(gains, hole, lessHidden(left, hole)),
    );
  }

  const hit = memo((cards, left, split) =>
    expected(next(left), (card) => {
      const [more, rest] = [plus(cards, card), take(left, card)];
      if (stops(more)) return stand(more, rest, split);
      const late = doubling === 'late' ? double(more, rest, split) : -Infinity;
      return Math.max(stand(more, rest, split), hit(more, rest, split), late);
    }),
  );

  const double = (cards, left, split) =>
    2 * expected(next(left), (card) => stand(plus(cards, card), take(left, card), split, true));

  /** Deals the hidden card, and then plays every hand out in turn. */
  function split(pair, start) {
    const plan = memo((drawn) => {
      const cards = plus(drawn, pair);
      const { total, soft } = count(cards);
      if (stops(cards) || (pair === 11 && !rules.hitSplitAces)) return 'stand';
      const left = drawn.reduce(take, start);
      const lowest = { any: 0, '9-11': 9, '10-11': 10 }[rules.double];
      const fits = lowest === 0 || (!soft && total >= lowest && total <= 11);
      const values = { stand: stand(cards, left, true), hit: hit(cards, left, true) };
      const early = fits && rules.doubleAfterSplit && doubling !== 'never';
      if (cards.length === 2 ? early : doubling === 'late')
        values.double = double(cards, left, true);
      const top = Math.max(...Object.values(values));
      return Object.keys(values).find((move) => values[move] > top - 1e-12);
    });

    /** What a finished hand gains, once the waiting hands have taken their cards too. */
    const ending = memo((gains, hole, left, waiting, hands, drawn) =>
      waiting === 0
        ? settle(gains, hole, left)
        : step(left, waiting, hands, drawn, (...state) => ending(gains, hole, ...state)),
    );

    /** One card or move of the first waiting hand. `done` is told of each hand that ends. */
    function step(left, waiting, hands, drawn, go, done = () => 0) {
      const finish = (cards, stake, rest) =>
        done(plus(cards, pair), stake, rest) + go(rest, waiting - 1, hands, []);
      const move = drawn.length === 0 ? 'hit' : plan(drawn);
      if (move === 'stand') return finish(drawn, 1, left);
      return expected(draws(left), (card) => {
        const rest = take(left, card);
        if (move === 'double') return finish(plus(drawn, card), 2, rest);
        const mayAgain = hands < rules.hands && (pair !== 11 || rules.resplitAces);
        if (drawn.length === 0 && card === pair && mayAgain)
          return go(rest, waiting + 1, hands + 1, []);
        return go(rest, waiting, hands, plus(drawn, card));
      });
    }

    const all = memo((hole, left, waiting, hands, drawn) => {
      if (waiting === 0) return 0;
      const done = (cards, stake, rest) => {
        const gains = gainsOf(cards, stake === 2, true);
        if (count(cards).total >= BUST) return stake * busted(gains, hole);
        return stake * ending(gains, hole, rest, waiting - 1, hands, []);
      };
      return step(left, waiting, hands, drawn, (...state) => all(hole, ...state), done);
    });
    return expected(hidden(start), (hole) =>
      all(hole, lessHidden(start, hole), 2, handsNow + 1, []),
    );
  }

  return {
    stand: (cards, left) => opening(left) + stand(cards, left, handsNow > 1),
    hit: (cards, left) => opening(left) + hit(cards, left, handsNow > 1),
    double: (cards, left) => opening(left) + double(cards, left, handsNow > 1),
    split: (cards, left) => opening(left) + split(cards[0], left),
    surrender: () => -0.5,
    bust: (cards, left) =>
      expected(next(left), (card) => Number(count(plus(cards, card)).total > 21)),
    dealerBust: (left) =>
      expected(hidden(left), (hole) => settle(BUSTS, hole, lessHidden(left, hole))),
  };
}
