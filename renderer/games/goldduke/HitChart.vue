<script setup lang="ts">
import { computed } from 'vue';
import type { GoldDukeStrategy } from '#shared/games/goldduke/types.ts';

const props = defineProps<{ chart: GoldDukeStrategy['chart']; ace: number }>();

/** The totals at which the dealer's card matters, between one that always hits and one that never does. */
const rows = computed(() => {
  const limits = props.chart.map(({ drawsTo }) => drawsTo);
  const [lowest, highest] = [Math.min(...limits), Math.max(...limits) + 1];
  return Array.from({ length: highest - lowest + 1 }, (_, index) => {
    const total = lowest + index;
    return { total, reach: { [lowest]: 'or less', [highest]: 'or more' }[total] };
  });
});
</script>

<template>
  <table class="figures">
    <thead>
      <tr>
        <th class="eyebrow corner" rowspan="2">You hold</th>
        <th class="eyebrow" :colspan="chart.length">The dealer shows</th>
      </tr>
      <tr class="cards">
        <th v-for="{ up } in chart" :key="up" scope="col">
          <span class="card">{{ up === ace ? 'A' : up }}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ total, reach } in rows" :key="total">
        <th scope="row">
          {{ total }} <span v-if="reach" class="reach muted">{{ reach }}</span>
        </th>
        <td v-for="{ up, drawsTo } in chart" :key="up" :class="{ hit: total <= drawsTo }">
          {{ total <= drawsTo ? 'Hit' : 'Stand' }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  height: 100%;
  border-spacing: 0.22em;
  table-layout: fixed;
}

tbody tr {
  height: 3.4em;
}

.corner {
  width: 7.4em;
  padding-bottom: 0.6em;
  vertical-align: bottom;
}

.cards {
  height: 3.9em;
}

.card {
  display: inline-grid;
  place-items: center;
  width: 1.6em;
  aspect-ratio: 5 / 7;
  border-radius: 0.16em;
  background: var(--ivory);
  color: var(--ink);
  font: 700 1.45em / 1 'Barlow Condensed';
}

tbody th {
  font: 600 1.4em / 1 var(--display);
}

.reach {
  display: block;
  font: 0.52em / 1.4 var(--text);
}

td {
  border-radius: 0.45em;
  background: var(--felt-dark);
  color: var(--muted);
  font-size: var(--small);
  text-align: center;
}

.hit {
  background: var(--gold);
  color: var(--ink);
  font-weight: 700;
}

@container screen (width < 63em) {
  .corner {
    width: 5em;
  }
  .card {
    width: min(1.6em, 100%);
  }
}
</style>
