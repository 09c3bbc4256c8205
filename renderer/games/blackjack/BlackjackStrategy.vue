<script setup lang="ts">
import { computed, ref } from 'vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import { useChart, type Mark } from '#renderer/learn/charts/use-chart.ts';
import { rulesInForce, useRoom } from '#renderer/room.ts';
import { cardMark, cardMarks } from '#shared/cards.ts';
import { moveOf, type ChartedCell } from '#shared/chart.ts';
import type { Answer, Position } from '#shared/game.ts';
import type { BlackjackMove, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import { BLACKJACK_WORDS } from '#shared/games/blackjack/wording.ts';
import { askPart } from './ask.ts';
import { MOVE_MARKS } from './move-marks.ts';
import { namedTables } from './named-tables.ts';
import { describeRules, KIND_NAMES, signed } from './words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import StrategyLayout from '#renderer/learn/charts/StrategyLayout.vue';
import WorthList from '#renderer/learn/charts/WorthList.vue';
import IndexList from './IndexList.vue';
import ChartGrid from '#renderer/learn/charts/ChartGrid.vue';

const PARTS = { chart: 'The chart', indices: 'By the count' };

const named = namedTables(useRoom().rulebook.games.blackjack.defaults);
const tables = computed(() => [{ name: 'Your table', rules: rulesInForce('blackjack') }, ...named]);
const chosen = ref(0);
const rules = computed(() => tables.value[chosen.value]?.rules ?? rulesInForce('blackjack'));
const part = ref<keyof typeof PARTS>('chart');

const asked = useReply(() => askPart({ part: part.value, rules: rules.value }));
/** A chart for other rules would mislead, so none is shown while the next is worked out. */
const strategy = computed(() => (asked.pending ? null : asked.value));

function markOf(answer: Answer): Mark {
  const { letter, style } = MOVE_MARKS[answer as BlackjackMove];
  return { text: letter, name: BLACKJACK_WORDS[answer as BlackjackMove].label, style };
}
const chart = useChart<'blackjack'>(
  () => ({ game: 'blackjack', rules: { ...rules.value }, roles: [null] }),
  markOf,
);

/** A move that falls back on hitting needs no second letter. */
function letters(cell: ChartedCell): string {
  const [move, { fallback }] = [moveOf(cell), cell];
  const hasSecond = fallback !== null && fallback !== 'hit' && move !== 'split';
  return markOf(move).text + (hasSecond ? markOf(fallback).text.toLowerCase() : '');
}

const nameHand = (position: Position): string => cardMarks((position as BlackjackPosition).hand);
</script>

<template>
  <StrategyLayout
    v-model:shows-errors="chart.showsErrors"
    :chart="chart"
    :has-cells="part === 'chart'"
    :problem="asked.problem"
    busting="The dealer busts"
    :name-hand="nameHand"
    @close="chart.chosen = null"
  >
    <section v-if="part === 'chart'" class="panel charts" aria-label="The chart">
      <ChartGrid
        v-for="(title, kind) in KIND_NAMES"
        :key="kind"
        :class="kind"
        :chart="chart"
        :cells="chart.cells.filter((cell) => cell.part === kind)"
        :title="title"
        :row-name="(row) => (kind === 'pair' ? `${cardMark(row)},${cardMark(row)}` : `${row}`)"
        :column-name="cardMark"
        :text-of="letters"
        @choose="chart.chosen = $event as ChartedCell<'blackjack'>"
      />
    </section>
    <section v-else class="panel" aria-label="By the count">
      <IndexList v-if="strategy?.part === 'indices'" :indices="strategy" />
      <p v-else-if="asked.pending" class="waiting muted" role="status">Working it out…</p>
    </section>
    <template #rules>
      <SegmentedChoice v-model="part" label="Show" hide-label :options="PARTS" />
      <select v-model="chosen" class="field" aria-label="House rules">
        <option v-for="({ name }, index) in tables" :key="name" :value="index">{{ name }}</option>
      </select>
      <p class="muted rules-in-words">{{ describeRules(rules) }}</p>
    </template>
    <template v-if="strategy?.part === 'chart'" #aside>
      <WorthList
        :values="{
          'Perfect play': strategy.returns.perfect,
          'Following this chart': strategy.returns.chart,
          'Copying the dealer': strategy.returns.dealer,
        }"
      >
        For one seat and a fresh shoe.
      </WorthList>
      <section>
        <h2 class="eyebrow">Reading the chart</h2>
        <ul class="small">
          <li v-for="({ letter, style }, move) in MOVE_MARKS" :key="move">
            <b :style="style">{{ letter }}</b> {{ BLACKJACK_WORDS[move].label }}
          </li>
        </ul>
        <p class="small muted">
          Your hand is on the left, the dealer’s card on top. A soft total counts an ace as 11. If
          you may not double or surrender, hit, or follow the small letter.
        </p>
      </section>
    </template>
    <template v-else-if="strategy?.part === 'indices'" #aside>
      <section>
        <h2 class="eyebrow">The count</h2>
        <p class="small muted">
          Hi-Lo: 2 to 6 count +1, tens and aces −1. The true count is that for each deck left,
          rounded down. A star marks hands that may not double or surrender.
        </p>
      </section>
      <section>
        <h2 class="eyebrow">The method</h2>
        <p class="small muted">
          These rules are solved for the average shoe at a few true counts from
          {{ signed(-strategy.range) }} to {{ signed(strategy.range) }}, and each move’s values are
          joined by straight lines. An index is where two cross. The coach uses the exact cards
          instead.
        </p>
      </section>
    </template>
  </StrategyLayout>
</template>

<style scoped>
.advice > .panel {
  display: grid;
  flex: 1;
  grid-template-rows: minmax(0, 1fr);
}

.advice > .charts {
  grid-template: 10fr 12fr / 1fr 1fr;
  gap: 0.5em 1em;
  padding: 0.8em 0.9em 0.8em 0.4em;
}

.hard {
  grid-row: span 2;
}

.waiting {
  place-self: center;
}

.rules-in-words {
  font-size: 0.9em;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em 0.9em;
}

li b {
  display: inline-block;
  width: 1.5em;
  border-radius: 0.25em;
  text-align: center;
}
</style>
