export const round = {
  'cards.name':
    '{rank, select, J {Jack} Q {Queen} K {King} A {Ace} other {{rank}}} of {suit, select, clubs {clubs} diamonds {diamonds} hearts {hearts} other {spades}}',
  'cards.ofPoints': '{points, plural, =11 {aces} other {#s}}',

  'common.count': '{count, number}',
  'common.dollars': '{amount, number, dollars}',
  'common.dollarsAndCents': '{amount, number, cents}',
  'common.netDollars': '{amount, number, net}',
  'common.netDollarsAndCents': '{amount, number, netCents}',
  'common.percent': '{share, number, ::percent}',
  'common.percentTenths': '{share, number, ::percent .0 group-off}',
  'common.percentHundredths': '{share, number, ::percent .00}',
  'common.chanceUnder': 'under {chance}',
  'common.chanceOver': 'over {chance}',
  'common.chanceUnderBrief': '<{chance}',
  'common.chanceOverBrief': '>{chance}',

  'round.chips': '{amount, plural, one {# chip} other {# chips}}',
  'round.netChips': '{amount, number, signed}',
  'round.netChipsExactly': '{amount, number, signedHundredths}',
  'round.chipsExactly': '{amount, number, ::.00 group-off} chips',
  'round.share': '{share, number, ::percent .0 group-off} of a round',
  'round.netShare': '{share, number, ::percent .0 group-off sign-except-zero}',
  'round.underACent': 'under a cent',
  'round.nextToNothing': 'next to nothing',
  'round.rebuyRule':
    'Below {lowest, number, dollars} you may rebuy, which sets your bankroll to {bankroll, number, dollars}.',
  'round.typed.noBet': 'Enter a bet.',
  'round.typed.notABet':
    '{unit, select, chips {A bet is a whole number of chips, such as 20.} other {A bet is a whole number of dollars, such as 20.}}',
  'round.typed.notACount': 'A count is a whole number of cards, such as 2.',

  'round.asSentence': '{words}.',
  'round.turn': '{who, select, dealer {Dealer’s turn.} other {{name}’s turn.}}',
  'round.faceDown':
    '{who, select, dealer {Dealer takes a card face down.} other {{name} takes a card face down.}}',
  'round.outcome':
    '{outcome, select, win {{name} wins.} push {{name} draws.} other {{name} loses.}}',
  'round.bankroll': 'Bankroll {cash, number, dollars}.',
  'round.chipsLeft': 'Now has {cash, plural, one {# chip} other {# chips}}.',
  'round.result': '{reason}: {payout}',
  'round.payout.unstaked':
    '{outcome, select, win {round won} push {round drawn} other {round lost}}',
  'round.payout.even': 'even',
  'round.payout.returned': 'bet returned',
  'round.reason.bust': 'Bust with {total, number}',
  'round.reason.perfect': 'A perfect {total, number}',
  'round.reason.wins': '{total, number} wins',
  'round.reason.compared':
    '{outcome, select, win {{total, number} beats {against, number}} push {Both {total, number}} other {{total, number} loses to {against, number}}}',
  'round.dealer.busts': 'Dealer busts',
  'round.dealer.stands': 'Dealer stands with {total, number}',
  'round.dealer.has': 'Dealer has {total, number}',

  'coach.risk': 'The next card busts you {chance} of the time.',
  'coach.estimate': 'The shoe could run out first, so these figures are estimates.',
  'coach.why.safeCard': 'The next card cannot bust you.',
  'coach.why.riskyCard':
    '{scope, select, rule {As a rule, another card is too likely to bust you.} other {Another card is too likely to bust you.}}',
  'coach.why.poorCard':
    '{scope, select, rule {As a rule, another card would do more harm than good.} other {Another card would do more harm than good.}}',
  'coach.why.usuallyBeaten':
    '{scope, select, rule {As a rule, the dealer’s {up, plural, =11 {ace} other {#}} usually beats {hand, select, soft {soft {total, number}} other {{total, number}}}.} other {The dealer’s {up, plural, =11 {ace} other {#}} usually beats {hand, select, soft {soft {total, number}} other {{total, number}}}.}}',
  'coach.why.cardHelps':
    '{scope, select, rule {As a rule, a card helps {hand, select, soft {soft {total, number}} other {{total, number}}} more than it hurts.} other {A card helps {hand, select, soft {soft {total, number}} other {{total, number}}} more than it hurts.}}',
  'coach.why.ahead':
    '{scope, select, rule {As a rule, {hand, select, soft {soft {total, number}} other {{total, number}}} is ahead of the dealer’s {up, plural, =11 {ace} other {#}}.} other {{hand, select, soft {Soft {total, number}} other {{total, number}}} is ahead of the dealer’s {up, plural, =11 {ace} other {#}}.}}',
  'coach.why.dealerBusts':
    '{scope, select, rule {As a rule, the dealer’s {up, plural, =11 {ace} other {#}} often busts, so let it take the risk.} other {The dealer’s {up, plural, =11 {ace} other {#}} often busts, so let it take the risk.}}',
  'coach.cards.dealt': 'the {dealt} already dealt',
  'coach.cards.toCome': 'the {toCome} still to come',
  'coach.cards.both': 'the {dealt} already dealt, and the {toCome} still to come',
  'coach.cards.own': 'the cards in it',
  'coach.downTo': 'That is down to {cards}.',
  'coach.played':
    '{standard, select, chart {Played by the chart.} count {Played by the count.} other {Played perfectly.}}',
  'coach.playedException':
    '{standard, select, chart {Played by the chart, though this hand was an exception.} count {Played by the count, though this hand was an exception.} other {Played perfectly, though this hand was an exception.}}',

  // A move that meets the standard need not be the best, and "close" alone reads as a button.
  'coach.grade.best': 'right',
  'coach.grade.close': 'close call',
  'coach.grade.inaccuracy': 'inaccuracy',
  'coach.grade.mistake': 'mistake',
  'coach.grade.blunder': 'blunder',
  'coach.tag.best': 'best',
  'coach.tag.close': 'close',
  'coach.tag.inaccuracy': 'inaccuracy',
  'coach.tag.mistake': 'mistake',
  'coach.tag.blunder': 'blunder',
  'coach.tag.chart': 'chart',
  'coach.tag.count': 'count',
  'coach.tag.perfect': 'perfect',
  'coach.tag.fine': 'fine',
  'coach.chance.win': 'Win {chance}',
  'coach.chance.push': 'Push {chance}',
  'coach.chance.lose': 'Lose {chance}',
  'coach.chance.over': 'End over {chance}',
  'coach.worth': 'Worth',
  'coach.figures': 'Figures',
  'coach.figuresCaption': 'What each move wins or loses, on average:',
  'coach.hint': 'Hint',
  'coach.closeHint': 'Close the hint',
  'coach.useBest': 'Use best',
  'coach.working': 'Working it out…',
  'coach.areYouSure': 'Are you sure?',
  'coach.rethink': 'Rethink',
  'coach.showMe': 'Show me',
  'coach.playAnyway': 'Play anyway',
  'coach.handGrade': 'The coach’s grade',
  'coach.reviewHand': 'Review this hand',
  'coach.nextGrade': 'Next grade',

  'coach.settings': 'Coaching',
  'coach.settingsFor': 'Coaching for',
  'coach.mode': 'Coach',
  'coach.mode.off': 'Off',
  'coach.mode.on-request': 'On request',
  'coach.mode.quiet': 'Quiet',
  'coach.mode.watching': 'Watching',
  'coach.modeNote.off': 'No hints, grades or warnings at the table.',
  'coach.modeNote.on-request': 'A hint when you ask, and nothing more.',
  'coach.modeNote.quiet': 'Hints, and a word on each hand once it is over.',
  'coach.modeNote.watching': 'Also a chance to think again before a costly move.',
  'coach.standard': 'Standard',
  'coach.standard.chart': 'Chart',
  'coach.standard.count': 'Count',
  'coach.standard.perfect': 'Perfect',
  'coach.standardNote.chart': 'A move by the chart is never a mistake.',
  'coach.standardNote.count': 'The chart, and its changes by the count where there is a shoe.',
  'coach.standardNote.perfect': 'The best move, given every card that has been seen.',

  'goldduke.move.label': '{move, select, hit {Hit} other {Stand}}',
  'goldduke.move.order': '{move, select, hit {Hit} other {Stand}}',
  'goldduke.coach.costly':
    '{move, select, hit {Hitting} other {Standing}} is {grade, select, best {best} close {close} inaccuracy {an inaccuracy} mistake {a mistake} other {a blunder}}: it gives up {loss} on average.',
  'goldduke.coach.sound':
    '{move, select, hit {Hitting} other {Standing}} is {merit, select, best {best} equal {as good as any choice} advised {right by {standard, select, count {the count} other {the chart}}} other {no worse than {standard, select, count {the count} other {the chart}}}}.',
  'goldduke.coach.isBetter': '{move, select, hit {Hitting} other {Standing}} is better.',
  'goldduke.coach.wasBetter': '{move, select, hit {Hitting} other {Standing}} was better.',
  'goldduke.coach.leavesChart':
    'The chart says to {move, select, hit {hit} other {stand}}, but this hand is an exception, because of {cards}.',
  'goldduke.coach.exception':
    'This hand is an exception: {move, select, hit {hitting} other {standing}} is better by {gain}, because of {cards}.',
  'goldduke.coach.slip':
    '{move, select, hit {Hitting} other {Standing}} on {total, number} against the dealer’s {up, plural, =11 {ace} other {#}} cost {cost}{slips, plural, =1 {} other { (worst of #)}}.',
  'goldduke.move.inPlace':
    '{move, select, hit {Hit} stand {Stand} other {Either move}} on {total, number} against the dealer’s {up, plural, =11 {ace} other {#}}',
  'goldduke.situation': 'on {total, number} against the dealer’s {up, plural, =11 {ace} other {#}}',
  'goldduke.ask': '{name} has {total, number} against the dealer’s {up, number}. Hit or stand?',
  'goldduke.told.reveal': 'Dealer turns over the {card}, making {total, number}.',
  'goldduke.told.answer': '{move, select, hit {{name} hits.} other {{name} stands.}}',
  'goldduke.told.card':
    '{who, select, dealer {Dealer gets the {card}, making {total, number}.} other {{name} gets the {card}, making {total, number}.}}',
  'goldduke.told.cardOver':
    '{who, select, dealer {Dealer gets the {card}, making {total, number}, which is over.} other {{name} gets the {card}, making {total, number}, which is over.}}',
  'goldduke.reason.tieLoses': 'Both {total, number}, and ties lose',
  'goldduke.moment.move':
    '{move, select, hit {Hit on {total, number}} other {Stand on {total, number}}}',
  'goldduke.computer.dealer': 'copies the dealer',
  'goldduke.computer.chart': 'follows the chart',
  'goldduke.computer.perfect': 'perfect',
  'goldduke.odds.edge': 'House edge {edge}',
  'goldduke.odds.perfect': 'Even perfect play loses {loss} of every $100 bet, on average.',
  'goldduke.odds.others': 'Following the chart loses {chart}, and copying the dealer {dealer}.',
  'goldduke.odds.oneSeat':
    'These figures are for one seat. A fuller table shows more cards, which helps a little.',

  'twenty-one.move.label':
    '{move, select, take {{step, select, attack {Take an attack card} other {Take a dependent card}}} decline {No card} other {{dependent, number} dependent, {attack, number} attack}}',
  'twenty-one.move.order':
    '{move, select, take {{step, select, attack {Take an attack card} other {Take a dependent card}}} decline {{step, select, attack {Take no attack card} other {Take no dependent card}}} askNone {Ask for no cards} other {Ask for {dependent, number} dependent and {attack, plural, one {# attack card} other {# attack cards}}}}',
  'twenty-one.coach.costly':
    '{move, select, take {Taking the card} decline {Declining} askNone {Asking for no cards} other {Asking for {dependent, number} dependent and {attack, plural, one {# attack card} other {# attack cards}}}} is {grade, select, best {best} close {close} inaccuracy {an inaccuracy} mistake {a mistake} other {a blunder}}: it gives up {loss} on average.',
  'twenty-one.coach.sound':
    '{move, select, take {Taking the card} decline {Declining} askNone {Asking for no cards} other {Asking for {dependent, number} dependent and {attack, plural, one {# attack card} other {# attack cards}}}} is {merit, select, best {best} equal {as good as any choice} advised {right by {standard, select, count {the count} other {the chart}}} other {no worse than {standard, select, count {the count} other {the chart}}}}.',
  'twenty-one.coach.isBetter':
    '{move, select, take {Taking the card} decline {Declining} askNone {Asking for no cards} other {Asking for {dependent, number} dependent and {attack, plural, one {# attack card} other {# attack cards}}}} is better.',
  'twenty-one.coach.wasBetter':
    '{move, select, take {Taking the card} decline {Declining} askNone {Asking for no cards} other {Asking for {dependent, number} dependent and {attack, plural, one {# attack card} other {# attack cards}}}} was better.',
  'twenty-one.coach.slip':
    '{move, select, take {Taking the card} decline {Declining} askNone {Asking for no cards} other {Asking for {dependent, number} dependent and {attack, plural, one {# attack card} other {# attack cards}}}}{place, select, leadOpening {} followOpening { against {against, number}} lead { on {total, number}} other { on {total, number} against {against, number}}} cost {cost}{slips, plural, =1 {} other { (worst of #)}}.',
  'twenty-one.move.inPlace':
    '{move, select, either {Either move} take {{step, select, attack {Take an attack card} other {Take a dependent card}}} decline {{step, select, attack {Take no attack card} other {Take no dependent card}}} askNone {Ask for no cards} other {Ask for {dependent, number} dependent and {attack, plural, one {# attack card} other {# attack cards}}}}{place, select, leadOpening {} followOpening { against {against, number}} lead { on {total, number}} other { on {total, number} against {against, number}}}',
  'twenty-one.situation':
    '{place, select, leadOpening {} followOpening {against {against, number}} lead {on {total, number}} other {on {total, number} against {against, number}}}',
  'twenty-one.why.lost': 'No card can save this round.',
  'twenty-one.why.sure': 'That makes sure of the round.',
  'twenty-one.why.aimsHigh': 'That aims high, and leaves room for the two optional cards.',
  'twenty-one.why.bestShot': 'That is your best shot at beating {against, number}.',
  'twenty-one.why.over': 'You are over, and only this card can bring you back.',
  'twenty-one.why.makesRoom': 'A lower total makes room for an attack card.',
  'twenty-one.why.tooLow': '{total, number} is too low to lead with.',
  'twenty-one.why.behind': '{total, number} does not beat {against, number}.',
  'twenty-one.why.noDifference': 'A card makes no difference.',
  'twenty-one.why.betterPlaced': 'You are better placed on {total, number} than lower down.',
  'twenty-one.ask':
    '{step, select, opening {{name}, how many dependent and attack cards?} dependent {{name} has {total, number}. One more dependent card?} other {{name} has {total, number}. One more attack card?}}',
  'twenty-one.told.leads': '{name} leads.',
  'twenty-one.told.follows': '{name} follows.',
  'twenty-one.told.takes':
    '{step, select, attack {{name} takes one more attack card.} other {{name} takes one more dependent card.}}',
  'twenty-one.told.declines':
    '{step, select, attack {{name} declines one more attack card.} other {{name} declines one more dependent card.}}',
  'twenty-one.told.asks':
    '{name} asks for {dependent, number} dependent and {attack, number} attack.',
  'twenty-one.told.attack': 'Attack card, plus {value, number}, making {total, number}.',
  'twenty-one.told.dependent': 'Dependent card, minus {value, number}, making {total, number}.',
  'twenty-one.told.ends': '{name} ends on {total, number}.',
  'twenty-one.told.endsOver': '{name} ends on {total, number}, and is disqualified.',
  'twenty-one.reason.bothBust': 'Both bust',
  'twenty-one.points': '{points, number, ::group-off}',
  'twenty-one.typed.notPoints': 'Points are a number with at most three decimals, such as 16.871.',
  'twenty-one.moment.drawn': 'Drawn to {total, number}',
  'twenty-one.moment.noCards': 'No cards',
  'twenty-one.moment.take': '{step, select, attack {Take attack card} other {Take dependent card}}',
  'twenty-one.moment.decline': '{step, select, attack {No attack card} other {No dependent card}}',
  'twenty-one.moment.ask': '{dependent, number}\u00a0dependent, {attack, number}\u00a0attack',
  'twenty-one.computer.casual': 'casual',
  'twenty-one.computer.perfect': 'perfect',
  'twenty-one.keys.dependent': 'Dependent cards: fewer, more',
  'twenty-one.keys.attack': 'Attack cards: fewer, more',
  'twenty-one.keys.draw': 'Draw those cards',
  'twenty-one.role.label': 'Age',
  'twenty-one.role.note': 'Attack cards run from {lowest, number} to {highest, number}.',
  'twenty-one.odds.even': 'An even match',
  'twenty-one.odds.alternates': 'The house takes nothing, and the lead alternates.',
  'twenty-one.odds.edge': 'Seat {seat, number}’s edge is {edge}',
  'twenty-one.odds.perfect':
    'If both play perfectly, it gains {gain} of every $100 bet, on average. The house takes nothing.',
  'twenty-one.odds.causes':
    'Following is an advantage, and so is being a Youth, whose cards vary less.',

  'blackjack.move.label':
    '{move, select, hit {Hit} stand {Stand} double {Double} split {Split} surrender {Surrender} insure {Insure} other {No insurance}}',
  'blackjack.move.order':
    '{move, select, hit {Hit} stand {Stand} double {Double} split {Split} surrender {Surrender} insure {Take insurance} other {Decline insurance}}',
  'blackjack.coach.costly':
    '{move, select, hit {Hitting} stand {Standing} double {Doubling} split {Splitting} surrender {Surrendering} insure {Insuring} other {Declining insurance}} is {grade, select, best {best} close {close} inaccuracy {an inaccuracy} mistake {a mistake} other {a blunder}}: it gives up {loss} on average.',
  'blackjack.coach.sound':
    '{move, select, hit {Hitting} stand {Standing} double {Doubling} split {Splitting} surrender {Surrendering} insure {Insuring} other {Declining insurance}} is {merit, select, best {best} equal {as good as any choice} advised {right by {standard, select, count {the count} other {the chart}}} other {no worse than {standard, select, count {the count} other {the chart}}}}.',
  'blackjack.coach.isBetter':
    '{move, select, hit {Hitting} stand {Standing} double {Doubling} split {Splitting} surrender {Surrendering} insure {Insuring} other {Declining insurance}} is better.',
  'blackjack.coach.wasBetter':
    '{move, select, hit {Hitting} stand {Standing} double {Doubling} split {Splitting} surrender {Surrendering} insure {Insuring} other {Declining insurance}} was better.',
  'blackjack.coach.leavesChart':
    'The chart says to {move, select, hit {hit} stand {stand} double {double} split {split} surrender {surrender} insure {take insurance} other {decline insurance}}, but this hand is an exception, because of {cards}.',
  'blackjack.coach.exception':
    'This hand is an exception: {move, select, hit {hitting} stand {standing} double {doubling} split {splitting} surrender {surrendering} insure {insuring} other {declining insurance}} is better by {gain}, because of {cards}.',
  'blackjack.coach.exceptionToCount':
    'This hand is an exception: {move, select, hit {hitting} stand {standing} double {doubling} split {splitting} surrender {surrendering} insure {insuring} other {declining insurance}} is better by {gain}.',
  'blackjack.coach.byCount':
    'The chart says to {move, select, hit {hit} stand {stand} double {double} split {split} surrender {surrender} insure {take insurance} other {decline insurance}}, but the true count is {count, number, signed}.',
  'blackjack.coach.slip':
    '{move, select, hit {Hitting} stand {Standing} double {Doubling} split {Splitting} surrender {Surrendering} insure {Insuring} other {Declining insurance}} {step, select, insurance {against the dealer’s {up, plural, =11 {ace} other {#}}} other {on {hand, select, pair {a pair of {pair, plural, =11 {aces} other {#s}}} soft {soft {total, number}} other {{total, number}}} against the dealer’s {up, plural, =11 {ace} other {#}}}} cost {cost}{slips, plural, =1 {} other { (worst of #)}}.',
  'blackjack.move.inPlace':
    '{move, select, hit {Hit} stand {Stand} double {Double} split {Split} surrender {Surrender} insure {Take insurance} decline {Decline insurance} other {Either move}} {step, select, insurance {against the dealer’s {up, plural, =11 {ace} other {#}}} other {on {hand, select, pair {a pair of {pair, plural, =11 {aces} other {#s}}} soft {soft {total, number}} other {{total, number}}} against the dealer’s {up, plural, =11 {ace} other {#}}}}',
  'blackjack.situation':
    '{step, select, insurance {against the dealer’s {up, plural, =11 {ace} other {#}}} other {on {hand, select, pair {a pair of {pair, plural, =11 {aces} other {#s}}} soft {soft {total, number}} other {{total, number}}} against the dealer’s {up, plural, =11 {ace} other {#}}}}',
  'blackjack.why.double':
    '{scope, select, rule {As a rule, one more card puts you ahead of the dealer’s {up, plural, =11 {ace} other {#}}, on average.} other {One more card puts you ahead of the dealer’s {up, plural, =11 {ace} other {#}}, on average.}}',
  'blackjack.why.split':
    '{scope, select, rule {As a rule, two hands of one {pair, plural, =11 {ace} other {#}} each do better than {hand, select, soft {soft {total, number}} other {{total, number}}}.} other {Two hands of one {pair, plural, =11 {ace} other {#}} each do better than {hand, select, soft {soft {total, number}} other {{total, number}}}.}}',
  'blackjack.why.surrender':
    '{scope, select, rule {As a rule, playing {hand, select, soft {soft {total, number}} other {{total, number}}} against the dealer’s {up, plural, =11 {ace} other {#}} costs more than half the bet, on average.} other {Playing {hand, select, soft {soft {total, number}} other {{total, number}}} against the dealer’s {up, plural, =11 {ace} other {#}} costs more than half the bet, on average.}}',
  'blackjack.why.insure':
    '{scope, select, rule {As a rule, enough of the unseen cards are tens for it to pay.} other {Enough of the unseen cards are tens for it to pay.}}',
  'blackjack.why.decline':
    '{scope, select, rule {As a rule, the dealer has blackjack too seldom for it to pay.} other {The dealer has blackjack too seldom for it to pay.}}',
  'blackjack.totalName': '{hand, select, soft {soft {total, number}} other {{total, number}}}',
  'blackjack.ask.insurance':
    '{name} has {hand, select, pair {a pair of {pair, plural, =11 {aces} other {#s}}} soft {soft {total, number}} other {{total, number}}} against the dealer’s {up, plural, =11 {ace} other {#}}. Insurance?',
  'blackjack.ask.play':
    '{name} has {hand, select, pair {a pair of {pair, plural, =11 {aces} other {#s}}} soft {soft {total, number}} other {{total, number}}} against the dealer’s {up, plural, =11 {ace} other {#}}. {moves}?',
  'blackjack.ask.firstMove': '{move, select, hit {Hit} other {Stand}}',
  'blackjack.ask.laterMove':
    '{move, select, stand {stand} double {double} split {split} other {surrender}}',
  'blackjack.told.shuffle': 'Dealer shuffles.',
  'blackjack.told.ranOut': 'The shoe is empty. A fresh one comes in.',
  'blackjack.told.cut': 'The cut card is out: this is the last round before a shuffle.',
  'blackjack.told.peekFinds': 'Dealer peeks, and has blackjack.',
  'blackjack.told.peek': 'Dealer peeks, and has no blackjack.',
  'blackjack.told.reveal':
    'Dealer turns over the {card}, {hand, select, blackjack {making blackjack} over {and busts with {total, number}} soft {making soft {total, number}} other {making {total, number}}}.',
  'blackjack.told.card':
    '{who, select, dealer {Dealer} other {{name}}} gets the {card}, {hand, select, blackjack {making blackjack} over {and busts with {total, number}} soft {making soft {total, number}} other {making {total, number}}}.',
  'blackjack.told.nextHand': '{name}’s hand {hand, number}.',
  'blackjack.told.answer':
    '{move, select, hit {{name} hits.} stand {{name} stands.} double {{name} doubles for {stake}.} split {{name} splits for {stake}.} surrender {{name} surrenders.} insure {{name} takes insurance for {stake}.} other {{name} declines insurance.}}',
  'blackjack.told.split': 'Each hand starts from {total, plural, =11 {an ace} other {#}}.',
  'blackjack.reason.surrendered': 'Surrendered',
  'blackjack.reason.blackjack': 'Blackjack',
  'blackjack.reason.bothBlackjack': 'Both have blackjack',
  'blackjack.reason.loses': '{total, number} loses',
  'blackjack.reason.losesToBlackjack': '{total, number} loses to blackjack',
  'blackjack.reason.insuranceWon': 'insurance won',
  'blackjack.reason.insuranceLost': 'insurance lost',
  'blackjack.reason.several': '{first}; {second}',
  'blackjack.dealer.blackjack': 'Dealer has blackjack',
  'blackjack.moment.move':
    '{move, select, hit {Hit} stand {Stand} double {Double} split {Split} other {Surrender}} on {hand, select, soft {soft {total, number}} other {{total, number}}}',
  'blackjack.moment.ofHand': '{cards}: {move}',
  'blackjack.moment.allDrawn': 'All the cards drawn',
  'blackjack.moment.allDrawnThenDealer': 'All the cards drawn, then the dealer',
  'blackjack.moment.peek': 'The dealer peeks',
  'blackjack.computer.dealer': 'copies the dealer',
  'blackjack.computer.chart': 'follows the chart',
  'blackjack.computer.counter': 'counts cards',
  'blackjack.computer.perfect': 'perfect',
  'blackjack.keys.moves': 'Double, split, surrender',
  'blackjack.keys.insurance': 'Insure, or not',
  'blackjack.keys.count': 'Show the count',
  'blackjack.odds.edge': '{side, select, player {Your edge {edge}} other {House edge {edge}}}',
  'blackjack.odds.perfect':
    '{side, select, player {From a fresh shoe, perfect play wins {amount} of every $100 bet, on average.} other {From a fresh shoe, perfect play loses {amount} of every $100 bet, on average.}} Each rule is compared with the Las Vegas shoe’s.',
} as const;
