<script setup lang="ts">
import { computed } from 'vue';
import { explainBreakdown, type Explanation } from '#shared/breakdown.ts';
import { TRANSFERS, type Overview } from '#shared/history.ts';
import { formatDollars, formatNet, sumMoney } from '#shared/numbers.ts';
import { msg, say, t } from '#shared/words/say.ts';
import RichText from '#renderer/kit/RichText.vue';
import BreakdownBars from './BreakdownBars.vue';

const props = defineProps<{ overview: Overview }>();

const words = computed((): Explanation => {
  const { breakdown, transfers, cashRounds } = props.overview;
  const ladder = sumMoney([transfers.entry, transfers.refund, transfers.prize]);
  if (cashRounds > 0 || ladder !== 0) return explainBreakdown(breakdown, ladder);
  return { standing: msg('history.noCashRounds'), explained: null };
});

/** From the first bankroll to the last, so that the headline squares with it. */
const account = computed(() => {
  const { bankroll, net, transfers } = props.overview;
  if (!bankroll) return [];
  const moved = TRANSFERS.filter((kind) => transfers[kind] !== 0);
  const unexplained =
    bankroll.closing - sumMoney([bankroll.opening, net, ...Object.values(transfers)]);
  return [
    [t('history.account.opening'), formatDollars(bankroll.opening)],
    [t('history.account.play'), formatNet(net)],
    ...moved.map((kind) => [t(`history.account.${kind}`), formatNet(transfers[kind])]),
    ...(unexplained === 0 ? [] : [[t('history.account.unexplained'), formatNet(unexplained)]]),
    [t('history.account.closing'), formatDollars(bankroll.closing)],
  ];
});
</script>

<template>
  <section class="panel" :aria-label="t('history.luckAndSkill')">
    <div class="words">
      <p class="muted">
        <RichText v-if="words.explained" :message="words.explained">
          <template #standing
            ><strong>{{ say(words.standing) }}</strong></template
          >
        </RichText>
        <strong v-else>{{ say(words.standing) }}</strong>
      </p>
      <dl v-if="account.length > 0" class="account figures">
        <div v-for="[name, amount] in account" :key="name">
          <dt class="muted">{{ name }}</dt>
          <dd>{{ amount }}</dd>
        </div>
      </dl>
    </div>
    <BreakdownBars
      v-if="overview.cashRounds > 0"
      class="bars"
      :breakdown="overview.breakdown"
      :cents="!Number.isInteger(overview.net)"
    />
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
