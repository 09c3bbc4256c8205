export const engine = {
  'blackjack.refusal.overfullShoe': 'The shoe holds more of a card than its decks do.',
  'blackjack.refusal.betExample': '{amount, number, dollars}',
  'blackjack.refusal.betStep':
    'Bets go in tens, so that every payout is whole dollars: try {examples}.',
  'blackjack.refusal.notNow': 'This hand cannot {move} now: the answer is {choices}.',
  'blackjack.refusal.notAnAnswer': 'The answer is {choices}.',
  'blackjack.refusal.cardsLeft':
    'The cards left are ten counts, for 2 to ace, that the shoe could hold.',
  'blackjack.refusal.handCount': 'A seat has 1 to {most} hands, not {hands}.',
  'blackjack.refusal.isSoft': 'The hand is a soft {total}.',
  'blackjack.refusal.isHard': 'The hand is a hard {total}.',
  'blackjack.refusal.splitAce': 'A split ace gets one card only.',
  'blackjack.refusal.insurance': 'Insurance is offered on the first two cards, against an ace.',
  'blackjack.refusal.wrongMoves': 'Those are not the moves that the rules allow this hand.',
  'blackjack.refusal.noHiddenCard': 'No card is left to be the dealer’s hidden one.',
  'blackjack.refusal.certainBlackjack':
    'Every card left gives the dealer a blackjack, so no hand is played.',
  'blackjack.rival.jasper': 'Doubles any first two cards under 15, and always takes insurance.',
  'blackjack.rival.ambrose': 'Is sure that the dealer has 20, and hits anything under 19.',
  'blackjack.rival.rosalind': 'Follows the chart to the letter.',
  'blackjack.rival.vesper': 'Counts the cards, and leaves the chart when the count says so.',

  'cards.tooManyForShoe':
    '{points, plural, =11 {The shoe has only {most} aces, not {shown}.} other {The shoe has only {most} cards worth #, not {shown}.}}',
  'cards.noSuchPoints': 'No card is worth {points}: cards run from 2 to 11 points.',
  'cards.handTooShort': 'A hand has at least two cards.',
  'cards.handIsOver': 'A hand of {total} is over {target}, and has lost.',
  'cards.tooManyForDeck':
    '{points, plural, =11 {The deck has only {most} aces, not {shown}.} other {The deck has only {most} cards worth #, not {shown}.}}',

  'goldduke.refusal.wrongTotal': 'The hand adds up to {sum}, not {total}.',
  'goldduke.refusal.noCardOffered': 'A hand of {total} is offered no card.',
  'goldduke.refusal.tooMuchSeen': 'The other seats can show at most {most} points, not {seen}.',
  'goldduke.rival.pip': 'Wants a perfect hand, and hits anything under 22.',
  'goldduke.rival.marigold': 'Never risks a bust: she stands on 14 or more.',
  'goldduke.rival.bramble': 'Copies the dealer, whatever the dealer shows.',
  'goldduke.rival.vesper': 'Follows the chart to the letter.',
  'goldduke.rival.duke': 'Weighs every card on the table, and makes no mistakes.',

  'ladder.event.parlour': 'The Parlour Game',
  'ladder.event.garden': 'The Garden Party',
  'ladder.event.gallery': 'The Long Gallery',
  'ladder.event.final': 'The Duke’s Table',
  'ladder.event.courtyard': 'The Courtyard Bout',
  'ladder.event.armoury': 'The Armoury Cup',
  'ladder.event.dawn': 'The Duel at Dawn',
  'ladder.event.library': 'The Library Shoe',
  'ladder.event.ballroom': 'The Ballroom Stakes',
  'ladder.event.midnight': 'The Midnight Salon',
  'ladder.betting.showy': 'Bets the limit when in the lead, to rub it in, and 100 when not.',
  'ladder.betting.chasing': 'Bets 50, and doubles it after every loss until back in the lead.',
  'ladder.betting.shadowing':
    'Copies the nearest rival’s bet when ahead, and doubles the leader’s when behind.',
  'ladder.betting.patient':
    'Bets the least until the last five rounds, then enough to pass the leader.',
  'ladder.betting.shrewd':
    'Bets enough to take the lead, sits on it, and covers your bet in the last two rounds.',
  'ladder.betting.steady':
    'Bets {amount, number} a round, but the limit when behind in the last two.',

  'table.oneCardOffered': 'One card is on offer: the answer is 1 to take it or 0 to decline.',
  'table.bet.notWhole': 'A bet is a whole number of dollars.',
  'table.bet.tooSmall': 'The smallest bet is {lowest, number, dollars}.',
  'table.bet.tooLarge': 'The largest bet is {highest, number, dollars}.',
  'table.bet.notCovered':
    '{name} cannot bet {bet, number, dollars} with a bankroll of {cash, number, dollars}.',
  'table.answersLeftOver': 'The round ended with answers left over.',

  'twenty-one.refusal.count': 'Ask for a whole number of cards from 0 to {most}.',
  'twenty-one.refusal.opening': 'A turn opens with two counts: dependent cards and attack cards.',
  'twenty-one.refusal.matchOver': 'The match is over.',
  'twenty-one.refusal.totalAtOpening': 'The total is 0 before the opening.',
  'twenty-one.refusal.outOfReach.own':
    'The total cannot be {total}: the cards reach from {lowest} to {highest}.',
  'twenty-one.refusal.outOfReach.leader':
    'The leader’s total cannot be {total}: the cards reach from {lowest} to {highest}.',
  'twenty-one.refusal.notWhole.own':
    'The total cannot be {total}: totals are whole numbers in regular mode.',
  'twenty-one.refusal.notWhole.leader':
    'The leader’s total cannot be {total}: totals are whole numbers in regular mode.',
  'twenty-one.refusal.noSuchSum.own': 'The total cannot be {total}: no cards add up to it.',
  'twenty-one.refusal.noSuchSum.leader':
    'The leader’s total cannot be {total}: no cards add up to it.',
  'twenty-one.rival.tansy':
    'Opens with two attack cards and never takes a third, even when behind.',
  'twenty-one.rival.flint': 'Charges in with four attack cards, and often goes over.',
  'twenty-one.rival.orla': 'Opens with cards that cannot go over, and takes one more when behind.',
  'twenty-one.rival.corvin': 'Knows the odds of every opening, and makes no mistakes.',
} as const;
