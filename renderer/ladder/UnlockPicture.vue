<script setup lang="ts">
/** A felt as a small table, or a card back. Size it by `height`. With no id, it is the house's. */
import type { Back, Felt } from '#shared/ladder.ts';
import CardBack from '#renderer/kit/art/CardBack.vue';
import DukeCrest from '#renderer/kit/art/DukeCrest.vue';
import { FELT_DYES } from '#renderer/kit/look.ts';

defineProps<{ unlock: { kind: 'felt'; id: Felt | null } | { kind: 'back'; id: Back | null } }>();
</script>

<template>
  <span class="unlock pictured" :class="unlock.kind" aria-hidden="true">
    <CardBack v-if="unlock.kind === 'back'" :back="unlock.id ?? 'house'" />
    <span v-else class="cloth" :style="unlock.id && FELT_DYES[unlock.id]"><DukeCrest /></span>
  </span>
</template>

<style scoped>
:where(.unlock) {
  height: 3em;
}

.unlock {
  display: block;
  flex: none;
}

.back {
  aspect-ratio: 5 / 7;
}

.felt {
  aspect-ratio: 1;
}

.cloth {
  display: grid;
  grid-template-columns: 55%;
  place-content: center;
  height: 100%;
  border: 0.18em solid #3d2a1c;
  border-radius: 18% 18% 50% 50%;
  background: radial-gradient(var(--felt-light) 35%, var(--felt));
  box-shadow: inset 0 0 0 1px #a9853f;
  color: var(--gold);
}
</style>
