<script setup lang="ts">
/** The live region: each card, turn and result, said as it lands. */
import { computed } from 'vue';
import { narrate, narrateQuestion } from '#shared/games/narration.ts';
import { t } from '#shared/words/say.ts';
import { usePlayback } from './playback.ts';

const playback = usePlayback();

const sentences = computed(() => {
  const { told: round, shown, question } = playback;
  if (!round) return [];
  const said = narrate(round).slice(0, shown);
  const asked = question ? [narrateQuestion(round)] : [];
  // A reader speaks only new lines, so each is keyed by its round and its place.
  return [...said, ...asked].map((text, index) => ({
    text,
    key: `${round.seedHash}/${index}/${text}`,
  }));
});
</script>

<template>
  <div class="visually-hidden" role="log" aria-live="polite" :aria-label="t('table.commentary')">
    <p v-for="{ key, text } in sentences" :key="key">{{ text }}</p>
  </div>
</template>
