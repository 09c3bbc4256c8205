/** Programs written against the released library. Each hands `note` all that it observes. */
const PAIRING = { mode: 'regular', leader: 'adult', follower: 'youth' };
const HAND = { game: 'goldduke', ties: 'push', total: 18, hand: [10, 8], up: 10, seen: [] };
const DUEL = { game: 'twenty-one', mode: 'regular', me: 'adult', opponent: 'youth', against: null };
const OPENING = { ...DUEL, step: 'opening', total: 0 };

export function programsFor(library) {
  const { AdultPlayer, Card, Coach, createRandom, Dealer, Deck, DuelAdapter, DuelPlayer } = library;
  const { GoldDukeDealer, HumanGoldDukePlayer, Player, POINT, randomCards } = library;
  const { Refusal, Table, YouthPlayer } = library;
  const coach = new Coach();

  class Cautious extends Player {
    howManyCardsDoYouWant({ total }) {
      return total < 15 ? 1 : 0;
    }
  }

  const duel = (mode, seed, options) => (note) => {
    const adapter = new DuelAdapter(mode);
    const seat = (name, age, decide) => ({
      player: adapter.createPlayer(name, age),
      decide: (position) => (note(position), decide(position)),
    });
    const seats = [
      seat('Noah', 'adult', ({ step }) => (step === 'opening' ? { dependent: 1, attack: 2 } : 1)),
      seat('Ada', 'youth', (position) => coach.move('casual', position)),
    ];
    const draw = randomCards(createRandom(seed));
    const match = adapter.startMatch(seats, draw, { ...options, onEvent: note });
    note([adapter.mode, match.leader, match.winner]);
    for (const bet of [300, 10]) note([match.playRound(bet), match.leader, match.winner]);
    for (const { player } of seats) note([player.cash, player.dependentCards, player.attackCards]);
  };

  return {
    'seeds, cards and decks'(note) {
      note(POINT);
      for (const seed of [7, '7', 'Zoë']) {
        const random = createRandom(seed);
        note([2, 52, 1000, 9001].map((bound) => random.below(bound)));
      }
      for (const card of [new Card('A', 'spades'), new Card('K', 'hearts')]) {
        note([card.rank, card.suit, card.points, card.face, `${card}`]);
      }
      const deck = new Deck(createRandom(7));
      note(Array.from({ length: 52 }, () => deck.nextCard()).join(' '));
      deck.shuffle();
      note(`${deck.nextCard()} ${new Deck({ below: (bound) => bound - 1 }).nextCard()}`);
    },

    'GoldDuke rounds'(note) {
      class Bold extends Player {
        howMuchDoYouBet() {
          return 300;
        }
        takeThisCard(card, facing) {
          note([card instanceof Card, `${card}`, facing]);
          super.takeThisCard(card, facing);
        }
        howManyCardsDoYouWant(position) {
          note(position);
          return position.total < 21 ? 1 : 0;
        }
      }
      const wantsCard = (position) => (note(position), position.total < 17);
      const players = [
        new Bold('Bo'),
        new HumanGoldDukePlayer('Noah', { bet: () => 25, wantsCard }),
      ];
      const dealer = new GoldDukeDealer(new Deck(createRandom(7)));
      const table = new Table(dealer, players, { onEvent: note });
      note([table.ties, table.dealer === dealer, table.players.map(String)]);
      for (let round = 0; round < 2; round++) {
        note(dealer.dealHand());
        note([dealer.cards.join(' '), dealer.total, dealer.showMeDownCard()]);
        note(players.map(({ name, cash, cards, total }) => [name, cash, cards.join(' '), total]));
      }
    },

    'long GoldDuke runs under each tie rule'(note) {
      for (const ties of ['push', 'lose']) {
        const players = [...'ABCDEFG'].map((name) => new Cautious(name));
        for (const player of players) player.cash = 5000;
        const dealer = new GoldDukeDealer(new Deck(createRandom('long')));
        const table = new Table(dealer, players, { ties });
        for (let round = 0; round < 300; round++) table.dealer.dealHand();
        note(players.map(({ cash }) => cash));
      }
    },

    'a dealer and a deck of its own'(note) {
      class Stacked extends Deck {
        ranks = ['2', '3', 'K', 'A', '9', '5'];
        shuffle() {
          note('shuffled');
        }
        nextCard() {
          return new Card(this.ranks.shift(), 'clubs');
        }
      }
      class HighCard extends Dealer {
        dealHand() {
          const players = this.whoAreThePlayersAtYourTable();
          this.shuffle();
          this.dealToAllPlayers('up');
          this.dealToPlayer(players[1], 'down');
          this.dealToSelf('down');
          this.dealToSelf('up');
          note([`${this.showMeDownCard()}`, this.cards.join(' '), this.total]);
          note(players.map(({ total, faceUpTotal }) => [total, faceUpTotal]));
          this.turnDownCard();
          this.shuffle();
          note([this.cards, this.showMeDownCard(), this.table.players.map(({ cards }) => cards)]);
          return [];
        }
      }
      const players = [new Cautious('A'), new Cautious('B')];
      new Table(new HighCard(new Stacked(createRandom(1))), players, {
        onEvent: note,
      }).dealer.dealHand();
    },

    'a regular duel': duel('regular', 7, {}),
    'an HD duel with a fixed lead': duel('hd', 8, { lead: 'first', leader: 1 }),

    'whole matches'(note) {
      for (const mode of ['regular', 'hd']) {
        const adapter = new DuelAdapter(mode);
        const decide = (position) => coach.move('casual', position);
        const players = [new YouthPlayer('Ada'), new AdultPlayer('Noah')];
        const seats = players.map(({ name, age }) => ({
          player: adapter.createPlayer(name, age),
          decide,
        }));
        const match = adapter.startMatch(seats, randomCards(createRandom(3)));
        const totals = [];
        while (match.winner === null) totals.push(match.playRound(300).map(({ total }) => total));
        note([totals, match.winner, seats.map(({ player }) => player.cash)]);
      }
    },

    'a duel with a draw of its own'(note) {
      const decide = ({ step }) => (step === 'opening' ? { dependent: 1, attack: 1 } : 0);
      const seats = [new YouthPlayer('A'), new AdultPlayer('B')].map((player) => ({
        player,
        decide,
      }));
      const draw = (range, kind) => (note([range, kind]), range.highest);
      note(new DuelAdapter('hd').startMatch(seats, draw).playRound(50));
    },

    'duel players'(note) {
      const show = (player) => {
        const { name, age, cash, attackCards, attackSum, dependentCards, dependentSum } = player;
        note([name, age, cash, attackCards, attackSum, dependentCards, dependentSum, player.total]);
      };
      const player = new AdultPlayer('Noah');
      player.addCash(50);
      player.removeCash(20);
      player.replaceAttackCards([5 * POINT, 6 * POINT]);
      player.addAttackCard(7 * POINT);
      player.replaceDependentCards([2 * POINT]);
      player.addDependentCard(3 * POINT);
      const [copy, assigned] = [player.copy(), new AdultPlayer('Other').assign(player)];
      player.addAttackCard(4 * POINT);
      [player, copy, assigned, new YouthPlayer('Ada')].forEach(show);
      for (const other of [player, assigned]) {
        note([copy.equals(other), copy.isLessThan(other), other.isGreaterThan(copy)]);
      }
    },

    instanceof(note) {
      const classes = { Player, Dealer, DuelPlayer, YouthPlayer, AdultPlayer, Refusal, Error };
      const adapter = new DuelAdapter('hd');
      for (const made of [
        new HumanGoldDukePlayer('Noah', { bet: () => 10, wantsCard: () => false }),
        new GoldDukeDealer(new Deck(createRandom(1))),
        adapter.createPlayer('Ada', 'youth'),
        adapter.createPlayer('Noah', 'adult').copy(),
        new Refusal('No.'),
      ]) {
        note(Object.keys(classes).filter((name) => made instanceof classes[name]));
      }
    },

    refusals(note) {
      const seat = (...players) =>
        new Table(new GoldDukeDealer(new Deck(createRandom(7))), players);
      const deal = (habits) => seat(Object.assign(new Cautious('A'), habits)).dealer.dealHand();
      for (const attempt of [
        () => seat(),
        () => deal({ howMuchDoYouBet: () => 301 }),
        () => deal({ cash: 9 }),
        () => deal({ howManyCardsDoYouWant: () => 2 }),
        () => new DuelAdapter('4k'),
        () => coach.advise({ ...HAND, total: 19 }),
        () => coach.move('casual', HAND),
        () => coach.move('chart', OPENING),
        () => coach.assess(OPENING, { dependent: 0, attack: 11 }),
      ]) {
        try {
          attempt();
          note('accepted');
        } catch (error) {
          note([error instanceof Refusal, error.name, error.code]);
        }
      }
    },

    'the coach on GoldDuke'(note) {
      const crowded = { ...HAND, ties: 'lose', total: 17, hand: [11, 6], up: 5, seen: [10, 10, 2] };
      for (const position of [HAND, crowded]) {
        note(coach.advise(position));
        note([0, 1].map((answer) => coach.assess(position, answer)));
        note(['dealer', 'chart', 'perfect'].map((kind) => coach.move(kind, position)));
        note([coach.goldDukeValue(position.ties), coach.goldDukeStrategy(position.ties)]);
      }
    },

    'the coach on the duel'(note) {
      const { choices, best } = coach.advise(OPENING);
      note([choices.length, choices.includes(best), best, choices[1], choices.at(-1)]);
      note(coach.assess(OPENING, { dependent: 2, attack: 3 }));
      note(coach.move('perfect', OPENING));
      for (const position of [
        { ...DUEL, step: 'dependent', total: 22_000 },
        { ...DUEL, step: 'attack', mode: 'hd', total: 13_253, against: 16_871 },
      ]) {
        note(coach.advise(position));
        note(coach.assess(position, 0));
        note(['casual', 'perfect'].map((kind) => coach.move(kind, position)));
      }
      note(coach.duelStrategy(PAIRING));
      note([coach.duelValue(PAIRING), coach.duelValue(PAIRING, 'casual')]);
      note(coach.duelValue(PAIRING, 'perfect', 'casual'));
    },
  };
}

/** Copies each value as it is noted, for the library may change it later. */
export function observe(program) {
  const notes = [];
  program((value) => void notes.push(structuredClone(value)));
  return notes;
}
