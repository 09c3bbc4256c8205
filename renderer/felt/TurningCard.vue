<script setup lang="ts">
import type { CardFace } from '#shared/cards.ts';
import { FLIP_MS, SLIDE_MS } from './timeline.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';

const props = defineProps<{ face: CardFace | null; moving: boolean }>();

/** A card dealt face up turns in the air. One dealt face down turns later, where it lies. */
const turn = `${props.face ? SLIDE_MS : FLIP_MS}ms`;
</script>

<template>
  <div :class="{ turning: face && moving }" :style="{ '--turn': turn }">
    <PlayingCard :card="face" />
    <div v-if="face && moving" class="back" aria-hidden="true"><PlayingCard :card="null" /></div>
  </div>
</template>

<style scoped>
.turning {
  position: relative;
  transform-style: preserve-3d;
  animation: turn-up calc(var(--tempo) * var(--turn)) ease-in-out;
}

.turning > * {
  backface-visibility: hidden;
}

.back {
  position: absolute;
  inset: 0;
  transform: rotateY(180deg);
}

@keyframes turn-up {
  from {
    transform: rotateY(180deg);
  }
}
</style>
