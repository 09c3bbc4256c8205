<script setup lang="ts">
/** An opening in words, beside a token for each card that it asks for. */
import type { Opening } from '#shared/games/twenty-one/types.ts';
import { t } from '#shared/words/say.ts';
import { PALETTE } from '#renderer/kit/art/palette.ts';

const props = defineProps<{ opening: Opening }>();

function describe(): string {
  const { dependent, attack } = props.opening;
  return t('twenty-one.felt.opening', { dependent, attack });
}
</script>

<template>
  <span class="opening">
    <span class="cards pictured">
      <span
        v-for="card in opening.dependent"
        :key="card"
        class="card dependent"
        aria-hidden="true"
      ></span>
      <span
        v-for="card in opening.attack"
        :key="card"
        class="card attack"
        aria-hidden="true"
      ></span> </span
    >{{ describe() }}</span
  >
</template>

<style scoped>
.opening,
.cards {
  display: flex;
  align-items: center;
  gap: 0.25em;
}

.cards {
  width: 8.8em;
}

.card {
  display: grid;
  place-items: center;
  width: 1.35em;
  aspect-ratio: 5 / 7;
  border-radius: 0.18em;
  box-shadow: inset 0 0 0 0.1em var(--ivory);
  color: var(--ivory);
  font-weight: 700;
  line-height: 1;
}

.cards:empty::before {
  content: '';
  width: 1.35em;
  aspect-ratio: 5 / 7;
  border: 1px dashed var(--line-strong);
  border-radius: 0.18em;
}

.dependent {
  background: v-bind('PALETTE.navy');
}

.dependent::before {
  content: '−';
}

.attack {
  background: v-bind('PALETTE.red');
}

.attack::before {
  content: '+';
}
</style>
