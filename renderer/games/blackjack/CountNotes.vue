<script setup lang="ts">
/** How a count is used at these rules, and how well it follows the cards. */
import { computed } from 'vue';
import { startingCount, systemOf } from '#shared/games/blackjack/count-systems.ts';
import type { BlackjackIndices, BlackjackRules } from '#shared/games/blackjack/types.ts';
import { t } from '#shared/words/say.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import { askPart } from './ask.ts';

const props = defineProps<{
  rules: BlackjackRules;
  system: string;
  /** Null while they are worked out. */
  indices: BlackjackIndices | null;
}>();

/** The indices are asked for first, so that they do not wait for these. */
const asked = useReply(() =>
  props.indices
    ? askPart({ part: 'correlations', rules: props.rules, system: props.system })
    : null,
);
const correlations = computed(() => (asked.pending ? null : asked.value));

const use = computed(() => {
  const system = systemOf(props.system);
  return system.isBalanced
    ? t('blackjack.count.balanced')
    : t('blackjack.count.unbalanced', { start: startingCount(system, props.rules.decks) });
});
</script>

<template>
  <section :aria-label="t('blackjack.count.notes')">
    <p class="small muted">
      {{ use }}
      <template v-if="indices">{{
        indices.favourableFrom === Infinity
          ? t('blackjack.count.neverFavourable')
          : t('blackjack.count.favourable', { count: indices.favourableFrom })
      }}</template>
    </p>
    <dl class="figures" :aria-busy="!correlations">
      <template v-for="name in ['bettingCorrelation', 'insuranceCorrelation'] as const" :key="name">
        <dt>{{ t(`blackjack.count.${name}`) }}</dt>
        <dd>
          {{ correlations ? t('blackjack.count.figure', { value: correlations[name] }) : '…' }}
        </dd>
      </template>
    </dl>
    <p class="small muted">{{ t('blackjack.count.correlations') }}</p>
  </section>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.3em 1em;
  font-size: 0.9em;
}

dd {
  font-weight: 600;
}
</style>
