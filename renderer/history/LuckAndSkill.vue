<script setup lang="ts">
import { computed } from 'vue';
import { explainBreakdown } from '#shared/breakdown.ts';
import { TRANSFERS, type Overview } from '#shared/history.ts';
import { formatDollars, formatNet } from '#shared/numbers.ts';
import BreakdownBars from './BreakdownBars.vue';

const props = defineProps<{ overview: Overview }>();

const TRANSFER_NAMES = { rebuy: 'Rebuys', entry: 'Entries', refund: 'Refunds', prize: 'Prizes' };

/** The sentence's first words stand out, and it runs on from them. */
const words = computed(() => explainBreakdown(props.overview.breakdown).split(/(?<=,) /));

/** From the first bankroll to the last, so that the headline squares with it. */
const account = computed(() => {
  const { bankroll, net, transfers } = props.overview;
  if (!bankroll) return [];
  const moved = TRANSFERS.filter((kind) => transfers[kind] !== 0);
  const unexplained = moved.reduce(
    (rest, kind) => rest - transfers[kind],
    bankroll.closing - bankroll.opening - net,
  );
  return [
    ['Began with', formatDollars(bankroll.opening)],
    ['Play', formatNet(net)],
    ...moved.map((kind) => [TRANSFER_NAMES[kind], formatNet(transfers[kind])]),
    ...(unexplained === 0 ? [] : [['Not on record', formatNet(unexplained)]]),
    ['Bankroll', formatDollars(bankroll.closing)],
  ];
});
</script>

<template>
  <section class="panel" aria-label="Luck and skill">
    <div class="words">
      <p class="muted">
        <strong>{{ words[0] }}</strong> {{ words[1] }}
      </p>
      <dl v-if="account.length > 0" class="account figures">
        <div v-for="[name, amount] in account" :key="name">
          <dt class="muted">{{ name }}</dt>
          <dd>{{ amount }}</dd>
        </div>
      </dl>
    </div>
    <BreakdownBars class="bars" :breakdown="overview.breakdown" />
  </section>
</template>

<style scoped>
section {
  display: flex;
  align-items: center;
  gap: 0.5em 1.5em;
  padding: 0.6em 1.1em;
}

/* Side by side, or the chart below would have no room. The account wraps if it must. */
.words {
  flex: 1 1 auto;
}

.bars {
  flex: 1 0 18em;
}

p {
  font-size: 0.875em;
  text-wrap: pretty;
}

strong {
  color: var(--ivory);
  font: 600 1.8em / 1.15 var(--display);
  white-space: nowrap;
}

.account {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em 1em;
  margin-top: 0.4em;
  font-size: var(--small);
  line-height: 1.3;
  white-space: nowrap;
}

@container screen (width < 40em) {
  section {
    flex-wrap: wrap;
  }
}

dt {
  font-size: 0.88em;
}

dd {
  font-weight: 600;
}
</style>
