<script setup lang="ts">
import { computed } from 'vue';
import { formatDollars } from '#shared/numbers.ts';
import type { Overview, Streak } from '#shared/history.ts';
import { counted, formatCount } from '#renderer/kit/format.ts';
import RecordPanel from './RecordPanel.vue';

const props = defineProps<{ overview: Overview }>();

function describe({ outcome, length }: Streak): string {
  return outcome === 'win' ? counted(length, 'win') : counted(length, 'loss', 'losses');
}

const parts = computed(() => {
  const { win, push, lose } = props.overview.outcomes;
  return [
    { name: 'Wins', count: win, colour: 'var(--win)' },
    { name: 'Pushes', count: push, colour: 'var(--muted)' },
    { name: 'Losses', count: lose, colour: 'var(--lose)' },
  ];
});

const facts = computed(() => {
  const { streak, longest, bankroll, rounds, cashRounds } = props.overview;
  const streaks = (['win', 'lose'] as const).map((outcome) =>
    describe({ outcome, length: longest[outcome] }),
  );
  return {
    ...(cashRounds < rounds && { 'In tournaments': formatCount(rounds - cashRounds) }),
    'Current streak': streak ? describe(streak) : 'None',
    'Longest streaks': streaks.join(', '),
    ...(bankroll && { 'Highest bankroll': formatDollars(bankroll.highest) }),
  };
});
</script>

<template>
  <RecordPanel title="Rounds played" :figure="formatCount(overview.rounds)" :parts="parts">
    <dl class="facts small figures">
      <template v-for="(fact, name) in facts" :key="name">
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
