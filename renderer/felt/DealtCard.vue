<script setup lang="ts">
/** A card's place and weight on the felt. One that is `moving` when it appears slides in. */
import { onMounted, useTemplateRef } from 'vue';
import { fly, transformTo } from './motion.ts';
import { SLIDE_MS } from './timeline.ts';

/** Lengths are in em. `from` names a place on the felt. */
const props = defineProps<{
  x: number;
  y: number;
  width: number;
  scale?: number;
  moving: boolean;
  from: string;
}>();
const flight = useTemplateRef('flight');

onMounted(() => {
  if (!props.moving || !flight.value) return;
  const start = `${transformTo(flight.value, props.from)} rotate(14deg) scale(0.75)`;
  fly(flight.value, [{ transform: start }, { transform: 'none' }], SLIDE_MS);
});
</script>

<template>
  <div
    class="card"
    :style="{ width: `${width}em`, transform: `translate(${x}em, ${-y}em) scale(${scale ?? 1})` }"
  >
    <div ref="flight" class="flight"><slot /></div>
  </div>
</template>

<style scoped>
.card {
  position: absolute;
  bottom: 0;
  left: 0;
  transform-origin: 0 100%;
  transition: transform var(--glide) var(--ease);
}

.flight {
  perspective: 40em;
}

.flight :deep(.card-stock) {
  border-radius: 6.8% / 4.9%;
  box-shadow:
    -0.05em 0 0.2em rgb(0 0 0 / 40%),
    0 0.25em 0.55em rgb(0 0 0 / 50%);
}
</style>
