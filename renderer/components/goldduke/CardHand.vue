<script setup lang="ts">
/** A hand with its total. It stands on the middle of its foot; the slot is above its cards. */
import { computed } from 'vue';
import type { HandFrame } from '../../playback/goldduke-frame.ts';
import DealtCard from '../felt/DealtCard.vue';
import { fan } from '../felt/fan.ts';
import TotalBadge from '../felt/TotalBadge.vue';
import TurningCard from '../felt/TurningCard.vue';

const props = defineProps<{
  hand: HandFrame;
  cardWidth: number;
  room: number;
  lit: boolean;
  fourColour?: boolean;
}>();

/** How far the badge may hang over the hand's corner, in em. */
const OVERHANG = 0.9;

const layout = computed(() => fan(props.hand.cards.length, props.cardWidth, props.room));
const corner = computed(() => {
  const { width, height } = layout.value;
  return `translate(${Math.min(width / 2 + OVERHANG, props.room / 2)}em, ${-height}em)`;
});
</script>

<template>
  <div class="hand">
    <DealtCard
      v-for="({ face, moving }, index) in hand.cards"
      :key="index"
      v-bind="layout.places[index]!"
      :width="cardWidth"
      :moving="moving"
      from="deck"
    >
      <TurningCard :face="face" :moving="moving" :four-colour="fourColour" />
    </DealtCard>
    <div v-if="hand.total !== null" class="anchor" :style="{ transform: corner }">
      <div class="badge"><TotalBadge :total="hand.total" :over="hand.over" :lit="lit" /></div>
    </div>
    <div class="anchor" :style="{ transform: `translateY(${-layout.height}em)` }"><slot /></div>
  </div>
</template>

<style scoped>
.hand,
.anchor {
  position: absolute;
  width: 0;
  height: 0;
}

.anchor {
  transition: transform var(--glide) var(--ease);
}

.badge {
  position: absolute;
  top: -0.65em;
  right: 0;
  font-size: var(--badge-size, 1.2em);
}
</style>
