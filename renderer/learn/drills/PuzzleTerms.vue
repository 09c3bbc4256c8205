<script setup lang="ts">
/** The rules and roles by which a puzzle is marked. They may not be those of the player's own table. */
import { computed } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { useRoom } from '#renderer/room.ts';
import type { RoundProgress } from '#shared/round.ts';
import { t } from '#shared/words/say.ts';

const { puzzle } = defineProps<{ puzzle: RoundProgress }>();
const room = useRoom();

const terms = computed(() => {
  const { game, question, setup } = puzzle;
  return uiOf(game).terms(question, setup, room.rulebook.games[game].figures);
});
</script>

<template>
  <section class="terms small" :aria-label="t('rules.forThisHand')" aria-live="polite">
    <p class="eyebrow" aria-hidden="true">{{ t('rules.forThisHand') }}</p>
    <p v-for="line in terms" :key="line">{{ line }}</p>
  </section>
</template>

<style scoped>
.terms {
  display: grid;
  gap: 0.35em;
  padding: 0.8em 1.1em;
  border-top: 1px solid var(--line);
}
</style>
