<script setup lang="ts">
import { computed } from 'vue';
import { parseLimits } from '#shared/bet-limits.ts';
import type { BetPlan } from '#shared/coaching.ts';
import { rampLines } from '#shared/games/bet-text.ts';
import { countedBy } from '#shared/games/registry.ts';
import { t } from '#shared/words/say.ts';
import { useRoom } from '#renderer/room.ts';

const { plan } = defineProps<{ plan: BetPlan }>();
const room = useRoom();

const lines = computed(() => {
  const { rules, ramp } = plan;
  return rampLines(ramp, 'limits' in rules ? parseLimits(rules.limits) : room.rulebook.bet);
});
</script>

<template>
  <dl class="figures">
    <div class="heads muted">
      <dt>{{ t('coach.plan.counts', { by: countedBy(plan.game, plan.counting) }) }}</dt>
      <dd>{{ t('coach.plan.bets') }}</dd>
    </div>
    <div v-for="[count, bet] in lines" :key="count">
      <dt class="muted">{{ count }}</dt>
      <dd>{{ bet }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2em;
  line-height: 1.2;
  text-align: center;
  white-space: nowrap;
}

div {
  padding: 0.15em 0.55em;
  border-radius: 0.4em;
  background: var(--surface-sunk);
}

dt {
  font-size: 0.75em;
}

dd {
  color: var(--gold-light);
  font-size: 0.9em;
  font-weight: 600;
}

.heads {
  padding-left: 0;
  background: none;
  text-align: right;

  dd {
    color: inherit;
    font-weight: inherit;
  }
}
</style>
