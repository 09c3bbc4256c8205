<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue';
import { computed } from 'vue';
import { fan } from '#renderer/felt/fan.ts';
import { FELT_WIDTH, type SeatLayout } from '#renderer/felt/seat-layout.ts';
import { hasEvenMoney } from '#shared/games/blackjack/frame.ts';
import type { BlackjackFrame, BlackjackSeatFrame } from '#shared/games/blackjack/frame.ts';
import { sitsOut, type RoundSeat } from '#shared/round.ts';
import { t } from '#shared/words/say.ts';
import { handLayout, type HandPlace } from './hand-layout.ts';
import { useUnit } from '#renderer/kit/unit.ts';
import BetCircle, { type Payout } from '#renderer/felt/BetCircle.vue';
import ResultPlaque from '#renderer/felt/ResultPlaque.vue';
import SeatPlate from '#renderer/felt/SeatPlate.vue';
import BlackjackHand from './BlackjackHand.vue';

const props = defineProps<{
  seat: number;
  sitter: RoundSeat;
  /** Tells a person's seats apart. */
  name: string;
  frame: BlackjackFrame;
  layout: SeatLayout;
  /** Its bet is the one being changed. */
  betting: boolean;
  /** It has chosen to sit the next round out. */
  passing: boolean;
}>();
const unit = useUnit();
defineEmits<{ choose: [] }>();

/** A lone seat's split hands spread across the table. */
const LONE_ROOM = 50;
const LONE_CARD = 6.8;
/** The open felt between the seats and the dealer, and its height above the table's foot. */
const MIDDLE = { room: 38, card: 4.2, rise: 10.4 };

const own = computed(() => props.frame.seats[props.seat] as BlackjackSeatFrame);
const place = computed(() => props.layout.places[props.seat]);
const alone = computed(() => props.layout.places.length === 1);
/** Before the deal, an empty circle may yet get a bet. */
const isOut = computed(
  () => own.value.hands[0]?.stake === 0 && props.frame.dealer.cards.length > 0,
);
const inPlay = computed(() => props.frame.turn === props.seat);
const evenMoney = computed(() => hasEvenMoney(props.frame, props.seat));
const split = computed(() => own.value.hands.length > 1);
/** At a full table, split hands are played in the middle, unless another seat's reach up to it. */
const inMiddle = computed(() => {
  const splits = props.frame.seats.filter(({ hands }) => hands.length > 1).length;
  return props.layout.crowded && inPlay.value && split.value && splits === 1;
});
const spread = computed(() => {
  const { room, cardWidth, crowded } = props.layout;
  const counts = own.value.hands.map(({ cards }) => cards.length);
  if (alone.value) return handLayout(counts, split.value ? LONE_ROOM : room, LONE_CARD);
  if (inMiddle.value) return handLayout(counts, MIDDLE.room, MIDDLE.card);
  return handLayout(counts, room - (crowded ? 0.3 : -2), cardWidth - 0.8);
});
function offsetOf({ x, y }: HandPlace): string {
  if (!inMiddle.value || !place.value) return `${x}em ${-y}em`;
  const { left, rise } = place.value;
  const across = `${(50 - left) / 100} * (${FELT_WIDTH}em + var(--spare))`;
  return `calc(${x}em + ${across}) ${rise - MIDDLE.rise}em`;
}

/** Once the round is paid, the circle holds the next bet. */
const stake = computed(() => {
  const { results, paying } = props.frame;
  const { hands } = own.value;
  if ((results && !paying) || hands[0]?.cards.length === 0) return props.sitter.bet;
  return hands.reduce((sum, hand) => sum + hand.stake, 0);
});

/** Split hands and insurance show their own results, so the plaque only sums them up. */
const result = computed(() => {
  const whole = props.frame.results?.[props.seat];
  if (!whole || sitsOut(whole)) return null;
  const { hands, insurance } = own.value;
  if (split.value) return { ...whole, reason: t('blackjack.felt.hands', { hands: hands.length }) };
  return insurance > 0 && !alone.value && !evenMoney.value
    ? { ...whole, reason: t('blackjack.felt.withInsurance') }
    : whole;
});
const payout = computed((): Payout | null => {
  if (!props.frame.paying) return null;
  const net = result.value?.net ?? 0;
  return {
    winnings: net > 0 ? { amount: net, from: 'bank' } : null,
    to: net < 0 ? 'bank' : `seat-${props.seat}`,
  };
});
const top = computed(() =>
  Math.max(
    ...spread.value.places.map(
      ({ y, cardWidth, room }, index) =>
        y + fan(own.value.hands[index]?.cards.length ?? 0, cardWidth, room).height,
    ),
  ),
);
</script>

<template>
  <div
    class="seat"
    role="group"
    :class="{ alone, split, crowded: layout.crowded, 'in-play': inPlay }"
    :aria-label="name"
    :aria-current="inPlay || undefined"
    :style="{
      left: `${place?.left}%`,
      bottom: `${place?.rise}em`,
      '--room': `${layout.room}em`,
      '--share': layout.room / FELT_WIDTH,
    }"
  >
    <div class="spotlight"></div>
    <SeatPlate
      :seat="seat"
      :sitter="sitter"
      :name="name"
      :frame="frame"
      :betting="betting"
      :portrait="layout.crowded ? 'corner' : 'beside'"
      @click="$emit('choose')"
    />
    <div class="bets">
      <BetCircle
        :amount="stake"
        :payout="payout"
        :lit="betting"
        :passing="passing"
        @click="$emit('choose')"
      />
      <p v-if="own.insurance > 0" class="insurance edged">
        <ShieldCheck aria-hidden="true" />
        <span :class="{ 'visually-hidden': layout.crowded }">{{
          t(evenMoney ? 'blackjack.felt.evenMoney' : 'blackjack.felt.insurance')
        }}</span>
        <template v-if="!evenMoney">{{
          own.insuranceNet === null ? unit.figure(own.insurance) : unit.net(own.insuranceNet)
        }}</template>
      </p>
    </div>
    <div class="cards">
      <div
        v-if="own.hands[0]?.cards.length === 0"
        class="box"
        :style="{ width: `${spread.places[0]!.cardWidth}em` }"
      >
        <p v-if="isOut">{{ t(frame.results ? 'round.reason.satOut' : 'table.sittingOut') }}</p>
      </div>
      <BlackjackHand
        v-for="(hand, index) in own.hands"
        :key="hand.cards[0]?.id ?? 'empty'"
        :role="split ? 'group' : undefined"
        :aria-label="split ? t('blackjack.felt.hand', { number: index + 1 }) : undefined"
        :aria-current="(split && inPlay && frame.hand === index) || undefined"
        :class="{ waiting: inPlay && frame.hand !== null && frame.hand !== index }"
        :style="{ translate: offsetOf(spread.places[index]!) }"
        :hand="hand"
        :card-width="spread.places[index]!.cardWidth"
        :room="spread.places[index]!.room"
        :in-play="inPlay && (frame.hand ?? 0) === index"
        :split="split"
        :stacked="spread.stacked"
      />
      <div v-if="result" class="verdict" :style="{ bottom: `${top + 0.4}em` }">
        <ResultPlaque :result="result" :stacked="layout.crowded" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.seat {
  --circle: 3.8em;
  --label-size: 1.1em;
  /* A wide felt spreads the seats, and words may use the space. */
  --word-room: calc(var(--room) + var(--share) * var(--spare));
  /* From the bottom up, so that a plate with a long name lifts what is above it. */
  position: absolute;
  display: flex;
  flex-direction: column-reverse;
  align-items: center;
  width: 0;
}

.plate {
  position: relative;
  margin: 0.35em 0 0.45em;
  width: max-content;
  min-width: 7.6em;
  max-width: min(var(--word-room) - 0.2em, 19em);
}

.bets {
  position: relative;
  z-index: 1;
}

.circle {
  width: var(--circle);
}

.cards {
  position: relative;
  margin-bottom: 1.2em;
}

.box {
  position: absolute;
  bottom: 0;
  display: grid;
  place-items: center;
  aspect-ratio: 5 / 7;
  border: 0.08em solid rgb(223 189 108 / 35%);
  border-radius: 0.5em;
  background: rgb(0 0 0 / 9%);
  translate: -50%;
}

.box p {
  color: var(--gold-light);
  font-size: 0.85em;
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
}

.hand {
  transition: translate var(--glide) var(--ease);
}

.waiting :deep(.card) {
  filter: brightness(0.62);
}

.verdict {
  position: absolute;
  width: max-content;
  max-width: var(--word-room);
  translate: -50%;
}

.insurance {
  position: absolute;
  z-index: 3;
  top: 50%;
  right: calc(100% - 0.25em);
  translate: 0 -50%;
  display: flex;
  align-items: center;
  gap: 0.25em;
  padding: 0.1em 0.5em;
  border-radius: 1em;
  background: #08131f;
  box-shadow: 0 0 0 0.07em var(--dependent);
  color: var(--dependent);
  font-size: max(0.8em, 11px);
  font-weight: 700;
  white-space: nowrap;
  animation: pop var(--quick) var(--ease);
}

.spotlight {
  position: absolute;
  bottom: 3em;
  width: min(var(--room) + 9em, 26em);
  height: 18em;
  background: radial-gradient(closest-side, rgb(255 240 185 / 24%), transparent);
  opacity: 0;
  pointer-events: none;
  transition: opacity var(--glide);
}

.in-play .spotlight {
  opacity: 1;
}

.alone {
  --circle: 4.2em;
  --label-size: 1.25em;
}

.alone .verdict {
  max-width: none;
}

.alone .result {
  font-size: 1.3em;
  padding-block: 0.25em;
}

.crowded {
  --circle: 3.1em;
  --label-size: 0.95em;
}

/* With no room on its left, it lies above the bet's amount. */
.crowded .insurance {
  top: 0;
  right: -2.6em;
  gap: 0.1em;
  padding-inline: 0.35em;
  line-height: 1.1;
  translate: 0 -15%;
}

.crowded:has(.insurance) :deep(.amount) {
  top: 72%;
}

.crowded.split .cards {
  margin-bottom: 0.6em;
}

/* Four rows leave room for the sum alone. */
.crowded.split :deep(.stacked .reason) {
  display: none;
}

/* A name on three lines lifts those rows, and the sum must still clear the dealer's plate. */
.crowded.split .verdict .result {
  margin-bottom: -0.25em;
  padding-block: 0.1em;
}
</style>
