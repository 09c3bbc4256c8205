<script setup lang="ts">
/** A round, which opens its replay, or a rebuy. */
import { computed } from 'vue';
import { GAME_NAMES } from '#renderer/words.ts';
import { isCostly } from '#shared/advice.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { HistoryRow } from '#shared/review.ts';
import { formatTime } from '../review/words.ts';
import GradeTag from '../coach/GradeTag.vue';
import NetAmount from '../review/NetAmount.vue';

const props = defineProps<{ row: HistoryRow }>();

const mistake = computed(() => {
  const { row } = props;
  return row.type === 'round' && row.worst && isCostly(row.worst) ? row.worst : null;
});
</script>

<template>
  <button v-if="row.type === 'round'" type="button" class="line" :data-line="row.line">
    <span class="number muted"><span class="visually-hidden">Round </span>{{ row.round }}</span>
    <span class="what">
      <span class="reason" :class="{ untrue: !row.reason }">{{
        row.reason ?? 'Does not verify'
      }}</span>
      <GradeTag v-if="mistake" :grade="mistake" :title="`Cost ${formatDollars(row.cost, 2)}`" />
    </span>
    <NetAmount :amount="row.net" />
    <span class="detail muted">{{ GAME_NAMES[row.game] }} · {{ formatTime(row.time) }}</span>
    <span class="bankroll muted">{{ formatDollars(row.bankroll) }}</span>
  </button>
  <p v-else class="line">
    <span class="number"></span>
    <span class="what rebuy">Rebuy</span>
    <span class="rebuy">{{ formatDollars(row.net) }}</span>
    <span class="detail muted">{{ formatTime(row.time) }}</span>
    <span class="bankroll muted">{{ formatDollars(row.bankroll) }}</span>
  </p>
</template>

<style scoped>
.line {
  position: relative;
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  padding: 0.5em 0.9em;
  font-size: 0.875em;
  line-height: 1.35;
  text-align: right;
  white-space: nowrap;
  outline-offset: -0.15em;
}

button:hover,
button:focus-visible {
  background: var(--surface-raised);
}

.number {
  grid-row: span 2;
}

.number,
.detail,
.bankroll {
  font-size: 0.84em;
}

.what {
  display: flex;
  align-items: center;
  gap: 0.5em;
  font-weight: 500;
}

.reason,
.detail {
  overflow: hidden;
  font-variant-numeric: normal;
  text-align: left;
  text-overflow: ellipsis;
}

.untrue {
  color: var(--lose);
}

.rebuy {
  color: var(--gold-light);
}
</style>
