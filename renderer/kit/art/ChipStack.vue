<script setup lang="ts">
import { computed } from 'vue';
import ChipPile from './ChipPile.vue';
import { pilesOf } from './chips.ts';

/** Where one, two or three piles stand, from the back to the front. */
const ARRANGEMENTS = [
  { scale: 1.4, feet: ['0 15'] },
  { scale: 1.1, feet: ['-36 -2', '36 46'] },
  { scale: 0.94, feet: ['0 -12', '-52 46', '52 46'] },
];

const props = defineProps<{ amount: number }>();
// The tallest pile stands at the back, where it hides nothing.
const piles = computed(() => pilesOf(props.amount).toSorted((a, b) => b.length - a.length));
const arrangement = computed(() => ARRANGEMENTS[piles.value.length - 1]);
</script>

<template>
  <svg class="chip-stack" viewBox="-100 -100 200 200" aria-hidden="true">
    <g v-if="arrangement" :transform="`scale(${arrangement.scale})`">
      <g
        v-for="(pile, index) in piles"
        :key="index"
        :transform="`translate(${arrangement.feet[index]})`"
      >
        <ChipPile :chips="pile" />
      </g>
    </g>
  </svg>
</template>

<style scoped>
.chip-stack {
  display: block;
  width: 100%;
  aspect-ratio: 1;
  overflow: visible;
}
</style>
