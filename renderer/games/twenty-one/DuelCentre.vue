<script setup lang="ts">
/** Between the two players: the score, the shared bet and the result. */
import { Swords } from '@lucide/vue';
import { computed } from 'vue';
import type { MatchScore } from '#shared/games/twenty-one/types.ts';
import type { ExplainedResult, RoundSeat } from '#shared/round.ts';

import PlayerName from '#renderer/components/base/PlayerName.vue';
import BetCircle, { type Payout } from '#renderer/components/felt/BetCircle.vue';
import ResultPlaque from '#renderer/components/felt/ResultPlaque.vue';

const props = defineProps<{
  duellists: RoundSeat[];
  results: ExplainedResult[] | null;
  paying: boolean;
  score?: MatchScore;
  /** The lines printed on the felt. */
  print: string[];
}>();

const bet = computed(() => props.duellists[0]?.bet ?? 0);
const winner = computed(() => props.results?.findIndex(({ outcome }) => outcome === 'win') ?? -1);
const winnersName = computed(() => props.duellists[winner.value]?.name);

/** A person who plays a computer reads their own result. Two people read the winner's. */
const result = computed(() => {
  const computer = props.duellists.findIndex((duellist) => duellist.computer);
  return props.results?.[computer < 0 ? Math.max(0, winner.value) : 1 - computer];
});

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
        <span class="visually-hidden">Score </span>{{ score.wins[0] }} – {{ score.wins[1] }}
      </p>
      <Swords v-else class="emblem" :stroke-width="1.25" aria-hidden="true" />
      <p v-if="score" class="eyebrow">
        {{ score.draws > 0 ? `${score.draws} drawn` : 'Rounds won' }}
      </p>
    </div>
    <BetCircle class="pot" :amount="bet" :payout="payout" />
    <ResultPlaque v-if="result" :result="result" stacked>
      <p class="winner">
        <template v-if="winnersName"><PlayerName :name="winnersName" /> wins</template>
        <template v-else>A draw</template>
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

.pot {
  align-self: start;
  width: 5.8em;
}

.pot :deep(.amount) {
  top: 100%;
  left: 50%;
  font-size: 0.95em;
  transform: translate(-50%, -45%);
}

.result {
  width: 100%;
  padding: 0.6em 0.4em;
  font-size: 1.15em;
}

.winner {
  margin-bottom: 0.3em;
  font: 600 1.1em / 1.2 var(--display);
}

.print {
  color: var(--gold-light);
  font-size: 0.76em;
  font-weight: 600;
  letter-spacing: 0.1em;
  line-height: 1.9;
  text-transform: uppercase;
}

.print :first-child {
  margin-bottom: 0.35em;
  padding: 0.2em 0.6em 0.45em;
  border-bottom: 0.05em solid var(--gold-line);
  color: #ecd089;
  font: 600 1.75em / 1.25 var(--display);
}
</style>
