<script setup lang="ts">
import ChipFace from './ChipFace.vue';
import type { ChipValue } from './chips.ts';

defineProps<{ value: ChipValue }>();
</script>

<template>
  <svg class="casino-chip" viewBox="-50 -50 100 100" aria-hidden="true">
    <ChipFace :value="value" :turn="30" />
  </svg>
</template>

<style scoped>
.casino-chip {
  display: block;
  width: 100%;
  aspect-ratio: 1;
}
</style>
