import { Deck, GoldDukeDealer, HumanGoldDukePlayer, Table } from 'goldduke';

const player = new HumanGoldDukePlayer(process.argv[2] ?? 'Noah');
const { dealer } = new Table(new GoldDukeDealer(new Deck()), [player]);

const [{ outcome, total }] = dealer.dealHand();
console.log(`${total} against the dealer’s ${dealer.total}: you ${outcome}.`);
