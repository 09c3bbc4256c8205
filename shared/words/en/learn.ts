export const learn = {
  'learn.answered': 'That hand has been answered.',
  'learn.noSuchLesson': 'There is no such lesson.',
  'learn.noSuchDrill': 'There is no such drill.',
  'learn.noSuchCell': 'The chart has no cell at {place}.',
  'learn.chartSeats': 'This chart is for {seats} in the seats.',
  'learn.noExceptions': 'This chart has no exceptions.',
  'learn.noCount': 'This game has no count.',
  'learn.nothingToCheck': 'The table has no count to ask for.',
  'learn.numbersWanted': 'That question is answered in numbers.',
  'learn.moveIn': '{move} {situation}',
  'learn.goOnFrom': 'Go on from hand {hand}',
  'learn.goOn': 'Go on',
  'learn.title': 'Learn',
  'learn.tabs': 'How to learn',
  'learn.game': 'Game',
  'learn.nextHand': 'Next hand',
  'learn.yourAnswer': 'Your answer: {move}',
  'learn.coach': 'The coach',
  'learn.leave': 'Leave',
  'learn.escapeKey': 'Esc',
  'learn.working': 'Working it out…',
  'learn.houseRules': 'House rules',

  'learn.cell.either': 'Either move',
  'learn.cell.closeName':
    '{times, plural, =0 {{move}, a close call} one {{move}, a close call, # mistake} other {{move}, a close call, # mistakes}}',
  'learn.cell.name':
    '{times, plural, =0 {{move}} one {{move}, # mistake} other {{move}, # mistakes}}',
  'learn.cell.underACent': 'under a cent',
  'learn.cell.gain': '{amount, number, cents}',
  'learn.cell.chosen': 'The chosen cell',
  'learn.cell.close': 'Close',
  'learn.cell.average': 'On average, for a bet of $100.',
  'learn.cell.closeCall': 'A close call: {gain} in it.',
  'learn.cell.toll':
    '{times, plural, one {# mistake here cost you {cost, number, cents}.} other {# mistakes here cost you {cost, number, cents} in all.}}',
  'learn.cell.noExceptions': 'No exceptions: from a fresh shuffle, it holds whatever your cards.',
  'learn.cell.exceptions': 'Exceptions: {share} of these hands',
  'learn.cell.hand': '{hand}:',
  'learn.cell.more': 'and {count, number} less common',
  'learn.cell.drill': 'Drill this',

  'learn.chart.worth': 'On average, for every $100 bet',
  'learn.chart.youHold': 'You hold',
  'learn.chart.grading': 'Grading your rounds…',
  'learn.chart.errors': 'Red cells count your mistakes, at any table.',
  'learn.chart.noErrors': 'No mistakes on this chart.',
  'learn.chart.choose': 'Choose a cell to see why.',
  'learn.chart.corner': 'A turned corner is a close call.',
  'learn.chart.dealerBusts': 'The dealer busts',
  'learn.chart.reading': 'Reading the chart',

  'learn.drill.seeScore': 'See the score',
  'learn.drill.empty': 'No mistakes to put right',
  'learn.drill.empty.note':
    'Hands that you misplay at this game’s table come back here, until you get each right twice.',
  'learn.drill.chart': 'Drill the chart',
  'learn.drill.allowed':
    '{standard, select, count {Your move is fine by the count.} other {Your move is fine by the chart.}} The point goes to a better one:',
  'learn.drill.again': 'Again',
  'learn.drill.all': 'All drills',

  'learn.lesson.finished': 'Finished',
  'learn.lesson.first': 'Start here',
  'learn.lesson.suggested': 'Next',
  'learn.lesson.about':
    'A few guided hands each, with practice chips. Take them in any order, and leave when you like.',
  'learn.lesson.progress': '{finished} of {lessons} finished',
  'learn.lesson.controls': 'Controls',
  'learn.lesson.log': 'The round so far',
  'learn.lesson.slip': 'Not this time.',
  'learn.lesson.all': 'All lessons',
  'learn.lesson.next': 'Next lesson',
  'learn.lesson.play': 'Go and play',
  'learn.lesson.over': 'Lesson finished',
  'learn.lesson.hand': '{game}, hand {hand} of {hands}',
  'learn.lesson.notes': 'Notes',
  'learn.lesson.free': 'These are practice chips: your money is safe.',
  'learn.lesson.opening': 'Laying out the cards…',

  'learn.marks.done': '{done} of {length} done',
  'learn.marks.right': '{right} right, {done} of {length} answered',

  'learn.offer.first': 'New to cards? Take a lesson',
  'learn.offer.goOn': 'Go on with your lesson',

  'learn.past.wrong':
    '{times, plural, one {You went wrong here once. It cost {cost, number, cents}.} other {You went wrong here # times. Together they cost {cost, number, cents}.}}',
  'learn.past.close':
    '{times, plural, one {You missed a close call here once. It cost {cost, number, cents}.} other {You missed a close call here # times. Together they cost {cost, number, cents}.}}',
  'learn.past.onceMore': 'Once more clears it.',
  'learn.past.twice': 'Get it right twice to clear it.',
  'learn.past.see':
    '{times, plural, one {See round {round, number}} other {See the latest, round {round, number}}}',

  'learn.position.takeBack': 'Take back the {card}',
  'learn.position.lay': 'Lay cards here: {place}',
  'learn.position.deck': 'The deck',
  'learn.position.pile': '{rank}, {left} left',
  'learn.position.complete': 'Nothing to decide.',
  'learn.position.complete.note':
    'This hand is complete, and the table would not ask you for a move.',
  'learn.position.up': 'The dealer shows',
  'learn.position.hand': 'Your hand',
  'learn.position.pickHand': 'Pick your hand from the deck: two cards or more.',
  'learn.position.pickUp': 'Now pick the card that the dealer shows.',
  'learn.position.noneLeft': 'There is no {rank} left: they are all on the table.',
  'learn.position.felt': 'The position',
  'learn.position.undo': 'Undo',
  'learn.position.clear': 'Clear',
  'learn.position.decision': 'The decision',

  'learn.score.timed': '{right} of {outOf}, {time}',
  'learn.score.best': 'Best: {best}',
  'learn.score.outOf': '{right} of {outOf}',
  'learn.score.rightIn': 'Right, in {time}',
  'learn.score.first': 'Your first best, and the one to beat.',
  'learn.score.record': 'A new best. It was {best}.',
  'learn.score.standing': 'Your best is {best}.',
  'learn.score.label': 'The drill’s score',
  'learn.score.in': 'in {time}',

  'learn.tab.lessons': 'Lessons',
  'learn.tab.charts': 'Charts',
  'learn.tab.drills': 'Drills',
  'learn.tab.position': 'Set up a position',

  'learn.task.repeat': 'Here is that hand again. This go is not scored.',
  'learn.task.exceptions':
    'Look at the exact cards. Most of these hands overrule the chart, but not all. Your bankroll is not at stake.',
  'learn.task.indices':
    'Play by the true count. It changes the chart’s move in some of these hands. Your bankroll is not at stake.',
  'learn.task.move':
    'Make your move. A hand that you miss soon comes back. Your bankroll is not at stake.',

  'learn.time.seconds': '{seconds, number, ::.0} s',
  'learn.time.minutes': '{minutes} min {seconds} s',

  'learn.topic.chart': 'The whole chart',
  'learn.topic.chart.note': 'Start here. Twelve hands, mostly where the right move changes.',
  'learn.topic.mistakes': 'Your mistakes',
  'learn.topic.mistakes.note': 'Hands that you misplayed at the table, the costliest first.',
  'learn.topic.exceptions': 'Exceptions',
  'learn.topic.exceptions.note':
    'Once you know the chart: hands whose exact cards may overrule it.',
  'learn.topic.cell': 'A cell and its neighbours',

  'learn.topics.chart': 'Learn the chart',
  'learn.topics.sharpen': 'Sharpen up',

  'learn.verdict.missed': 'Missed',
  'learn.verdict.allowed': 'No mistake',
  'learn.verdict.cleared': 'Cleared',
  'learn.verdict.right': 'Right',
  'learn.verdict.close': 'Close',
  'learn.verdict.wrong': 'Not this time',

  'learn.worth.perfect': 'Perfect play',
  'learn.worth.chart': 'Following this chart',
  'learn.worth.dealer': 'Copying the dealer',

  'today.notToday': 'The deal of {date} is not today’s.',
  'today.shareLine': 'GoldDuke {date}: {right}/{hands} {dots}',
  'today.scores': 'Everyone’s scores',
  'today.result': 'Result',
  'today.missed':
    '{missed, plural, =0 {A perfect day.} one {# hand to learn from.} other {# hands to learn from.}} Choose a hand to see why.',
  'today.youChose': 'You chose:',
  'today.better': 'Better: {move}',
  'today.share': 'A line to share',
  'today.copied': 'Copied',
  'today.copy': 'Copy',
  'today.title': 'Today’s deal',
  'today.oneAnswer':
    'Your first answer counts. You will see how you did at the end. If you leave, your place is kept.',
  'today.rules': 'How to play',
  'today.record': '{days, plural, one {# day} other {# days}} played. Your best is {best}.',
  'today.calendar': 'Calendar',
  'today.earlier': 'Earlier month',
  'today.later': 'Later month',
  'today.previous': 'Previous hand',
  'today.back': 'Back to the score',
  'today.hand': 'Hand {hand} of {hands}',
  'today.about':
    '{hands} hands from all three games, and everyone gets the same. Each has one best move, so luck plays no part.',
  'today.oneTry': 'One try, with no hints and nothing at stake. You can stop, and go on later.',
  'today.shuffling': 'Shuffling…',
  'today.begin': 'Begin',

  'today.card.about': '{hands} decisions, the same for everyone.',
  'today.card.try': 'Try it',
  'today.card.begun':
    '{people, plural, =1 {{answered} of {hands} answered.} other {{name}: {answered} of {hands} answered.}}',
  'today.card.scored':
    '{people, plural, =1 {{score} of {hands} right.} other {{name}: {score} of {hands} right.}}',
  'today.card.review': 'Review',

  'today.day.scored': '{name}: {score} of {hands}',
  'today.day.begun': '{name}: unfinished',
  'today.day.open': '{name}: to play',

  'today.record.none': 'Each day’s score is kept here.',

  'goldduke.chart.hit': 'Hit',
  'goldduke.chart.stand': 'Stand',
  'goldduke.chart.orLess': '{total} or less',
  'goldduke.chart.hitIsBetter': 'hit beats stand by {gain}',
  'goldduke.chart.standIsBetter': 'stand beats hit by {gain}',
  'goldduke.chart.label': 'When to hit',
  'goldduke.chart.title': 'Your total, against the dealer’s card',
  'goldduke.chart.rule': 'House rule',
  'goldduke.chart.ownRule': 'This is the rule at your table.',
  'goldduke.chart.otherRule': 'Your table plays the other rule.',
  'goldduke.chart.worth':
    'The house keeps an edge however well you play. Perfect play also counts every card in sight, as the coach does.',
  'goldduke.chart.reading':
    'Find your total on the left and the dealer’s card at the top. Jacks, queens and kings count as tens.',
  'goldduke.chart.why':
    'The dealer must draw until {total}, and often busts. So stand early against a low card. A high card more often makes a good hand, and you must take risks to beat it.',

  'goldduke.drill.low': 'Against a low card',
  'goldduke.drill.low.note': 'The dealer shows 2 to 9. How early do you stop?',
  'goldduke.drill.high': 'Against a high card',
  'goldduke.drill.high.note': 'The dealer shows a ten or an ace. How far do you push?',

  'goldduke.position.others': 'Other seats’ cards, if any',

  'twenty-one.chart.overTotal': 'Over {total}',
  'twenty-one.chart.underTotal': 'Under {total}',
  'twenty-one.chart.bestOpening': 'Best opening',
  'twenty-one.chart.mode': 'Mode',
  'twenty-one.chart.you': 'You',
  'twenty-one.chart.opponent': 'Opponent',
  'twenty-one.chart.take': 'Take',
  'twenty-one.chart.take.name': 'Take the card',
  'twenty-one.chart.no': 'No',
  'twenty-one.chart.no.name': 'No card',
  'twenty-one.chart.lead': 'Lead',
  'twenty-one.chart.over': 'Over',
  'twenty-one.chart.endOver': 'You end over {target}',
  'twenty-one.chart.step': 'Step',
  'twenty-one.chart.title': 'Your total, against the total to beat',
  'twenty-one.chart.leading': 'When you lead',
  'twenty-one.chart.following': 'When you follow',
  'twenty-one.chart.worth':
    'With perfect play on both sides. The follower knows the total to beat, and Youth’s cards vary less: both are advantages.',
  'twenty-one.chart.reading':
    'A turn is three decisions: the opening, one more dependent card, and one more attack card. The leader has no total to beat. An equals sign means that either move will do.',
  'twenty-one.chart.decimals': 'Between whole totals, set up the position.',

  'twenty-one.drill.opening': 'The opening',
  'twenty-one.drill.opening.note': 'How many cards of each kind?',
  'twenty-one.drill.dependent': 'The dependent card',
  'twenty-one.drill.dependent.note': 'When is a lower total worth having?',
  'twenty-one.drill.attack': 'The attack card',
  'twenty-one.drill.attack.note': 'One more, or stop here?',

  'twenty-one.position.leading': 'You lead',
  'twenty-one.position.against': 'The total to beat',
  'twenty-one.position.following': 'You follow',
  'twenty-one.position.total': 'Your total',
  'twenty-one.position.noCards': 'You have no cards yet.',
  'twenty-one.position.noTotal': 'Your opponent plays after you.',
  'twenty-one.position.side': 'Who goes first',
  'twenty-one.position.slider': '{label}, in whole points',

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

  'goldduke.lesson.firstHand.title': 'A first hand',
  'goldduke.lesson.firstHand.about': 'What the cards are worth, and how to win.',
  'goldduke.lesson.firstHand.theAim.heading': 'The aim',
  'goldduke.lesson.firstHand.theAim': 'Get closer to 24 than the dealer, without going over.',
  'goldduke.lesson.firstHand.cards.heading': 'Cards',
  'goldduke.lesson.firstHand.cards':
    'A number counts as itself. J, Q and K count 10. A, the ace, counts 11.',
  'goldduke.lesson.firstHand.hit.heading': 'Hit',
  'goldduke.lesson.firstHand.hit': 'Take one more card.',
  'goldduke.lesson.firstHand.stand.heading': 'Stand',
  'goldduke.lesson.firstHand.stand': 'Take no more.',
  'goldduke.lesson.firstHand.bust.heading': 'Bust',
  'goldduke.lesson.firstHand.bust': 'Go over 24, and lose.',
  'goldduke.lesson.firstHand.hand1.step1':
    'Welcome. I am the dealer: I hand out the cards, and you play against me. We each add up our cards, and whoever is closer to 24 wins. Go over 24, and you lose.',
  'goldduke.lesson.firstHand.hand1.step2':
    'Your cards are at the bottom: 5 and 7 make 12. The hearts and clubs on them do not matter. Mine are at the top, and one stays hidden until you have finished.',
  'goldduke.lesson.firstHand.hand1.step3':
    '12 is a long way from 24. Asking for another card is called hitting. Press Hit.',
  'goldduke.lesson.firstHand.hand1.step3.otherwise': 'No card can take you over yet.',
  'goldduke.lesson.firstHand.hand1.step4':
    'Now you have 21, and {bust, number, percent} of the cards you cannot see would take you over. Stopping is called standing. Press Stand.',
  'goldduke.lesson.firstHand.hand1.step4.otherwise':
    'Another card would probably take you over 24.',
  'goldduke.lesson.firstHand.hand1.step5':
    'I have no choices: I must take cards until I have 20 or more. Your 21 beats my 20. The chips in your circle were your bet, and a win pays as much again: {net, number, dollars}.',
  'goldduke.lesson.firstHand.hand2.step1':
    'The picture cards, J, Q and K, count 10. The A is an ace, and counts 11. So you have 21 again. What will you do?',
  'goldduke.lesson.firstHand.hand2.step1.otherwise': '21 is close to 24 already.',
  'goldduke.lesson.firstHand.hand2.step2':
    'I had 16, so I had to take a card, and went over with 26. That is called busting, and you win. But you play first: if you bust, you lose, whatever I do next.',

  'goldduke.lesson.dealersCard.title': 'Why the dealer’s card matters',
  'goldduke.lesson.dealersCard.about': 'The same hand twice, with two different answers.',
  'goldduke.lesson.dealersCard.theDealer.heading': 'The dealer',
  'goldduke.lesson.dealersCard.theDealer': 'Must take cards up to 19, and stop from 20.',
  'goldduke.lesson.dealersCard.showing2To9.heading': 'Showing 2 to 9',
  'goldduke.lesson.dealersCard.showing2To9':
    'The dealer nearly always needs more cards, and often busts.',
  'goldduke.lesson.dealersCard.showingA10OrAnAce.heading': 'Showing a 10 or an ace',
  'goldduke.lesson.dealersCard.showingA10OrAnAce':
    'The dealer may have enough already. J, Q and K are tens too.',
  'goldduke.lesson.dealersCard.hand1.step1':
    'You have 17. I never stop below 20, so 17 can win only if I bust. Look at the card I am showing: it is your one clue.',
  'goldduke.lesson.dealersCard.hand1.step2':
    'With a 6 showing I must take more cards, and I bust {stand, number, percent} of the time. Hitting wins only {hit, number, percent}. Let me take the risk.',
  'goldduke.lesson.dealersCard.hand1.step2.otherwise':
    'The next card would bust you {bust, number, percent} of the time.',
  'goldduke.lesson.dealersCard.hand1.step3':
    'I bust with 25. You won with a poor hand, by leaving the danger to me.',
  'goldduke.lesson.dealersCard.hand2.step1':
    'The same 17, but now I show a king. I may have 20 already, and I bust only {stand, number, percent} of the time. Hitting wins {hit, number, percent}. Your move.',
  'goldduke.lesson.dealersCard.hand2.step1.otherwise':
    'Waiting for me to bust seldom works against a ten.',
  'goldduke.lesson.dealersCard.hand2.step2': '22. And now?',
  'goldduke.lesson.dealersCard.hand2.step2.otherwise': 'Only a 2 would fit.',
  'goldduke.lesson.dealersCard.hand2.step3':
    'I did have 20, so standing on 17 would have lost. Be patient against my small cards, and bold against a ten or an ace.',

  'goldduke.lesson.chart.title': 'The chart',
  'goldduke.lesson.chart.about': 'Three lines that play every hand well.',
  'goldduke.lesson.chart.dealerShows2Or3.heading': 'Dealer shows 2 or 3',
  'goldduke.lesson.chart.dealerShows2Or3': 'Hit up to {total}, then stand.',
  'goldduke.lesson.chart.dealerShows4To9.heading': 'Dealer shows 4 to 9',
  'goldduke.lesson.chart.dealerShows4To9': 'Hit up to {total}, then stand.',
  'goldduke.lesson.chart.dealerShowsA10OrAnAce.heading': 'Dealer shows a 10 or an ace',
  'goldduke.lesson.chart.dealerShowsA10OrAnAce': 'Hit up to {total}, then stand.',
  'goldduke.lesson.chart.hand1.step1':
    'You need not work out the chances at the table. A chart has done it for you, and the whole of it is in the notes. Find my card, then compare your total.',
  'goldduke.lesson.chart.hand1.step2': 'You have 16, and I show an 8. What does the chart say?',
  'goldduke.lesson.chart.hand1.step2.otherwise': 'Against 4 to 9, hit only up to {total}.',
  'goldduke.lesson.chart.hand1.step3': 'Right, and I bust. Here is another.',
  'goldduke.lesson.chart.hand2.step1': '13 against my 2.',
  'goldduke.lesson.chart.hand2.step1.otherwise': 'Against 2 or 3, hit up to {total}.',
  'goldduke.lesson.chart.hand2.step2': 'Now 20.',
  'goldduke.lesson.chart.hand2.step2.otherwise': 'The chart never hits 20.',
  'goldduke.lesson.chart.hand2.step3':
    'We both have 20. A tie is called a push, and at this table your bet comes back.',
  'goldduke.lesson.chart.hand3.step1': '17 against my ace.',
  'goldduke.lesson.chart.hand3.step1.otherwise': 'Against a ten or an ace, hit up to {total}.',
  'goldduke.lesson.chart.hand3.step2':
    'You bust, and it was still the right move: I had 21, so standing lost too. Judge the decision, and never the card that follows it.',
  'goldduke.lesson.chart.hand3.step3':
    'Over many hands, the chart loses {chart, number, cents} of every hundred dollars bet, where copying me loses {dealer, number, cents}. Nothing wins in the long run: even perfect play loses {perfect, number, cents}.',

  'goldduke.example.closerWins': 'Closer wins',
  'goldduke.example.goingOverLoses': 'Going over loses',
  'goldduke.example.aTie': 'A tie',

  'twenty-one.lesson.firstDuel.title': 'A first duel',
  'twenty-one.lesson.firstDuel.about': 'Two kinds of card, and the three steps of a turn.',
  'twenty-one.lesson.firstDuel.theAim.heading': 'The aim',
  'twenty-one.lesson.firstDuel.theAim': 'End closer to 21 than your opponent, without going over.',
  'twenty-one.lesson.firstDuel.attackCard.heading': 'Attack card',
  'twenty-one.lesson.firstDuel.attackCard': 'Adds 1 to 15, or 1 to 10 for a Youth.',
  'twenty-one.lesson.firstDuel.dependentCard.heading': 'Dependent card',
  'twenty-one.lesson.firstDuel.dependentCard': 'Takes away 1 to 5.',
  'twenty-one.lesson.firstDuel.leadsFollows.heading': 'Leads, follows',
  'twenty-one.lesson.firstDuel.leadsFollows': 'Goes first, goes second.',
  'twenty-one.lesson.firstDuel.aTurn.heading': 'A turn',
  'twenty-one.lesson.firstDuel.aTurn':
    'Ask for some of each. Then take one more dependent card, or not. Then one more attack card, or not.',
  'twenty-one.lesson.firstDuel.hand1.step1':
    'This is a duel: you against me, one turn each. Attack cards add to your total, and dependent cards take away. Whoever ends closer to 21, without going over, wins the bet.',
  'twenty-one.lesson.firstDuel.hand1.step2':
    'Whoever goes first leads, and the other follows. We both play as Adults. A player may be a Youth instead, whose attack cards are smaller.',
  'twenty-one.lesson.firstDuel.hand1.step3':
    'First you ask for cards, without seeing them. Two attack cards make a good start. Set Attack cards to 2, and press Draw.',
  'twenty-one.lesson.firstDuel.hand1.step4':
    '3 and 5 make 8. Now you may take one dependent card, but it would only lower a low total. Press No card.',
  'twenty-one.lesson.firstDuel.hand1.step5':
    'Last, you may take one more attack card. 8 is far from 21, so press Take it.',
  'twenty-one.lesson.firstDuel.hand1.step5.otherwise': '8 is easy to beat.',
  'twenty-one.lesson.firstDuel.hand1.step6':
    'You ended on 19. I had 17, so I had to try another card, and went over. You win {net, number, dollars} of mine.',
  'twenty-one.lesson.firstDuel.hand2.step1':
    'We take turns to go first. I have ended on 16, and you need to beat it. Begin as you did before.',
  'twenty-one.lesson.firstDuel.hand2.step2': '18. A dependent card?',
  'twenty-one.lesson.firstDuel.hand2.step2.otherwise':
    'You are ahead, and it would take points away.',
  'twenty-one.lesson.firstDuel.hand2.step3': 'One more attack card?',
  'twenty-one.lesson.firstDuel.hand2.step3.otherwise': '18 already beats 16.',
  'twenty-one.lesson.firstDuel.hand2.step4':
    '18 beats 16. That is the whole game: ask, adjust, and know when to stop.',

  'twenty-one.lesson.dependentCards.title': 'What dependent cards are for',
  'twenty-one.lesson.dependentCards.about': 'Come back from over 21, or make room for more.',
  'twenty-one.lesson.dependentCards.aRescue.heading': 'A rescue',
  'twenty-one.lesson.dependentCards.aRescue':
    'Only your last total counts. Just over 21, a dependent card can bring you back.',
  'twenty-one.lesson.dependentCards.makingRoom.heading': 'Making room',
  'twenty-one.lesson.dependentCards.makingRoom':
    'If you lead and must take another attack card, a dependent card first can make it safer.',
  'twenty-one.lesson.dependentCards.hand1.step1':
    'Why would anyone want a card that takes points away? Ask for two attack cards, and see.',
  'twenty-one.lesson.dependentCards.hand1.step2':
    '23 is over 21, but your turn is not finished. A dependent card takes away 1 to 5. With it you win {with, number, percent} of the time, and without it {without, number, percent}.',
  'twenty-one.lesson.dependentCards.hand1.step2.otherwise': 'Ending on 23 cannot win.',
  'twenty-one.lesson.dependentCards.hand1.step3': 'Rescued: 19. One more attack card?',
  'twenty-one.lesson.dependentCards.hand1.step3.otherwise':
    'It would take you over {bust, number, percent} of the time.',
  'twenty-one.lesson.dependentCards.hand1.step4':
    'From over 21 to a win. That is the first use of a dependent card.',
  'twenty-one.lesson.dependentCards.hand2.step1': 'The second use is less plain. Open as usual.',
  'twenty-one.lesson.dependentCards.hand2.step2':
    '12 is too low to stop on, and high enough for a big attack card to take you over. So step back first, to make room.',
  'twenty-one.lesson.dependentCards.hand2.step2.otherwise':
    'With a dependent card you win {with, number, percent} of the time, and without it {without, number, percent}.',
  'twenty-one.lesson.dependentCards.hand2.step3':
    'From 9, an attack card takes you over only {bust, number, percent} of the time.',
  'twenty-one.lesson.dependentCards.hand2.step4':
    'You ended on 19. Without that step back, the same card would have taken you over.',

  'twenty-one.lesson.leading.title': 'Leading and following',
  'twenty-one.lesson.leading.about': 'Why it pays to go second.',
  'twenty-one.lesson.leading.theLeader.heading': 'The leader',
  'twenty-one.lesson.leading.theLeader': 'Goes first, and must guess what will be enough.',
  'twenty-one.lesson.leading.theFollower.heading': 'The follower',
  'twenty-one.lesson.leading.theFollower':
    'Goes second, and knows the total to beat. Behind, draw. Ahead, stop.',
  'twenty-one.lesson.leading.hand1.step1': 'You go first, which is called leading. Open as usual.',
  'twenty-one.lesson.leading.hand1.step2': '15. A dependent card?',
  'twenty-one.lesson.leading.hand1.step2.otherwise': '15 is worth keeping.',
  'twenty-one.lesson.leading.hand1.step3':
    'Is 15 enough? A leader cannot know. But another attack card would take you over {bust, number, percent} of the time.',
  'twenty-one.lesson.leading.hand1.step3.otherwise':
    'Stopping wins {without, number, percent} of the time, and drawing {with, number, percent}.',
  'twenty-one.lesson.leading.hand1.step4':
    'You played it well, but I knew that 17 was enough. Now we change places.',
  'twenty-one.lesson.leading.hand2.step1': 'You follow, and my total is 18. Open as usual.',
  'twenty-one.lesson.leading.hand2.step2':
    'The same 15. A dependent card makes no difference here. Press No card.',
  'twenty-one.lesson.leading.hand2.step3': 'Last time you stopped here. What about now?',
  'twenty-one.lesson.leading.hand2.step3.otherwise': 'Stopping on 15 is sure to lose to 18.',
  'twenty-one.lesson.leading.hand2.step4':
    '20 beats 18. Knowing the target is worth {following, number, cents} of every hundred dollars bet, which is why the lead changes each round.',

  'twenty-one.example.closerWins': 'Closer wins',
  'twenty-one.example.backFromOver21': 'Back from over 21',
  'twenty-one.example.endingOverLoses': 'Ending over loses',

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
} as const;
