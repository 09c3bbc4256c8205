import { createRandom, Deck, GoldDukeDealer, Player, Table } from 'goldduke';

class Cautious extends Player {
  howManyCardsDoYouWant({ total }) {
    return total < 15 ? 1 : 0;
  }
}

const player = new Cautious('Cora');
const dealer = new GoldDukeDealer(new Deck(createRandom(7)));
const table = new Table(dealer, [player], { ties: 'push' });

for (let round = 1; round <= 5; round++) {
  const [{ outcome, total }] = table.dealer.dealHand();
  console.log(`${player}: ${total} against ${dealer.total}, ${outcome}, $${player.cash}`);
}
