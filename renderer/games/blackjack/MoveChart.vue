<script setup lang="ts">
/** One of the chart's three tables. */
import { computed } from 'vue';
import type { ChartCell, ChartKind } from '#shared/games/blackjack/strategy.ts';
import { BLACKJACK_WORDS } from '#shared/games/blackjack/wording.ts';
import { MOVE_MARKS } from './move-marks.ts';
import { cardMark } from './words.ts';

const props = defineProps<{ cells: ChartCell[]; kind: ChartKind; title: string }>();

const rows = computed(() => {
  const cells = props.cells.filter(({ kind }) => kind === props.kind);
  const totals = new Set(cells.map(({ total }) => total));
  return [...totals].map((total) => [total, cells.filter((cell) => cell.total === total)] as const);
});

function heading(total: number): string {
  return props.kind === 'pair' ? `${cardMark(total)},${cardMark(total)}` : String(total);
}

/** A move that falls back on hitting needs no second letter. */
function letters({ move, fallback }: ChartCell): string {
  const second =
    fallback && fallback !== 'hit' && move !== 'split' ? MOVE_MARKS[fallback].letter : '';
  return MOVE_MARKS[move].letter + second.toLowerCase();
}

function words({ move, fallback }: ChartCell): string {
  return BLACKJACK_WORDS[move].label + (fallback ? `, or else ${fallback}` : '');
}
</script>

<template>
  <table class="figures">
    <caption class="eyebrow">
      {{
        title
      }}
    </caption>
    <thead>
      <tr>
        <th scope="col" class="corner"><span class="visually-hidden">You hold</span></th>
        <th v-for="{ up } in rows[0]?.[1]" :key="up" scope="col" class="up">{{ cardMark(up) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="[total, row] in rows" :key="total">
        <th scope="row">{{ heading(total) }}</th>
        <td
          v-for="cell in row"
          :key="cell.up"
          :style="MOVE_MARKS[cell.move].style"
          :title="words(cell)"
          :aria-label="words(cell)"
        >
          {{ letters(cell) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  height: 100%;
  border-spacing: 0.14em;
  font-size: var(--small);
  line-height: 1.25;
  table-layout: fixed;
}

caption {
  padding-bottom: 0.2em;
  color: var(--gold);
  font-size: 0.9em;
}

.corner {
  width: 3em;
}

.up {
  height: 1.5em;
  border-radius: 0.2em;
  background: var(--ivory);
  color: var(--ink);
}

td {
  border-radius: 0.25em;
  font-weight: 700;
  text-align: center;
}
</style>
