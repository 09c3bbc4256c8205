export const blackjack = {
  'blackjack.name': 'Blackjack',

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

  'blackjack.chart.title': 'The chart',
  'blackjack.chart.byCount': 'By the count',
  'blackjack.chart.fallback':
    'If you may not {move, select, double {double} split {split} other {surrender}}, {next, select, hit {hit} stand {stand} double {double} split {split} other {surrender}}.',
  'blackjack.chart.laterFallback':
    'These figures are for two cards. With more, you may not {move, select, double {double} split {split} other {surrender}} and do best to {next, select, hit {hit} stand {stand} double {double} split {split} other {surrender}}.',
  'blackjack.chart.exception':
    '{best, select, hit {hit} stand {stand} double {double} split {split} other {surrender}} beats {charted, select, hit {hit} stand {stand} double {double} split {split} other {surrender}} by {gain}',
  'blackjack.chart.show': 'Show',
  'blackjack.chart.worth': 'For one seat and a fresh shoe.',
  'blackjack.chart.reading':
    'Your hand is on the left, the dealer’s card on top. A soft total counts an ace as 11. If you may not double or surrender, hit, or follow the small letter.',

  'blackjack.check.right': 'Right: it is {count, number, signed}.\n{right} of {outOf} so far.',
  'blackjack.check.wrong': 'Not quite: it is {count, number, signed}.\n{right} of {outOf} so far.',
  'blackjack.check.about': 'Asks you for the running count now and then',
  'blackjack.check.toggle': 'Test me',
  'blackjack.check.label': 'Count check',
  'blackjack.check.field': 'Running count?',
  'blackjack.check.skip': 'Skip',

  'blackjack.countdown.low': '2 to 6',
  'blackjack.countdown.middle': '7 to 9',
  'blackjack.countdown.high': 'Tens and aces',
  'blackjack.countdown.right':
    'The count was {count}. The cards that stayed down bring it back to 0:',
  'blackjack.countdown.wrong':
    'The count was {count}, not {given, number, signed}. The cards that stayed down bring it back to 0:',
  'blackjack.countdown.field': 'The running count',
  'blackjack.countdown.start': 'Start',
  'blackjack.countdown.next': 'Next',
  'blackjack.countdown.task':
    '{turned} of {size} cards. Start from 0 and keep the running count. The last {held} cards stay face down.',

  'blackjack.drill.hard': 'Hard totals',
  'blackjack.drill.hard.note': 'No ace that counts 11.',
  'blackjack.drill.soft': 'Soft totals',
  'blackjack.drill.soft.note': 'An ace that can still count 1.',
  'blackjack.drill.pair': 'Pairs',
  'blackjack.drill.pair.note': 'Split them, or keep them?',
  'blackjack.drill.counting': 'Count the shoe',
  'blackjack.drill.countdown': 'Count down a deck',
  'blackjack.drill.countdown.note': 'One card at a time, against the clock.',
  'blackjack.drill.countdownSeveral': 'Several at a time',
  'blackjack.drill.countdownSeveral.note': 'Two to four cards, as a table shows them.',
  'blackjack.drill.trueCount': 'The true count',
  'blackjack.drill.trueCount.note': 'Judge the decks left, and divide.',
  'blackjack.drill.indices': 'Index hands',
  'blackjack.drill.indices.note': 'Where the count changes the play.',

  'blackjack.indices.count': 'The count',
  'blackjack.indices.count.note':
    'Hi-Lo: 2 to 6 count +1, tens and aces −1. The true count is that for each deck left, rounded down. A star marks hands that may not double or surrender.',
  'blackjack.indices.method': 'The method',
  'blackjack.indices.method.note':
    'These rules are solved for the average shoe at a few true counts from {lowest, number, signed} to {highest, number, signed}, and each move’s values are joined by straight lines. An index is where two cross. The coach uses the exact cards instead.',
  'blackjack.indices.usual': 'Learn these first',
  'blackjack.indices.usual.note':
    'They change between {lowest, number, signed} and {highest, number, signed}, where the count usually is.',
  'blackjack.indices.rare': 'For rarer counts',
  'blackjack.indices.rare.note': 'The further from zero, the less often you will need one.',
  'blackjack.indices.starred': '{hand} against {up}*',
  'blackjack.indices.hand': '{hand} against {up}',
  'blackjack.indices.label': 'Index plays',
  'blackjack.indices.insure': 'Take insurance from {count}',
  'blackjack.indices.from': 'from {count}{otherwise}',
  'blackjack.indices.otherwise':
    ', else {move, select, hit {hit} stand {stand} double {double} split {split} other {surrender}}',

  'blackjack.position.play': 'First hand',
  'blackjack.position.split': 'Split hand',
  'blackjack.position.insurance': 'Insurance',
  'blackjack.position.others': 'Other cards since the shuffle, if any',

  'blackjack.quiz.aid': 'True count {count, number, signed}',
  'blackjack.quiz.check': 'Check',
  'blackjack.quiz.unreadable': 'Type a number, such as 2 or −1.',

  'blackjack.trueCount.decksField': 'Decks left',
  'blackjack.trueCount.field': 'True count',
  'blackjack.trueCount.prompt': 'Now type the true count.',
  'blackjack.trueCount.played': 'Played, from {decks, plural, one {# deck} other {# decks}}',
  'blackjack.trueCount.running': 'Running count',
  'blackjack.trueCount.tray': 'The tray is {share, number, percent} full.',
  'blackjack.trueCount.next': 'Next shoe',
  'blackjack.trueCount.solution':
    '{running, number, signed} for {decks, number, ::.0} decks left is a true count of {count}.',
  'blackjack.trueCount.value': '{value, number, ::sign-except-zero .0}',
  'blackjack.trueCount.given':
    'You said {decks, plural, one {# deck} other {# decks}} and {count, number, ::sign-except-zero .#}.',
  'blackjack.trueCount.task.quarter':
    'Each mark on the tray is a deck. Judge how many are still to come, to within a quarter of a deck. Then divide the running count by that, and round down.',
  'blackjack.trueCount.task.half':
    'Each mark on the tray is a deck. Judge how many are still to come, to within half a deck. Then divide the running count by that, and round down.',

  'blackjack.lesson.doubleAndSplit.heading': 'Double and Split',
  'blackjack.lesson.doubleAndSplit': 'Each adds a second bet. Later lessons teach them.',
  'blackjack.lesson.cards2To6.heading': '2 to 6',
  'blackjack.lesson.cards2To6': 'Count {tag, number, signed}.',
  'blackjack.lesson.cards7To9.heading': '7 to 9',
  'blackjack.lesson.cards7To9': 'Count {tag, number, signed}.',
  'blackjack.lesson.cards10ToAce.heading': '10 to ace',
  'blackjack.lesson.cards10ToAce': 'Count {tag, number, signed}.',
  'blackjack.signedCount': '{value, number, signed}',
  'blackjack.lesson.bet': '{value, number, dollars}',

  'blackjack.lesson.firstHand.title': 'A first hand',
  'blackjack.lesson.firstHand.about': 'Hit, stand, and the best hand of all.',
  'blackjack.lesson.firstHand.theAim.heading': 'The aim',
  'blackjack.lesson.firstHand.theAim': 'Get closer to 21 than the dealer, without going over.',
  'blackjack.lesson.firstHand.cards.heading': 'Cards',
  'blackjack.lesson.firstHand.cards':
    'A number counts as itself. J, Q and K count 10. A, the ace, counts 11 or 1.',
  'blackjack.lesson.firstHand.hit.heading': 'Hit',
  'blackjack.lesson.firstHand.hit': 'Take one more card.',
  'blackjack.lesson.firstHand.stand.heading': 'Stand',
  'blackjack.lesson.firstHand.stand': 'Take no more.',
  'blackjack.lesson.firstHand.bust.heading': 'Bust',
  'blackjack.lesson.firstHand.bust': 'Go over 21, and lose.',
  'blackjack.lesson.firstHand.hand1.step1':
    'I am the dealer: I hand out the cards, and you play against me. We each add up our cards, and whoever is closer to 21 wins. Go over 21, and you lose.',
  'blackjack.lesson.firstHand.hand1.step2':
    'Your 7 and 5 make 12. I show a 9, and keep one card hidden. 12 will seldom beat me, so take another card: press Hit. Double and Split raise your bet, and can wait for their own lessons.',
  'blackjack.lesson.firstHand.hand1.step3':
    '20 is nearly perfect, and another card would take you over {bust, number, percent} of the time. Stop here: press Stand.',
  'blackjack.lesson.firstHand.hand1.step4':
    'My hidden king counts 10, so I have 19. Your 20 is closer. The chips in your circle were your bet, and a win pays as much again: {net, number, dollars}.',
  'blackjack.lesson.firstHand.hand2.step1':
    'I have no choices: I must take cards until I have 17 or more. Showing a 6, I go over, or bust, {dealerBusts, number, percent} of the time. So leave the risk to me.',
  'blackjack.lesson.firstHand.hand2.step1.otherwise':
    'If you bust first you lose, whatever I do next.',
  'blackjack.lesson.firstHand.hand2.step2':
    'I bust, and your 14 wins. Always look at my card before you decide.',
  'blackjack.lesson.firstHand.hand3.step1':
    'An ace counts 11, so with a king it makes 21 in two cards. That is a blackjack, the best hand there is. It pays 3 to 2: {net, number, dollars} for your {bet, number, dollars}.',

  'blackjack.lesson.softHands.title': 'Soft hands',
  'blackjack.lesson.softHands.about': 'An ace gives you a free try.',
  'blackjack.lesson.softHands.soft.heading': 'Soft',
  'blackjack.lesson.softHands.soft':
    'An ace is counting 11. It drops to 1 if need be, so one card cannot bust you.',
  'blackjack.lesson.softHands.hard.heading': 'Hard',
  'blackjack.lesson.softHands.hard': 'No ace is counting 11.',
  'blackjack.lesson.softHands.soft17OrLess.heading': 'Soft 17 or less',
  'blackjack.lesson.softHands.soft17OrLess': 'Never stand.',
  'blackjack.lesson.softHands.soft18.heading': 'Soft 18',
  'blackjack.lesson.softHands.soft18': 'Hit against a 9, a 10 or an ace.',
  'blackjack.lesson.softHands.hand1.step1':
    'An ace counts 11, or 1 if 11 would bust you. While it counts 11 your hand is called soft. This is soft 16, and no card can bust it.',
  'blackjack.lesson.softHands.hand1.step1.otherwise': 'A card cannot bust you, and 16 is weak.',
  'blackjack.lesson.softHands.hand1.step2':
    'The 9 would have taken you over, so the ace dropped to 1. You have 15, and it is hard: there is no cushion now. But my 8 is strong, so go on.',
  'blackjack.lesson.softHands.hand1.step2.otherwise':
    'Showing an 8, I bust only {dealerBusts, number, percent} of the time.',
  'blackjack.lesson.softHands.hand1.step3': '20. And now?',
  'blackjack.lesson.softHands.hand1.step4': '20 beats 18. The ace gave you a free try.',
  'blackjack.lesson.softHands.hand2.step1':
    'Soft 18 looks good, but my 9 often becomes more. On average, standing is worth {stand, number, netCents} here, and hitting {hit, number, netCents}. Choose the smaller loss.',
  'blackjack.lesson.softHands.hand2.step2': 'Soft 20. Is that enough?',
  'blackjack.lesson.softHands.hand2.step2.otherwise': '20 is hard to improve.',
  'blackjack.lesson.softHands.hand2.step3': 'I had 19, so the free card turned a loss into a win.',

  'blackjack.lesson.doubling.title': 'Doubling',
  'blackjack.lesson.doubling.about': 'Bet more when the cards are on your side.',
  'blackjack.lesson.doubling.double.heading': 'Double',
  'blackjack.lesson.doubling.double':
    'On your first two cards: double the bet, take exactly one card, and stop.',
  'blackjack.lesson.doubling.with11.heading': 'With 11',
  'blackjack.lesson.doubling.with11': 'Double, except against an ace.',
  'blackjack.lesson.doubling.with10.heading': 'With 10',
  'blackjack.lesson.doubling.with10': 'Double against 2 to 9.',
  'blackjack.lesson.doubling.soft13To18.heading': 'Soft 13 to 18',
  'blackjack.lesson.doubling.soft13To18': 'Double against 5 or 6.',
  'blackjack.lesson.doubling.hand1.step1':
    'You may double your bet after seeing your first two cards. The price is that you get exactly one more. With 11 against my 6, that is a fine bargain.',
  'blackjack.lesson.doubling.hand1.step2':
    'On average, hitting is worth {hit, number, netCents} here, and doubling {double, number, netCents}. Press Double.',
  'blackjack.lesson.doubling.hand1.step3':
    '20 beats 18, and wins {net, number, dollars} instead of {bet, number, dollars}.',
  'blackjack.lesson.doubling.hand2.step1':
    '10 is a good start too, but so is my king. Double only when you are well ahead. What will you do?',
  'blackjack.lesson.doubling.hand2.step1.otherwise':
    'Here hitting is worth {hit, number, netCents}, and doubling {double, number, netCents}.',
  'blackjack.lesson.doubling.hand2.step2': '19. And now?',
  'blackjack.lesson.doubling.hand2.step3': 'A win, with no more at risk than the hand deserved.',
  'blackjack.lesson.doubling.hand3.step1':
    'Soft 17 cannot bust, and showing a 5 I bust {dealerBusts, number, percent} of the time. Your move.',
  'blackjack.lesson.doubling.hand3.step1.otherwise':
    'Hitting is worth {hit, number, netCents}, and doubling {double, number, netCents}.',
  'blackjack.lesson.doubling.hand3.step2':
    'I made 20, and you lose {net, number, dollars}. It was still right: a good double wins more often than it loses, but not every time.',

  'blackjack.lesson.splitting.title': 'Splitting',
  'blackjack.lesson.splitting.about': 'Turn one pair into two hands.',
  'blackjack.lesson.splitting.split.heading': 'Split',
  'blackjack.lesson.splitting.split':
    'Two cards of the same value may become two hands, each with its own bet.',
  'blackjack.lesson.splitting.alwaysSplit.heading': 'Always split',
  'blackjack.lesson.splitting.alwaysSplit': 'Aces and 8s.',
  'blackjack.lesson.splitting.neverSplit.heading': 'Never split',
  'blackjack.lesson.splitting.neverSplit': '10s and 5s.',
  'blackjack.lesson.splitting.hand1.step1':
    'Two 8s make 16, a miserable total. But a pair may be split into two hands, for a second bet. Hitting is worth {hit, number, netCents} on average, and splitting {split, number, netCents}. Press Split.',
  'blackjack.lesson.splitting.hand1.step2': 'You play them one at a time. The first has 18.',
  'blackjack.lesson.splitting.hand1.step3': 'And so has the second.',
  'blackjack.lesson.splitting.hand1.step4':
    'Both beat my 17. One bad hand became two good ones, and won {net, number, dollars}.',
  'blackjack.lesson.splitting.hand2.step1':
    'Together, two aces make only 12. Apart, each starts a hand from 11.',
  'blackjack.lesson.splitting.hand2.step1.otherwise':
    'Splitting is worth {split, number, netCents}, and hitting {hit, number, netCents}.',
  'blackjack.lesson.splitting.hand2.step2':
    'Split aces get just one card each, and 21 made this way is not a blackjack. They are worth it all the same.',
  'blackjack.lesson.splitting.hand3.step1':
    'A king and a queen both count 10, so you may split these too. Should you?',
  'blackjack.lesson.splitting.hand3.step1.otherwise':
    'Standing on 20 is worth {stand, number, netCents}, and splitting only {split, number, netCents}.',
  'blackjack.lesson.splitting.hand3.step2': 'Just so. Never break up a winner.',

  'blackjack.lesson.insurance.title': 'Insurance and surrender',
  'blackjack.lesson.insurance.about': 'One offer to refuse, and one to take now and then.',
  'blackjack.lesson.insurance.insurance.heading': 'Insurance',
  'blackjack.lesson.insurance.insurance':
    'A side bet that the dealer has blackjack. Refuse it, unless you are counting.',
  'blackjack.lesson.insurance.surrender.heading': 'Surrender',
  'blackjack.lesson.insurance.surrender':
    'Give up your first two cards, for half the bet. Only some tables allow it.',
  'blackjack.lesson.insurance.surrenderWith.heading': 'Surrender with',
  'blackjack.lesson.insurance.surrenderWith':
    'Hard 16 against 9, 10 or ace, but split 8s. Hard 15 against 10.',
  'blackjack.lesson.insurance.hand1.step1':
    'When I show an ace, I offer insurance. It is a second bet, half the size of yours, that my hidden card counts 10. If it does, you are paid 2 to 1.',
  'blackjack.lesson.insurance.hand1.step2':
    'That would be fair if one card in three were a ten, but only {tens, number, percent} are. On average, insuring is worth {insure, number, netCents}. Your answer?',
  'blackjack.lesson.insurance.hand1.step2.otherwise': 'It sounds safe, but it is just a poor bet.',
  'blackjack.lesson.insurance.hand1.step3': 'I have looked, and have no blackjack. Play your 19.',
  'blackjack.lesson.insurance.hand1.step4': 'You win, and paid nothing for insurance.',
  'blackjack.lesson.insurance.hand2.step1':
    '16 against a king is so bad that hitting is worth {hit, number, netCents}, and standing {stand, number, netCents}. This table lets you surrender: give up, for {surrender, number, netCents}.',
  'blackjack.lesson.insurance.hand2.step2':
    'You lose {net, number, dollars}, and keep the rest. I had 20.',
  'blackjack.lesson.insurance.hand3.step1':
    '14 against my 9 is poor as well. Is it poor enough? Check the notes.',
  'blackjack.lesson.insurance.hand3.step1.otherwise':
    'Hitting is worth {hit, number, netCents}, which beats giving up half.',
  'blackjack.lesson.insurance.hand3.step2': '20.',
  'blackjack.lesson.insurance.hand3.step3':
    'Surrender is for the very worst hands only. The rest are worth playing.',

  'blackjack.lesson.runningCount.title': 'The running count',
  'blackjack.lesson.runningCount.about': 'Keep track of a whole shoe with one number.',
  'blackjack.lesson.runningCount.afterAShuffle.heading': 'After a shuffle',
  'blackjack.lesson.runningCount.afterAShuffle': 'Start again from 0.',
  'blackjack.lesson.runningCount.hand1.step1':
    'I deal from a box of 6 decks, called the shoe, and used cards stay out until I shuffle. Tens and aces help you, so it pays to know when many are left.',
  'blackjack.lesson.runningCount.hand1.step2':
    'You need only one number. Start at 0. Add 1 for each small card you see, and take away 1 for each ten or ace. This is the running count.',
  'blackjack.lesson.runningCount.hand1.step3':
    'Count the three cards that you can see. What is the running count?',
  'blackjack.lesson.runningCount.hand1.step3.otherwise':
    'The 5 and the 4 add 1 each, and the 9 adds nothing.',
  'blackjack.lesson.runningCount.hand1.step4': 'Good. Play your 9, and keep counting.',
  'blackjack.lesson.runningCount.hand1.step5':
    'The 6 makes the count {running, number, signed}. You have 15.',
  'blackjack.lesson.runningCount.hand1.step6': '19.',
  'blackjack.lesson.runningCount.hand1.step7':
    'Count my hidden card too, now that you see it. Where are we?',
  'blackjack.lesson.runningCount.hand1.step7.otherwise':
    'Four small cards have gone, and no big ones.',
  'blackjack.lesson.runningCount.hand1.step8':
    'Yes. The count carries on from hand to hand, so hold on to {running, number, signed}.',
  'blackjack.lesson.runningCount.hand2.step1': 'Count these, and play your 20.',
  'blackjack.lesson.runningCount.hand2.step2': 'And the running count now?',
  'blackjack.lesson.runningCount.hand2.step2.otherwise':
    'You were at +4. Now take away 1 each for the king, the queen and the ace.',
  'blackjack.lesson.runningCount.hand2.step3':
    '{running, number, signed} it is. Big cards leaving the shoe bring the count down.',
  'blackjack.lesson.runningCount.hand3.step1':
    'A tip: a big card and a small one cancel, so skip them both. Play your 13 against my 5.',
  'blackjack.lesson.runningCount.hand3.step2': 'The count?',
  'blackjack.lesson.runningCount.hand3.step2.otherwise':
    'You were at +1. Your cards cancel, and all four of mine are small.',
  'blackjack.lesson.runningCount.hand3.step3':
    '{running, number, signed} means that more small cards have gone than big ones, so what is left is a little richer for you. The counting drills will make you quick at this.',

  'blackjack.lesson.trueCount.title': 'The true count',
  'blackjack.lesson.trueCount.about': 'What the count means, and when it changes a move.',
  'blackjack.lesson.trueCount.trueCount.heading': 'True count',
  'blackjack.lesson.trueCount.trueCount': 'The running count, divided by the decks left.',
  'blackjack.lesson.trueCount.decksLeft.heading': 'Decks left',
  'blackjack.lesson.trueCount.decksLeft':
    'The 6 in a full shoe, less those in the tray of used cards.',
  'blackjack.lesson.trueCount.hard16Against10.heading': 'Hard 16 against 10',
  'blackjack.lesson.trueCount.hard16Against10': 'Stand at a true count of 0 or more.',
  'blackjack.lesson.trueCount.insurance.heading': 'Insurance',
  'blackjack.lesson.trueCount.insurance': 'Take it at +3 or more.',
  'blackjack.lesson.trueCount.hand1.step1':
    'A few extra tens mean little in a full shoe, and a lot near its end. So divide the running count by the decks left. That is the true count.',
  'blackjack.lesson.trueCount.hand1.step2':
    'The running count is {running, number, signed}. Judging by the tray of used cards, {decks} decks are still to come. What is the true count?',
  'blackjack.lesson.trueCount.hand1.step2.otherwise':
    'Divide {running, number, signed} by {decks}.',
  'blackjack.lesson.trueCount.hand1.step3':
    'The chart hits 16 against a ten. But this shoe is rich in big cards, which would bust you. Now hitting is worth {hit, number, netCents}, and standing {stand, number, netCents}.',
  'blackjack.lesson.trueCount.hand1.step4':
    'The count changes only close calls like that one. Mostly, the chart still holds.',
  'blackjack.lesson.trueCount.hand2.step1':
    'Later, the running count is {running, number, signed}, and the tray is fuller: {decks} decks are left. The true count?',
  'blackjack.lesson.trueCount.hand2.step1.otherwise':
    'Divide {running, number, signed} by {decks}.',
  'blackjack.lesson.trueCount.hand2.step2':
    'Insurance needs one card in three to be a ten. In this shoe, {tens, number, percent} are. Your answer?',
  'blackjack.lesson.trueCount.hand2.step2.otherwise':
    'For once it is a good bet, worth {insure, number, netCents} on average.',
  'blackjack.lesson.trueCount.hand2.step3':
    'I had blackjack. Your hand lost, but the insurance won it all back.',

  'blackjack.lesson.betting.title': 'Betting by the count',
  'blackjack.lesson.betting.about': 'How small and slow the gain really is.',
  'blackjack.lesson.betting.edge.heading': 'Edge',
  'blackjack.lesson.betting.edge': 'The share of each bet that one side gains, on average.',
  'blackjack.lesson.betting.trueCount1OrLess.heading': 'True count +1 or less',
  'blackjack.lesson.betting.trueCount1OrLess': 'Bet the least that you can.',
  'blackjack.lesson.betting.from2.heading': 'From +2',
  'blackjack.lesson.betting.from2': 'Bet more with each step.',
  'blackjack.lesson.betting.from5.heading': 'From +5',
  'blackjack.lesson.betting.from5': 'Bet eight times the least.',
  'blackjack.lesson.betting.hand1.step1':
    'Counting pays mostly through the bet. The true count is {trueCount, number, signed}, so my edge is {edge, number, ::percent .0}: that much of each bet is mine, on average. What do you bet?',
  'blackjack.lesson.betting.hand1.step1.otherwise':
    'While the edge is mine, risk as little as you can.',
  'blackjack.lesson.betting.hand1.step2': 'Play your 18.',
  'blackjack.lesson.betting.hand1.step3':
    'A win, but only by luck. Most hands are like this one: you bet small, and wait.',
  'blackjack.lesson.betting.hand2.step1':
    'Now the true count is {trueCount, number, signed}, and for once the edge is yours: {edge, number, ::percent .0}. What do you bet?',
  'blackjack.lesson.betting.hand2.step1.otherwise': 'Shoes this good are rare. See the notes.',
  'blackjack.lesson.betting.hand2.step2': 'Play your 19.',
  'blackjack.lesson.betting.hand2.step3':
    'The right bet and the right move, and you lose {net, number, dollars}. I get the big cards as often as you do. An edge is no promise.',
  'blackjack.lesson.betting.hand2.step4':
    'Here is the truth of it. Counting without a slip, and betting like this, gains about {gain, number, dollars} in a hundred hands. In the same hands, luck moves you about {swing, number, dollars} either way.',
  'blackjack.lesson.betting.hand2.step5':
    'It takes some {counterHands, number} hands for the gain just to match that luck, and you can still be behind. Count for the pleasure of it. It is no way to earn money.',

  'blackjack.example.closerWins': 'Closer wins',
  'blackjack.example.anAceDropsTo1': 'An ace drops to 1',
  'blackjack.example.aBlackjackPaysMore': 'A blackjack pays more',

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

  'blackjack.rule.decks.subject': 'The number of decks',
  'blackjack.rule.decks.label': 'Decks',
  'blackjack.rule.decks.option': '{decks, number}',
  'blackjack.rule.decks.sentence':
    'Cards come from a box, the shoe, of {decks, plural, one {# deck} other {# decks}}.',
  'blackjack.rule.decks.phrase': '{decks, plural, =1 {One deck} other {# decks}}',
  'blackjack.rule.pays.subject': 'The payout for a blackjack',
  'blackjack.rule.pays.label': 'Blackjack pays',
  'blackjack.rule.pays.option': '{won} to {bet}',
  'blackjack.rule.pays.sentence':
    'A blackjack wins {won, number, dollars} for each {bet, number, dollars} bet.',
  'blackjack.rule.pays.phrase': 'blackjack pays {won} to {bet}',
  'blackjack.rule.soft17.subject': 'The dealer’s move on soft 17',
  'blackjack.rule.soft17.label': 'Dealer on soft 17',
  'blackjack.rule.soft17.stand': 'Stands',
  'blackjack.rule.soft17.stand.sentence': 'On a soft 17, the dealer stops.',
  'blackjack.rule.soft17.stand.phrase': 'dealer stands on all 17s',
  'blackjack.rule.soft17.hit': 'Hits',
  'blackjack.rule.soft17.hit.sentence': 'On a soft 17, the dealer takes another card.',
  'blackjack.rule.soft17.hit.phrase': 'dealer hits soft 17',
  'blackjack.rule.double.subject': 'The rule for doubling',
  'blackjack.rule.double.label': 'Double on',
  'blackjack.rule.double.any': 'Any two',
  'blackjack.rule.double.any.hands': 'any two cards',
  'blackjack.rule.double.9-11': '9 to 11',
  'blackjack.rule.double.9-11.hands': 'hard 9 to 11',
  'blackjack.rule.double.10-11': '10 or 11',
  'blackjack.rule.double.10-11.hands': 'hard 10 to 11',
  'blackjack.rule.doubleAfterSplit.label': 'Double after split',
  'blackjack.rule.doubleAfterSplit.true.sentence': 'You may double on {hands}, even after a split.',
  'blackjack.rule.doubleAfterSplit.true.phrase': 'double on {hands}, also after a split',
  'blackjack.rule.doubleAfterSplit.false.sentence':
    'You may double on {hands}, but not after a split.',
  'blackjack.rule.doubleAfterSplit.false.phrase': 'double on {hands}, but not after a split',
  'blackjack.rule.hands.subject': 'The most hands to a seat',
  'blackjack.rule.hands.label': 'Split to',
  'blackjack.rule.hands.option': '{hands, plural, other {# hands}}',
  'blackjack.rule.hands.phrase': 'split to {hands, plural, other {# hands}}',
  'blackjack.rule.resplitAces.label': 'Resplit aces',
  'blackjack.rule.resplitAces.true.sentence':
    'You may split into {hands, plural, other {# hands}}, with aces too.',
  'blackjack.rule.resplitAces.false.sentence':
    'You may split into {hands, plural, other {# hands}}, but aces only once.',
  'blackjack.rule.resplitAces.phrase': 'resplit aces',
  'blackjack.rule.surrender.needsPeek': 'Surrender needs a dealer who peeks.',
  'blackjack.rule.surrender.label': 'Surrender',
  'blackjack.rule.surrender.true.sentence':
    'You may surrender: give up your first two cards, for half the bet.',
  'blackjack.rule.surrender.true.phrase': 'surrender',
  'blackjack.rule.surrender.false.sentence':
    'You cannot give up a hand for half the bet (surrender).',
  'blackjack.rule.surrender.false.phrase': 'no surrender',
  'blackjack.rule.peek.label': 'Dealer peeks',
  'blackjack.rule.peek.true.sentence':
    'The dealer checks for a blackjack first, and one ends the round at once.',
  'blackjack.rule.peek.false.sentence':
    'A dealer’s blackjack shows only at the end, and takes doubles and splits too.',
  'blackjack.rule.peek.phrase': 'no peek',
  'blackjack.rule.penetration.subject': 'The penetration',
  'blackjack.rule.penetration.label': 'Shuffle after',
  'blackjack.rule.penetration.option': '{penetration, plural, =0 {1 round} other {#%}}',
  'blackjack.rule.penetration.sentence':
    '{penetration, plural, =0 {It is shuffled before every round.} other {It is shuffled once #% is used.}}',

  'blackjack.form.named': 'House rules',
  'blackjack.form.own': 'House rules: your own',
  'blackjack.form.edge': 'edge {edge}',
  'blackjack.form.effectOf': '{rule}: change in the house edge',
  'blackjack.form.effect': '{change, number, signedHundredths}% house edge',
  'blackjack.namedTable.yours': 'Your table',
  'blackjack.namedTable.vegas': 'Las Vegas shoe',
  'blackjack.namedTable.doubleDeck': 'Double deck',
  'blackjack.namedTable.european': 'European table',
  'blackjack.namedTable.trap': '6 to 5 trap',
  'blackjack.edgeName.yours': 'Your edge',
  'blackjack.edgeName.house': 'House edge',
  'blackjack.kindName.hard': 'Hard totals',
  'blackjack.kindName.soft': 'Soft totals',
  'blackjack.kindName.pair': 'Pairs',

  'blackjack.page.bet':
    'Choose your bet: the money that you risk, {lowest, number, dollars} to {highest, number, dollars}, in tens. The dealer, who is your opponent, gives you two cards and takes two, one of them hidden.',
  'blackjack.page.addUp':
    'Add up your cards. 2 to 10 count their number, and J, Q and K count 10. A, the ace, counts 11, or 1 if 11 is too much. A total is called soft while an ace counts 11, and otherwise hard.',
  'blackjack.page.dealer':
    'The dealer shows the hidden card, and must take more while under {dealerStandsOn}.',
  'blackjack.page.result':
    'If the dealer busts, or has less than you, you keep your bet and win as much again. If the dealer has more, you lose it. With equal totals, called a push, you get it back.',
  'blackjack.page.natural.heading': 'A blackjack',
  'blackjack.page.natural':
    '{target} in your first two cards, but not after a split. It beats any other hand, and pays extra.',
  'blackjack.page.double.heading': 'Double',
  'blackjack.page.double':
    'On your first two cards, you may double your bet and take exactly one more card.',
  'blackjack.page.split.heading': 'Split',
  'blackjack.page.split':
    'Two cards of the same value may become two hands, for a second bet. A split ace gets one more card only.',
  'blackjack.page.insurance.heading': 'Insurance',
  'blackjack.page.insurance':
    'When the dealer shows an ace, you may make an extra bet, half the size, that the dealer has a blackjack. It wins {insurancePays} times its cost.',

  'blackjack.pitch': 'The casino’s race to {target}, with doubles, splits and a real shoe.',
  'blackjack.prompt.insurance': 'Insurance?',
  'blackjack.prompt.hand': 'Hand {number} of {hands}',
  'blackjack.prompt.move': 'Your move',
  'blackjack.prompt.total': 'You have {total}',
  'blackjack.felt.insureFor': 'Insure for {cost}',
  'blackjack.felt.natural': 'Blackjack',
  'blackjack.felt.bust': 'Bust {total}',
  'blackjack.felt.ace': 'Ace',
  'blackjack.felt.push': 'push',
  'blackjack.felt.surrendered': 'given up',
  'blackjack.felt.hands': '{hands, plural, one {# hand} other {# hands}}',
  'blackjack.felt.withInsurance': 'With insurance',
  'blackjack.felt.insurance': 'Insurance',
  'blackjack.felt.hand': 'Hand {number}',
  'blackjack.felt.inShoe': '{cards} in the shoe',
  'blackjack.felt.cutCardOut': 'Cut card is out',
  'blackjack.felt.shuffling': 'Shuffling',
  'blackjack.felt.played': '{cards} played',
  'blackjack.print.pays': 'Blackjack pays {wins} to {stake}',
  'blackjack.print.soft17.hit': 'Dealer hits soft 17',
  'blackjack.print.soft17.stand': 'Dealer stands on all 17s',
  'blackjack.print.noPeek': 'No peek',
  'blackjack.print.insurancePays': 'Insurance pays {wins} to 1',
  'blackjack.shoe.showCount': 'Count',
  'blackjack.shoe.count': 'The count',
  'blackjack.shoe.running': 'Running count',
  'blackjack.shoe.trueCount': 'True count',
  'blackjack.shoe.edgeNote':
    'For the next round, with perfect play. It is exact for the cards left, where the count is a guide.',
  'blackjack.shoe.roughly': 'about {edge}',
  'blackjack.shoe.edgeUnknown': 'Edge not known',
  'blackjack.shoe.edgePending': 'Working out the edge…',
  'blackjack.shoe.edge': 'Edge',
  'blackjack.shoe.afterRound': 'after this round',
  'blackjack.shoe.afterShuffle': 'after the shuffle',
} as const;
