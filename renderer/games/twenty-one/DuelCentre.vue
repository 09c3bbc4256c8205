<script setup lang="ts">
/** Between the two players: the score, the shared bet and the result. */
import { Crown, Swords } from '@lucide/vue';
import { computed } from 'vue';
import type { MatchScore } from '#shared/games/twenty-one/types.ts';
import type { TableResult } from '#shared/frame.ts';
import type { RoundSeat } from '#shared/round.ts';
import { t } from '#shared/words/say.ts';
import { verdictOf } from './verdict.ts';
import BetCircle, { type Payout } from '#renderer/felt/BetCircle.vue';
import ResultPlaque from '#renderer/felt/ResultPlaque.vue';
import HiddenLabel from '#renderer/kit/HiddenLabel.vue';

const props = defineProps<{
  duellists: RoundSeat[];
  results: TableResult[] | null;
  paying: boolean;
  forMoney: boolean;
  score?: MatchScore;
  /** The lines printed on the felt. */
  print: string[];
}>();

const bet = computed(() => props.duellists[0]?.bet ?? 0);
const winner = computed(() => props.results?.findIndex(({ outcome }) => outcome === 'win') ?? -1);
const verdict = computed(
  () => props.results && verdictOf(props.results, props.duellists, props.forMoney),
);

const payout = computed((): Payout | null => {
  if (!props.paying || winner.value < 0) return null;
  const winnings = { amount: bet.value, from: `seat-${1 - winner.value}` };
  return { winnings, to: `seat-${winner.value}` };
});
</script>

<template>
  <div class="centre">
    <div class="heading" data-place="deck">
      <p v-if="score" class="score">
        <HiddenLabel :text="t('twenty-one.felt.score')" />{{ score.wins[0] }} – {{ score.wins[1] }}
      </p>
      <Swords v-else class="emblem" :stroke-width="1.25" aria-hidden="true" />
      <p v-if="score" class="eyebrow">
        {{ t('twenty-one.felt.draws', { draws: score.draws }) }}
      </p>
    </div>
    <BetCircle
      v-if="forMoney && (bet > 0 || !results)"
      class="pot"
      :amount="bet"
      :payout="payout"
    />
    <Crown v-else class="pot crest" :stroke-width="0.7" aria-hidden="true" />
    <ResultPlaque v-if="verdict" :result="verdict.result" stacked>
      <p class="why">{{ verdict.why }}</p>
      <p class="winner">
        <strong>{{ verdict.who }}</strong>
      </p>
    </ResultPlaque>
    <ul v-else class="print">
      <li v-for="line in print" :key="line">{{ line }}</li>
    </ul>
  </div>
</template>

<style scoped>
.centre {
  display: grid;
  grid-template: 4.8em 7.5em auto / minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  width: 11.4em;
  text-align: center;
}

.score {
  color: var(--gold-light);
  font: 600 2em / 1.1 var(--display);
}

.eyebrow {
  color: var(--gold-light);
}

.emblem {
  font-size: 2.6em;
  color: var(--gold);
}

.crest {
  height: 5.8em;
  color: var(--gold);
  opacity: 0.5;
}

.centre .pot {
  align-self: start;
  width: 5.8em;
}

.pot :deep(.amount) {
  top: 100%;
  left: 50%;
  font-size: 0.95em;
  transform: translate(-50%, -45%);
}

.centre .result {
  width: 100%;
  padding: 0.7em 0.5em;
  font-size: 1.1em;
  overflow-wrap: anywhere;
}

.why {
  font-size: 0.85em;
  text-wrap: balance;
}

.winner {
  margin-top: 0.25em;
  font: 600 1.1em / 1.2 var(--display);
  text-wrap: balance;
}

.print {
  color: var(--gold-light);
  font-size: 0.76em;
  font-weight: 600;
  letter-spacing: 0.1em;
  line-height: 1.6;
  text-transform: uppercase;
}

.print :first-child {
  margin-bottom: 0.35em;
  padding: 0.2em 0.6em 0.45em;
  border-bottom: 0.05em solid var(--gold-line);
  color: #ecd089;
  font: 600 1.75em / 1.25 var(--display);
}

/* On a small felt the print keeps its size, and would run on into the gauge's tags. */
@container (height < 360px) or (width < 680px) {
  .print {
    line-height: 1.4;
  }

  .print :first-child {
    padding-inline: 0;
    font-size: 1.2em;
  }
}
</style>
