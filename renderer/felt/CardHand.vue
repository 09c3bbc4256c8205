<script setup lang="ts">
/** A hand with its total. It stands on the middle of its foot; the slot is above its cards. */
import { computed } from 'vue';
import type { CardFace } from '#shared/cards.ts';
import { fan } from './fan.ts';
import DealtCard from './DealtCard.vue';
import TotalBadge from './TotalBadge.vue';
import TurningCard from './TurningCard.vue';

const props = defineProps<{
  hand: {
    cards: { face: CardFace | null; moving: boolean }[];
    total: number | null;
    over: boolean;
  };
  cardWidth: number;
  room: number;
  lit: boolean;
  /** There is no room beside the hand, so its total hangs from the blank corner below. */
  crowded?: boolean;
}>();

/** In em, from the middle. */
const CLEAR_OF_THE_BET = 4;

const layout = computed(() => fan(props.hand.cards.length, props.cardWidth, props.room));
/** Above a tall hand at a full table is the dealer's side, so there the slot lies on the pips. */
const slotHeight = computed(() =>
  props.crowded && layout.value.rows > 2 ? props.cardWidth / 4 : layout.value.height,
);
const corner = computed(() => {
  const { width, height } = layout.value;
  return props.crowded
    ? `translateX(${-Math.max(width / 2, CLEAR_OF_THE_BET)}em)`
    : `translate(${width / 2}em, ${-height}em)`;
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
      <TurningCard :face="face" :moving="moving" />
    </DealtCard>
    <div v-if="hand.total !== null" class="anchor" :style="{ transform: corner }">
      <div class="badge" :class="{ below: crowded }">
        <TotalBadge :total="hand.total" :over="hand.over" :lit="lit" />
      </div>
    </div>
    <div class="anchor" :style="{ transform: `translateY(${-slotHeight}em)` }"><slot /></div>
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
  top: 0;
  left: 0.35em;
  font-size: var(--badge-size, 1.2em);
}

.below {
  top: -0.65em;
  left: 0;
  /* A wide total grows away from the bet. */
  translate: min(0em, 2.1em - 100%);
}
</style>
