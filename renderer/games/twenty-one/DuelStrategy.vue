<script setup lang="ts">
import { computed, reactive, watch } from 'vue';
import { askStrategy } from '#renderer/bridge.ts';
import { useReply } from '#renderer/components/review/use-reply.ts';
import { rulesInForce, useRoom } from '#renderer/stores/room.ts';
import { formatPoints, POINT } from '#shared/games/twenty-one/points.ts';
import type { DuelPairing, MatchScore } from '#shared/games/twenty-one/types.ts';
import { AGE_NAMES, MODE_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/components/base/SegmentedChoice.vue';
import OpeningCards from './OpeningCards.vue';
import StrategyLayout from '#renderer/components/strategy/StrategyLayout.vue';
import WorthList from '#renderer/components/strategy/WorthList.vue';

const room = useRoom();

/** Of the open round at the duel's table, or else of its next. */
const inForce = computed((): DuelPairing => {
  const { table, usualSeatings } = room.view ?? {};
  const seats = usualSeatings?.['twenty-one'].seats ?? [];
  const [first, second] = [seats[0]?.role ?? 'adult', seats[1]?.role ?? 'adult'];
  const swapped = table?.game === 'twenty-one' && (table.carry as MatchScore).leader === 1;
  const [leader, follower] = swapped ? [second, first] : [first, second];
  return { mode: rulesInForce('twenty-one').mode, leader, follower };
});
const pairing = reactive({ ...inForce.value });
watch(
  () => JSON.stringify(inForce.value),
  () => Object.assign(pairing, inForce.value),
);

const strategy = useReply(() => askStrategy('twenty-one', pairing));

const replies = computed(() => {
  const { replies = [], mode } = strategy.value ?? {};
  const { target } = room.rulebook.games['twenty-one'].figures;
  const step = mode === 'hd' ? 1 : POINT;
  return replies.map(({ from, opening }, index) => {
    const next = replies[index + 1];
    if (!next) return { opening, totals: `Over ${formatPoints(target)}` };
    if (index === 0) return { opening, totals: `Under ${formatPoints(next.from)}` };
    const ends = new Set([from, next.from - step].map(formatPoints));
    return { opening, totals: [...ends].join(' to ') };
  });
});
</script>

<template>
  <StrategyLayout :problem="strategy.problem" :pending="strategy.pending">
    <template v-if="strategy.value">
      <section class="panel leading" aria-label="Leading">
        <h2>{{ AGE_NAMES[strategy.value.leader] }} leads with</h2>
        <OpeningCards class="best" :opening="strategy.value.opening" />
      </section>
      <section class="panel following" aria-label="Following">
        <h2>{{ AGE_NAMES[strategy.value.follower] }} follows</h2>
        <table class="figures">
          <thead>
            <tr>
              <th class="eyebrow">The leader ended on</th>
              <th class="eyebrow">Best opening</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ totals, opening } in replies" :key="totals">
              <th scope="row">{{ totals }}</th>
              <td><OpeningCards :opening="opening" /></td>
            </tr>
          </tbody>
        </table>
      </section>
    </template>
    <p v-else-if="strategy.pending" class="working muted">Working it out…</p>
    <template #rules>
      <SegmentedChoice v-model="pairing.mode" label="Mode" :options="MODE_NAMES" />
      <SegmentedChoice v-model="pairing.leader" label="Leader" :options="AGE_NAMES" />
      <SegmentedChoice v-model="pairing.follower" label="Follower" :options="AGE_NAMES" />
    </template>
    <template v-if="strategy.value" #aside>
      <WorthList
        :values="{ 'The leader': strategy.value.value, 'The follower': -strategy.value.value }"
      >
        With perfect play on both sides. The follower knows the total to beat, and Youth’s cards
        vary less: both are advantages.
      </WorthList>
      <section>
        <h2 class="eyebrow">After the opening</h2>
        <p class="small muted">
          The two optional cards depend on your exact total. Ask for a hint at the table to see what
          each is worth.
        </p>
      </section>
    </template>
  </StrategyLayout>
</template>

<style scoped>
.leading,
.following {
  display: grid;
  padding: 1.1em 1.4em;
}

.leading {
  grid-template-columns: 40% 1fr;
  align-items: center;
}

.following {
  flex: 1;
  grid-template-rows: auto 1fr;
  gap: 0.8em;
  padding-bottom: 0.4em;
}

.leading h2,
.following h2 {
  color: var(--gold-light);
  font-size: 1.3em;
}

.best {
  font-weight: 600;
}

table {
  height: 100%;
  border-collapse: collapse;
}

th {
  width: 40%;
  padding: 0;
  text-align: left;
}

th + th {
  width: auto;
}

thead tr {
  height: 1.7em;
}

tbody tr {
  height: 2.4em;
  border-top: 1px solid var(--line);
}

tbody th {
  font-weight: 600;
}

td {
  padding: 0;
}

.working {
  margin: auto;
}

@container screen (width < 63em) {
  .leading {
    grid-template-columns: none;
    gap: 0.6em;
  }
}
</style>
