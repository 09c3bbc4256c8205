import { expect, test } from 'vitest';
import { rankedIndices } from '#shared/games/blackjack/count-systems.ts';
import { explainAdvice } from '#shared/games/advice-text.ts';
import { openService } from '../review/testing/service.ts';
import { coach } from '../testing/coach.ts';
import { temporaryFolder } from '../testing/folders.ts';
import * as play from '../testing/profiles.ts';

const RULES = { decks: 1, hands: 2 };
/** Unlike Hi-Lo's enough that the two often call for different moves. */
const OWN = { system: '0,0,0,1,0,0,0,0,0,-1', indices: null };
const KO = { system: 'ko', indices: 3 };

async function countingBy(counting, computers = []) {
  const folder = await temporaryFolder();
  const seating = (ids) => {
    const { seats, ...rest } = play.blackjackSeating(ids, RULES);
    const others = computers.map((computer) => ({ computer, name: 'Ada', role: null }));
    return { ...rest, seats: [...seats, ...others] };
  };
  const coaching = { standard: 'count', counting };
  const [playerId] = await play.prepareProfile(folder, { seating, coaching });
  return { service: openService(folder), playerId, rules: seating([playerId]).rules };
}

test('a round is graded for good by the count that it was played with', async () => {
  const { service, playerId } = await countingBy(OWN);
  let dearer = 0;
  const choose = ({ position }) => {
    const own = coach.hint({ position, standard: 'count', counting: OWN });
    const usual = coach.hint({ position, standard: 'count' });
    if (own.advised.value < usual.advised.value) dearer++;
    return own.advised.answer;
  };
  while (dearer === 0) await play.playRoundAt(service, 10, choose);
  expect((await service.debrief())[0].slips).toEqual([]);

  await service.changeCoaching({ playerId, counting: { system: 'hi-lo', indices: null } });
  const [{ slips, line }] = await service.debrief();
  expect(slips).toEqual([]);
  expect((await service.reviewRound({ playerId, line })).row.cost).toBe(0);
  const mistakes = () => service.historyPage({ playerId, filter: {}, page: 0 });
  expect((await mistakes()).rows.filter(({ cost }) => cost > 0)).toEqual([]);
  await service.changeCoaching({ playerId, standard: 'perfect' });
  expect((await mistakes()).rows[0].cost).toBeGreaterThan(0);
  expect((await service.verifyHistory()).problems).toEqual([]);
});

test('a counter keeps the first person’s system, with all its indices', async () => {
  const { service } = await countingBy(KO, ['counter']);
  const counting = { system: 'ko', indices: null };
  const bets = [];
  while (!bets.some((bet) => bet > 10)) {
    await play.playRoundAt(service, 10, ({ legal }) => legal[0]);
    const { setup } = (await service.room()).table.round;
    expect(setup.seats.map((seat) => seat.counting)).toEqual([KO, counting]);
    bets.push(setup.seats[1].bet);
    expect(bets.at(-1)).toBe(coach.bet('counter', setup, setup.seats[1].cash, counting));
  }
  expect((await service.verifyHistory()).problems).toEqual([]);
});

test('a tournament’s rounds hold the count too, and still verify', async () => {
  const { service, playerId } = await countingBy(KO);
  const { revision } = await service.room();
  await service.enterEvent({ revision, playerId, event: 'library' });
  await play.playRoundAt(service, 10, ({ legal }) => legal[0]);
  expect((await service.room()).table.round.setup.seats).toContainEqual(
    expect.objectContaining({ playerId, counting: KO }),
  );
  expect(await service.verifyHistory()).toEqual({ rounds: 1, problems: [] });
});

test('the index drill asks only what is being learnt, and speaks of the running count', async () => {
  const { service, playerId, rules } = await countingBy(KO);
  const house = { game: 'blackjack', rules, roles: [null] };
  const topic = { part: 'indices', rules, system: 'ko' };
  const nameOf = ({ step, kind, total, up }) =>
    [step, kind].includes('insurance') ? 'insurance' : `${total} against ${up}`;
  const learnt = rankedIndices(await service.strategy({ game: 'blackjack', topic }), 3).map(nameOf);
  const start = () => service.startExercise({ kind: 'drill', playerId, house, topic: 'indices' });

  const said = [];
  for (let { turn } = await start(); turn;) {
    const { position } = turn.ask.puzzle.question;
    expect(learnt).toContain(nameOf(position));
    const answer = coach.move('counter', position, KO);
    const { judgement, next } = await service.answerExercise({ turn: turn.id, answer, seconds: 1 });
    expect(judgement.verdict).toBe('right');
    said.push(explainAdvice(position, judgement.feedback.hint, 10));
    turn = next.turn;
  }
  expect(said.join()).toContain('but the running count is +');

  await service.changeCoaching({ playerId, counting: { ...KO, indices: 0 } });
  await expect(start()).rejects.toThrow('You are learning no indices');
});
