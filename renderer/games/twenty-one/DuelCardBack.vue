<script setup lang="ts">
/** A card that has been asked for, and not yet dealt. Its back tells its kind. */
import { Anchor, Swords } from '@lucide/vue';
import CardBack from '#renderer/kit/art/CardBack.vue';
import { PALETTE } from '#renderer/kit/art/palette.ts';
import { useLook } from '#renderer/kit/look.ts';
import type { DuelCardKind } from '#shared/games/twenty-one/types.ts';

defineProps<{ kind: DuelCardKind }>();
const look = useLook();

const BACKS = {
  attack: { ground: PALETTE.red, emblem: Swords },
  dependent: { ground: PALETTE.navy, emblem: Anchor },
};
</script>

<template>
  <div class="back pictured" :style="{ backgroundColor: BACKS[kind].ground }" aria-hidden="true">
    <CardBack v-if="look.back" :back="look.back" />
    <component :is="BACKS[kind].emblem" :stroke-width="1.3" />
  </div>
</template>

<style scoped>
.back {
  position: relative;
  display: grid;
  place-items: center;
  aspect-ratio: 5 / 7;
  border: 0.22em solid var(--ivory);
  border-radius: 0.35em;
  outline: 0.05em solid var(--gold);
  outline-offset: -0.48em;
  background-image:
    repeating-linear-gradient(55deg, rgb(0 0 0 / 20%) 0 0.06em, transparent 0 0.42em),
    repeating-linear-gradient(-55deg, rgb(0 0 0 / 20%) 0 0.06em, transparent 0 0.42em);
  box-shadow: var(--shadow);
  color: var(--gold-light);
  animation: pop var(--quick) var(--ease);
}

.lucide {
  font-size: 2.1em;
}

/* A back won on the ladder covers the plain one, but for a medallion of the kind. */
.card-stock {
  position: absolute;
  top: -0.22em;
  left: -0.22em;
  width: calc(100% + 0.44em);
}

.card-stock + .lucide {
  position: relative;
  padding: 0.17em;
  border: 1px solid currentColor;
  border-radius: 50%;
  background-color: inherit;
}
</style>
