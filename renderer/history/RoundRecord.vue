<script setup lang="ts">
import { computed } from 'vue';
import { formatDollars } from '#shared/numbers.ts';
import type { Overview } from '#shared/history.ts';
import { t } from '#shared/words/say.ts';
import { formatCount } from '#renderer/kit/format.ts';
import RecordPanel from './RecordPanel.vue';

const props = defineProps<{ overview: Overview }>();

const parts = computed(() => {
  const { win, push, lose } = props.overview.outcomes;
  return [
    { name: t('history.outcomes.win'), count: win, colour: 'var(--win)' },
    { name: t('history.outcomes.push'), count: push, colour: 'var(--muted)' },
    { name: t('history.outcomes.lose'), count: lose, colour: 'var(--lose)' },
  ];
});

const facts = computed(() => {
  const { streak, longest, bankroll, rounds, cashRounds } = props.overview;
  const current = streak && t(`history.record.${streak.outcome}`, { length: streak.length });
  return [
    ...(cashRounds < rounds
      ? [[t('history.record.inTournaments'), formatCount(rounds - cashRounds)]]
      : []),
    [t('history.record.streak'), current ?? t('history.record.noStreak')],
    [t('history.record.longest'), t('history.record.longestBoth', longest)],
    ...(bankroll ? [[t('history.record.highest'), formatDollars(bankroll.highest)]] : []),
  ];
});
</script>

<template>
  <RecordPanel
    :title="t('history.record.rounds')"
    :figure="formatCount(overview.rounds)"
    :parts="parts"
  >
    <dl class="facts small figures">
      <template v-for="[name, fact] in facts" :key="name">
        <dt class="muted">{{ name }}</dt>
        <dd>{{ fact }}</dd>
      </template>
    </dl>
  </RecordPanel>
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: auto auto;
  padding-top: 0.55em;
  border-top: 1px solid var(--line);
  line-height: 1.45;
}

dd {
  font-weight: 600;
  text-align: right;
}
</style>
