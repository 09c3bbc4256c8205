<script setup lang="ts">
/** An emblem on a disc of enamel. It fills its width. */
import type { Badge } from '#shared/badges.ts';
import { EMBLEM_ICONS, ENAMELS } from './badge-art.ts';

defineProps<{ badge: Badge }>();
</script>

<template>
  <span class="enamel pictured" :style="{ backgroundColor: ENAMELS[badge.colour] }">
    <component :is="EMBLEM_ICONS[badge.emblem]" :stroke-width="1.8" aria-hidden="true" />
  </span>
</template>

<style scoped>
.enamel {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  border-radius: 50%;
  background-image: radial-gradient(
    circle at 35% 20%,
    rgb(255 255 255 / 22%),
    transparent 45%,
    rgb(0 0 0 / 38%)
  );
  color: var(--ivory);
}

.lucide {
  width: 60%;
  height: auto;
  fill: rgb(255 255 255 / 18%);
}
</style>
