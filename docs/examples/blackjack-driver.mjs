import { BlackjackCoach, BlackjackTable, createRandom } from 'goldduke';

const rules = { decks: 2, soft17: 'hit' };
const coach = new BlackjackCoach(rules);
const cora = {
  name: 'Cora',
  bet: (left) => (coach.count(left).trueCount >= 2 ? 40 : 10),
  decide: (position) => coach.advise(position).best.answer,
};
const table = new BlackjackTable([cora], { rules, random: createRandom(7) });

for (let round = 1; round <= 10; round++) {
  const [{ bet, reason }] = table.playRound();
  console.log(`Cora bets $${bet}. ${reason}: $${cora.cash}`);
}

const eights = coach.position({ hand: ['8', '8'], up: '10' });
console.log(`With 8, 8 against a 10: ${coach.advise(eights).best.answer}`);
