<script setup lang="ts">
/** The blank card that every face and back is printed on: 250 × 350, about the origin. */
import { PALETTE } from './palette.ts';

defineProps<{ label: string }>();
</script>

<template>
  <svg
    class="card-stock art-lettering"
    font-weight="600"
    viewBox="-125 -175 250 350"
    role="img"
    :aria-label="label"
  >
    <rect
      x="-124"
      y="-174"
      width="248"
      height="348"
      rx="16"
      :fill="PALETTE.ivory"
      :stroke="PALETTE.cardEdge"
      stroke-width="2"
    />
    <slot />
  </svg>
</template>

<style src="./lettering.css"></style>
<style scoped>
.card-stock {
  display: block;
  width: 100%;
  aspect-ratio: 5 / 7;
}
</style>
