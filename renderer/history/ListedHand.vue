<script setup lang="ts">
/** A hand in small, from a row's codes, such as "KH 7S" or "6000 9000 -2000". */
import { computed } from 'vue';
import { cardCorner, faceOf } from '#shared/cards.ts';
import type { Game } from '#shared/game.ts';
import { wordingOf } from '#shared/games/registry.ts';
import { t } from '#shared/words/say.ts';

const props = defineProps<{ game: Game; hand: string }>();

const cards = computed(() =>
  props.hand
    .split(' ')
    .filter(Boolean)
    .map((code) => {
      const face = faceOf(code);
      const text = face ? cardCorner(face) : wordingOf(props.game).formatTotal(Number(code));
      const red = face?.suit === 'hearts' || face?.suit === 'diamonds';
      return { text, red, minus: Number(code) < 0 };
    }),
);
</script>

<template>
  <span v-if="cards.length === 0" class="none">{{ t('history.noCards') }}</span>
  <span v-else class="hand">
    <span v-for="({ text, red, minus }, index) in cards" :key="index" :class="{ red, minus }">{{
      text
    }}</span>
  </span>
</template>

<style scoped>
.hand {
  display: contents;
}

.hand > span {
  padding: 0 0.22em;
  border-radius: 0.2em;
  outline: 1px solid transparent;
  background: #e4dfce;
  color: var(--ink);
  font-weight: 600;
  letter-spacing: -0.02em;
  line-height: 1.3;
}

.none,
.hand > span:last-child {
  margin-right: 0.35em;
}

.hand .red {
  color: var(--lose-deep);
}

.hand .minus {
  background: var(--dependent);
}
</style>
