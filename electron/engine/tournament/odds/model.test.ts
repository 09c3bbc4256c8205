import { expect, test } from 'vitest';
import { createRandom } from '#host/seeds.ts';
import { pointsOf } from '../../cards/card.ts';
import { Coach } from '../../coach.ts';
import { engineOf, ENGINES } from '../../games/registry.ts';
import { blackjackSetup, goldDukeSetup } from '../../testing/setups.ts';
import { dwindling, valueOf } from './hand-values.ts';
import { Steps } from './steps.ts';

const coach = new Coach(ENGINES);
const SEATS = [{ cash: 10 }, { cash: 16 }, { cash: 25 }, {}];

const SETUPS = [
  ['GoldDuke', goldDukeSetup(3)],
  ['GoldDuke, where ties lose', goldDukeSetup(7, 'lose')],
  ['blackjack', blackjackSetup({}, SEATS)],
  ['one deck', blackjackSetup({ decks: 1, pays: '6:5', soft17: 'hit', double: '9-11' }, SEATS)],
  ['no peek', blackjackSetup({ peek: false, surrender: 'not-ace', resplitAces: true }, SEATS)],
  ['original bets', blackjackSetup({ peek: false, originalBetsOnly: true, charlie: 5 }, SEATS)],
];

/** Answers at random, but splits whenever it can. `onAsk` is told each question and what is in sight. */
function playAtRandom(setup, random, onAsk) {
  const engine = engineOf(setup.game);
  const [model, events] = [engine.roundModel(setup.rules), []];
  const spares = setup.seats.map(({ cash, bet }) => cash / bet - 1);
  const look = () => model.read(setup.carry, events, spares);
  const ask = (seat, position) => {
    onAsk(seat, position, look());
    const legal = engine.legalAnswers(position);
    return legal.includes('split') ? 'split' : legal[random.below(legal.length)];
  };
  engine.play(setup, { version: engine.version, random, ask, emit: (it) => events.push(it) });
  return { events, sight: look() };
}

test.each(SETUPS)('the model of %s asks and pays as the table does', (name, setup) => {
  const [engine, random] = [engineOf(setup.game), createRandom(name)];
  const model = engine.roundModel(setup.rules);
  for (let round = 0; round < 150; round++) {
    const { events, sight } = playAtRandom(setup, random, (seat, position, { held, left }) => {
      const answers = model.answers(model.inFull?.(held[seat]) ?? held[seat]);
      expect(answers).toEqual(engine.legalAnswers(position));
      expect(left).toEqual(model.sightOf(position, 1).left);
    });
    const dealer = events
      .filter(({ type, seat, card }) => card && (type === 'reveal' || seat === 'dealer'))
      .map(({ card }) => pointsOf(card.rank));
    expect(sight.held.map((held) => model.net(held, dealer))).toEqual(
      events.at(-1).results.map(({ net, bet }) => expect.closeTo(net / bet, 9)),
    );
  }
});

test.each(SETUPS)('played for chips, the model of %s agrees with the solver', (name, setup) => {
  const random = createRandom(name);
  const steps = new Steps(engineOf(setup.game).roundModel(setup.rules));
  const inChips = ({ nets }, ends) => [ends.reduce((sum, it, end) => sum + it * nets[end], 0)];
  let compared = 0;
  while (compared < 12) {
    playAtRandom(setup, random, (seat, position, sight) => {
      if (position.hands > 1 || position.step === 'insurance' || position.total < 11) return;
      if (sight.held[seat].insurance > 0) return;
      for (const { answer, value } of coach.advise(position).choices) {
        if (answer === 'split') continue;
        const step = steps.of(steps.model.withAnswer(sight.held[seat], answer));
        expect(valueOf(step, dwindling(steps, sight), inChips)[0]).toBeCloseTo(value, 9);
        compared++;
      }
    });
  }
});
