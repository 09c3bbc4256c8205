import { describe, expect, test } from 'vitest';
import { createRandom } from '#host/seeds.ts';
import { resultsOf } from '#shared/round.ts';
import { say } from '#shared/words/say.ts';
import { ENGINES, RULEBOOK } from '../games/registry.ts';
import { playRound } from '../round.ts';
import * as rules from './contest.ts';
import { fatesOf, mayPlayOut } from './fate.ts';
import { needsOf } from './needs.ts';

const NAMES = ['Ada', 'Bob', 'Cy', 'Di', 'Ed'];

/** With so many rounds left of five, or else head to head. */
function contestOf(game, chips, left = 1, { house = {}, ...terms } = {}) {
  const { defaults, roles, tournament: format } = RULEBOOK.games[game];
  const entrants = chips.map((_, at) => {
    return { name: NAMES[at], playerId: NAMES[at], computer: null, role: roles[0] };
  });
  const contest = rules.openContest(ENGINES[game], {
    ...{ ...rules.HOUSE_TERMS, game, format, length: 5, entrants },
    ...{ rules: { ...defaults, ...house }, ...terms },
  });
  contest.played = 5 - left;
  contest.entrants.forEach((entrant, at) => (entrant.chips = chips[at]));
  return contest;
}

describe('first place is beyond doubt', () => {
  const noSplits = { house: { hands: 2, doubleAfterSplit: false } };

  test.each([
    ['goldduke', [1601, 1000], 1, [], {}, ['certain', 'gone']],
    ['goldduke', [1600, 1000], 1, [], {}, ['safe', null]],
    ['goldduke', [1310, 1000], 1, [], {}, [null, null]],
    ['goldduke', [1311, 1000], 1, [10], {}, ['certain', 'gone']],
    ['goldduke', [1311, 1000], 1, [20], {}, [null, null]],
    // 50 can become 100, 200 and 400.
    ['goldduke', [1301, 50, 1000], 3, [], {}, [null, 'gone', null]],
    ['goldduke', [1300, 50, 1000], 3, [], {}, [null, null, null]],
    ['goldduke', [1301, 50, 1000], 3, [], { playOff: 'all' }, [null, null, null]],
    ['goldduke', [1000, 1000], 0, [], {}, [null, null]],
    // Four hands, each doubled, and insurance.
    ['blackjack', [2000, 1000], 1, [], {}, [null, null]],
    ['blackjack', [2086, 1000], 1, [], {}, ['safe', null]],
    ['blackjack', [2085, 1000], 1, [], {}, [null, null]],
    ['blackjack', [2751, 100], 1, [], {}, ['safe', null]],
    ['blackjack', [2801, 100], 1, [], {}, ['certain', 'gone']],
    ['blackjack', [2351, 1000], 1, [], noSplits, ['certain', 'gone']],
    ['blackjack', [2350, 1000], 1, [], noSplits, ['safe', null]],
  ])('in %s, on %j with %i left and bets of %j, %j', (game, chips, left, bets, terms, fates) => {
    expect(fatesOf(ENGINES[game], contestOf(game, chips, left, terms), bets)).toEqual(fates);
  });

  test('head to head, by the matches that are left', () => {
    const engine = ENGINES['twenty-one'];
    const contest = contestOf('twenty-one', [0, 0, 0]);
    rules.scoreMeeting(engine, contest, [5, 0]);
    expect(fatesOf(engine, contest)).toEqual([null, null, null]);
    rules.scoreMeeting(engine, contest, [0, 5]);
    expect(fatesOf(engine, contest)).toEqual(['certain', 'gone', 'gone']);
  });

  test('and is played out only once it is so for every person', () => {
    const contest = contestOf('goldduke', [1301, 50, 1000], 3);
    const fates = fatesOf(ENGINES.goldduke, contest);
    expect(mayPlayOut(contest, fates)).toBe(false);
    for (const at of [0, 2]) contest.entrants[at].playerId = null;
    expect(mayPlayOut(contest, fates)).toBe(true);
  });
});

describe('what a seat needs', () => {
  const said = (contest, bets, round = null) =>
    needsOf(ENGINES[contest.game], contest, bets, round)?.map((need) => say(need));

  test.each([
    [[1100, 900], [], ['A win of over 100 is enough', 'Needs to gain over 200 on Ada']],
    [[1100, 900], [110], ['A win is enough', 'Needs 90 or more, and Ada not to win']],
    [[1100, 900], [10], ['Defends a lead of 200', 'A win of over 210 is enough']],
    [
      [1100, 900],
      [150, 100],
      ['A push is enough', 'Needs a win, and Ada to lose'],
    ],
    [
      [1100, 900],
      [50, 100],
      ['Cannot be caught', 'Cannot finish first'],
    ],
    [[1000, 1000], [], ['Needs the best result', 'Needs the best result']],
  ])('on %j, with bets of %j', (chips, bets, needs) => {
    expect(said(contestOf('goldduke', chips), bets)).toEqual(needs);
  });

  test('goes by the stakes that a rival’s chips can cover', () => {
    expect(said(contestOf('blackjack', [610, 1110]), [300])[1]).toBe('A win of over 100 is enough');
  });

  test('is not said before the last round', () => {
    expect(said(contestOf('goldduke', [1100, 900], 2), [])).toBeUndefined();
  });

  /** Whether a need was true of a round that ended so. */
  function holds({ code, values }, own, results) {
    const rivals = results.filter((result) => result !== own);
    const isAlone = rivals.every(({ cash }) => cash < own.cash);
    const isFirst = rivals.every(({ cash }) => cash <= own.cash);
    const kind = code.split('.').at(-1);
    if (kind === 'certain') return isAlone;
    if (kind === 'gone') return !isFirst;
    if (kind === 'enough') return isAlone || own.net < (values.result === 'push' ? 0 : 0.01);
    if (kind === 'over') return isAlone || own.net <= values.chips;
    const least = { push: 0, win: 0.01, chips: values?.chips }[values?.own] ?? -Infinity;
    const most = { lose: -0.01, noWin: 0 }[values?.rival ?? kind] ?? Infinity;
    return (
      !isFirst || (own.net >= least && (results[NAMES.indexOf(values?.name)]?.net ?? 0) <= most)
    );
  }

  test.each([
    ['goldduke', {}],
    ['goldduke', { ties: 'lose' }],
    ['blackjack', {}],
    ['blackjack', { peek: false, surrender: true, pays: '6:5', charlie: 5, hands: 2 }],
    ['blackjack', { peek: false, originalBetsOnly: true, pays: '2:1', resplitAces: true }],
  ])('holds in %s with %j, however the round is played', (game, house) => {
    const [engine, random] = [ENGINES[game], createRandom('needs')];
    const kinds = new Set();
    for (let run = 0; run < 150; run++) {
      const chips = Array.from({ length: 2 + random.below(3) }, () => 300 + 25 * random.below(20));
      const contest = contestOf(game, chips, 1, { house });
      const bets = chips.map(() => 25 * (1 + random.below(12)));
      const told = [0, 1, bets.length].map((so) =>
        needsOf(engine, contest, bets.slice(0, so), null),
      );
      const deal = (answers) =>
        playRound(engine, rules.nextSetup(contest, bets), createRandom(`${run}`), answers).progress;
      const answers = [];
      let round = deal(answers);
      for (; round.question; round = deal(answers)) {
        told.push(needsOf(engine, contest, bets, round));
        const { legal } = round.question;
        answers.push(legal.includes('split') ? 'split' : legal[random.below(legal.length)]);
      }
      const results = resultsOf(round);
      const untrue = told.flatMap((needs) =>
        needs.filter((need, seat) => !holds(need, results[seat], results)),
      );
      expect(untrue, `run ${run}`).toEqual([]);
      for (const { code } of told.flat()) kinds.add(code);
    }
    expect(kinds.size).toBeGreaterThan(7);
  });
});
