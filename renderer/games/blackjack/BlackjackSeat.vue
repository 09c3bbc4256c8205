<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue';
import { computed } from 'vue';
import type { SeatLayout } from '#renderer/components/felt/seat-layout.ts';
import type { BlackjackFrame, BlackjackSeatFrame } from '#shared/games/blackjack/frame.ts';
import { formatDollars, formatNet } from '#shared/numbers.ts';
import type { RoundSeat } from '#shared/round.ts';
import { handLayout } from './hand-layout.ts';
import { CHIPS } from './look.ts';
import BetCircle, { type Payout } from '#renderer/components/felt/BetCircle.vue';
import ResultPlaque from '#renderer/components/felt/ResultPlaque.vue';
import SeatPlate from '#renderer/components/felt/SeatPlate.vue';
import BlackjackHand from './BlackjackHand.vue';

const props = defineProps<{
  seat: number;
  sitter: RoundSeat;
  frame: BlackjackFrame;
  layout: SeatLayout;
  /** Its bet is the one being changed. */
  betting: boolean;
}>();
defineEmits<{ choose: [] }>();

/** A lone seat's split hands spread across the table. */
const LONE_ROOM = 46;

const own = computed(() => props.frame.seats[props.seat] as BlackjackSeatFrame);
const place = computed(() => props.layout.places[props.seat]);
const alone = computed(() => props.layout.places.length === 1);
const inPlay = computed(() => props.frame.turn === props.seat);
const split = computed(() => own.value.hands.length > 1);
const spread = computed(() => {
  const { room, cardWidth, crowded } = props.layout;
  const counts = own.value.hands.map(({ cards }) => cards.length);
  if (alone.value) return handLayout(counts, split.value ? LONE_ROOM : room, 6.2);
  return handLayout(counts, room - (crowded ? 0.3 : -2), cardWidth - 0.8);
});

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
  if (!whole) return null;
  const { hands, insurance } = own.value;
  if (split.value) return { ...whole, reason: `${hands.length} hands` };
  return insurance > 0 && !alone.value ? { ...whole, reason: 'With insurance' } : whole;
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
  Math.max(...spread.value.places.map(({ y, cardWidth }) => y + cardWidth * 1.4)),
);
</script>

<template>
  <div
    class="seat"
    role="group"
    :class="{ alone, split, crowded: layout.crowded, 'in-play': inPlay }"
    :aria-label="sitter.name"
    :aria-current="inPlay || undefined"
    :style="{ left: `${place?.left}%`, bottom: `${place?.rise}em`, '--room': `${layout.room}em` }"
  >
    <div class="spotlight"></div>
    <SeatPlate
      :seat="seat"
      :sitter="sitter"
      :frame="frame"
      :betting="betting"
      :portrait="layout.crowded ? 'corner' : 'beside'"
      @click="$emit('choose')"
    />
    <BetCircle
      :amount="stake"
      :chips="CHIPS"
      :payout="payout"
      :lit="betting"
      @click="$emit('choose')"
    />
    <div v-if="own.insurance > 0" class="side-bet">
      <p class="insurance">
        <ShieldCheck aria-hidden="true" />
        <span :class="{ 'visually-hidden': layout.crowded }">Insurance </span>
        {{ own.insuranceNet === null ? formatDollars(own.insurance) : formatNet(own.insuranceNet) }}
      </p>
    </div>
    <div class="cards">
      <BlackjackHand
        v-for="(hand, index) in own.hands"
        :key="hand.cards[0]?.id ?? 'empty'"
        :role="split ? 'group' : undefined"
        :aria-label="split ? `Hand ${index + 1}` : undefined"
        :aria-current="(split && inPlay && frame.hand === index) || undefined"
        :class="{ waiting: inPlay && frame.hand !== null && frame.hand !== index }"
        :style="{ translate: `${spread.places[index]!.x}em ${-spread.places[index]!.y}em` }"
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
  position: absolute;
  width: 0;
  height: 0;
}

.seat > *,
.verdict {
  position: absolute;
}

.plate,
.circle,
.spotlight,
.verdict {
  translate: -50%;
}

.plate {
  bottom: 0.35em;
  width: max-content;
  min-width: 7.6em;
  max-width: min(var(--room) - 0.2em, 16em);
}

.circle {
  z-index: 1;
  bottom: 3.7em;
  width: var(--circle);
}

.seat :deep(:is(.amount, .stacked .reason)) {
  font-size: max(0.8em, 11px);
}

.seat :deep(.name) {
  font-size: max(0.85em, 11px);
}

.cards {
  bottom: calc(4.9em + var(--circle));
}

.hand {
  transition: translate var(--glide) var(--ease);
}

.waiting :deep(.card) {
  filter: brightness(0.62);
}

.verdict {
  width: max-content;
  max-width: var(--room);
}

.side-bet {
  z-index: 3;
  right: calc(var(--circle) / 2 + 0.5em);
  bottom: calc(3em + var(--circle) / 2);
}

.insurance {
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

.crowded .side-bet {
  right: auto;
  bottom: 3.4em;
  left: -0.4em;
}

.crowded .insurance {
  line-height: 1.1;
}

.crowded.split .cards {
  bottom: calc(4.3em + var(--circle));
}

/* Four rows leave room for the sum alone. */
.crowded.split :deep(.stacked .reason) {
  display: none;
}
</style>
