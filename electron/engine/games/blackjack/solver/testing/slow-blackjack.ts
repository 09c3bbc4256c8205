/** Follows every card, and states the rules for itself. It throws if the shoe runs dry. */
import { memo } from '#engine/testing/slow-chances.ts';

const POINTS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const BUST = 22;
const BLACKJACK = 23;
const CHARLIE = 21.5;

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

export function slowBlackjack(rules, up) {
  const barred = rules.peek && up >= 10 ? 21 - up : 0;
  const hidden = (left) => draws(left, barred);
  const isCharlie = (cards) => cards.length === rules.charlie && count(cards).total <= 21;
  /** A Charlie beats every total. */
  const scoreOf = (cards) => (isCharlie(cards) ? CHARLIE : Math.min(count(cards).total, BUST));

  /** For each bet, but for the opening one that `opening` takes. */
  function gain(score, dealer) {
    if (dealer === BLACKJACK) return rules.originalBetsOnly ? 0 : -1;
    if (score === BUST) return -1;
    return dealer === BUST ? 1 : Math.sign(score - dealer);
  }
  const busted = (hole) => gain(BUST, up + hole === 21 ? BLACKJACK : 17);
  const opening = (left) =>
    expected(hidden(left), (hole) => (rules.originalBetsOnly && up + hole === 21 ? -1 : 0));

  /** The chance of each of the dealer's endings. */
  const dealer = memo((cards, left) => {
    const { total, soft } = count(cards);
    if (total > 21) return { [BUST]: 1 };
    if (total === 21 && cards.length === 2) return { [BLACKJACK]: 1 };
    if (total > 17 || (total === 17 && !(soft && rules.soft17 === 'hit'))) return { [total]: 1 };
    const endings = {};
    for (const [card, chance] of draws(left)) {
      for (const [ending, share] of Object.entries(dealer(plus(cards, card), take(left, card)))) {
        endings[ending] = (endings[ending] ?? 0) + chance * share;
      }
    }
    return endings;
  });

  const settle = (total, hole, left) =>
    expected(Object.entries(dealer(plus([up], hole), left)), (ending) =>
      gain(total, Number(ending)),
    );

  /** The player's next card, over every card that could be the hidden one. */
  function next(left) {
    const chances = new Map();
    for (const [hole, share] of hidden(left)) {
      for (const [card, chance] of draws(take(left, hole))) {
        chances.set(card, (chances.get(card) ?? 0) + share * chance);
      }
    }
    return [...chances];
  }

  function stand(cards, left) {
    const score = scoreOf(cards);
    return expected(hidden(left), (hole) =>
      score === BUST ? busted(hole) : settle(score, hole, take(left, hole)),
    );
  }

  const hit = memo((cards, left) =>
    expected(next(left), (card) => {
      const [more, rest] = [plus(cards, card), take(left, card)];
      if (scoreOf(more) >= 21) return stand(more, rest);
      return Math.max(stand(more, rest), hit(more, rest));
    }),
  );

  const double = (cards, left) =>
    2 * expected(next(left), (card) => stand(plus(cards, card), take(left, card)));

  /** Deals the hidden card, and then plays every hand out in turn. */
  function split(pair, start, handsNow) {
    const plan = memo((drawn) => {
      const cards = plus(drawn, pair);
      const { total, soft } = count(cards);
      if (scoreOf(cards) >= 21 || (pair === 11 && !rules.hitSplitAces)) return 'stand';
      const left = drawn.reduce(take, start);
      const lowest = { any: 0, '9-11': 9, '10-11': 10 }[rules.double];
      const fits = lowest === 0 || (!soft && total >= lowest && total <= 11);
      const values = { stand: stand(cards, left), hit: hit(cards, left) };
      if (fits && rules.doubleAfterSplit && cards.length === 2) values.double = double(cards, left);
      const top = Math.max(...Object.values(values));
      return Object.keys(values).find((move) => values[move] > top - 1e-12);
    });

    /** What a finished total gains, once the waiting hands have taken their cards too. */
    const ending = memo((total, hole, left, waiting, hands, drawn) =>
      waiting === 0
        ? settle(total, hole, left)
        : step(left, waiting, hands, drawn, (...state) => ending(total, hole, ...state)),
    );

    /** One card or move of the first waiting hand. `done` is told of each hand that ends. */
    function step(left, waiting, hands, drawn, go, done = () => 0) {
      const finish = (cards, stake, rest) =>
        done(scoreOf(plus(cards, pair)), stake, rest) + go(rest, waiting - 1, hands, []);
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
      const done = (total, stake, rest) =>
        stake *
        (total === BUST
          ? busted(hole)
          : ending(Math.max(total, 16), hole, rest, waiting - 1, hands, []));
      return step(left, waiting, hands, drawn, (...state) => all(hole, ...state), done);
    });
    return expected(hidden(start), (hole) => all(hole, take(start, hole), 2, handsNow + 1, []));
  }

  return {
    stand: (cards, left) => opening(left) + stand(cards, left),
    hit: (cards, left) => opening(left) + hit(cards, left),
    double: (cards, left) => opening(left) + double(cards, left),
    split: (cards, left, hands) => opening(left) + split(cards[0], left, hands),
    surrender: () => -0.5,
    bust: (cards, left) =>
      expected(next(left), (card) => Number(count(plus(cards, card)).total > 21)),
    dealerBust: (left) =>
      expected(hidden(left), (hole) => dealer(plus([up], hole), take(left, hole))[BUST] ?? 0),
  };
}
