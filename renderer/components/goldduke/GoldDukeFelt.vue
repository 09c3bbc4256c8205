<script setup lang="ts">
/** A GoldDuke round on the table, after `shown` of its events. It needs no store. */
import { computed } from 'vue';
import type { Rulebook } from '#shared/room.ts';
import type { GoldDukeProgress } from '#shared/round.ts';
import { goldDukeFrame } from '#renderer/playback/goldduke-frame.ts';
import DukeCrest from '../art/DukeCrest.vue';
import CardPile from '../felt/CardPile.vue';
import { CARD_HEIGHT } from '../felt/fan.ts';
import FeltTable from '../felt/FeltTable.vue';
import CardHand from './CardHand.vue';
import ChipTray from './ChipTray.vue';
import GoldDukeSeat, { type Sitter } from './GoldDukeSeat.vue';
import PrintedRules from './PrintedRules.vue';
import { seatLayout } from './seat-layout.ts';

const props = defineProps<{
  round: GoldDukeProgress;
  shown: number;
  /** How many of the next events are under way. */
  moving?: number;
  rulebook: Rulebook;
  fourColour?: boolean;
  /** Between rounds: the seats as they are now, with their next bets. */
  sitters?: Sitter[];
  bettingSeat?: number | null;
}>();
defineEmits<{ choose: [seat: number] }>();

const frame = computed(() => goldDukeFrame(props.round, props.shown, props.moving));
const layout = computed(() => seatLayout(props.round.setup.seats.length));
const seats = computed(
  () =>
    props.sitters ??
    props.round.setup.seats.map((seat, index) => ({ ...seat, cash: frame.value.cash[index] ?? 0 })),
);
</script>

<template>
  <FeltTable label="GoldDuke table" shape="half-moon">
    <DukeCrest class="crest" :class="{ covered: frame.dealer.cards.length > 0 }" />
    <PrintedRules
      :covered="frame.results !== null && !layout.crowded"
      :spread="seats.length === 1"
      :rulebook="rulebook"
      :ties="round.setup.ties"
    />
    <ChipTray class="bank" />
    <CardPile class="deck" />
    <div
      class="dealer"
      role="group"
      aria-label="Dealer"
      :style="{ top: `${2.2 + layout.dealerCardWidth * CARD_HEIGHT}em` }"
    >
      <CardHand
        :hand="frame.dealer"
        :card-width="layout.dealerCardWidth"
        :room="21"
        :lit="frame.turn === 'dealer'"
        :four-colour="fourColour"
      />
    </div>
    <GoldDukeSeat
      v-for="(sitter, seat) in seats"
      :key="seat"
      :seat="seat"
      :sitter="sitter"
      :hand="frame.hands[seat]!"
      :layout="layout"
      :in-play="frame.turn === seat"
      :betting="bettingSeat === seat"
      :result="frame.results?.[seat] ?? null"
      :paying="frame.paying"
      :four-colour="fourColour"
      @choose="$emit('choose', seat)"
    />
  </FeltTable>
</template>

<style scoped>
.crest,
.bank,
.deck,
.dealer {
  position: absolute;
}

.crest {
  top: 2.8em;
  left: 50%;
  translate: -50%;
  transition: opacity var(--glide);
  width: 7em;
  color: var(--gold);
  opacity: 0.4;
}

.crest.covered {
  opacity: 0;
}

.bank {
  top: 2.2em;
  right: calc(50% + 13.5em);
}

.deck {
  top: 2.2em;
  left: calc(50% + 16em);
  width: 4.3em;
  rotate: 8deg;
}

.dealer {
  left: 50%;
}
</style>
