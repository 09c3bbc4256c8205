import { Coach, createRandom, DuelAdapter, POINT, randomCards } from 'goldduke';

const adapter = new DuelAdapter(process.argv[2] ?? 'regular');
const coach = new Coach();
const seats = [
  {
    player: adapter.createPlayer('Noah', 'adult'),
    decide: ({ step }) => (step === 'opening' ? { dependent: 0, attack: 2 } : 0),
  },
  {
    player: adapter.createPlayer('Ada', 'youth'),
    decide: (position) => coach.move('perfect', position),
  },
];

const match = adapter.startMatch(seats, randomCards(createRandom(7)));
while (match.winner === null) {
  const [noah, ada] = match.playRound(300);
  console.log(`${noah.total / POINT} against ${ada.total / POINT}: ${noah.outcome}`);
}
console.log(`${seats[match.winner].player.name} wins the match.`);
