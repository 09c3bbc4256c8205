<script setup lang="ts">
/** The game and the period that all of the screen follows, and today's result in that game. */
import { computed } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useReview } from './review.ts';
import { GAME_NAMES } from '#renderer/words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import NetAmount from '#renderer/kit/NetAmount.vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import { counted } from '#renderer/kit/format.ts';
import { PERIODS, startOf } from './periods.ts';

const props = defineProps<{ playerId: string }>();

const GAMES = { all: 'All games', ...GAME_NAMES };

const review = useReview();
const asked = useReply(() =>
  bridge.historyOverview({ playerId: props.playerId, ...review.scope(), since: startOf('today') }),
);
const today = computed(() => asked.value);
const inTournaments = computed(() =>
  today.value ? today.value.rounds - today.value.cashRounds : 0,
);
</script>

<template>
  <div class="scope small">
    <SegmentedChoice v-model="review.choices.game" label="Game" hide-label :options="GAMES" />
    <SegmentedChoice v-model="review.choices.period" label="Period" hide-label :options="PERIODS" />
    <p v-if="today" class="today muted">
      <template v-if="today.rounds === 0">No rounds today</template>
      <template v-else-if="today.cashRounds === 0">
        Today {{ counted(inTournaments, 'tournament round') }}
      </template>
      <template v-else>
        Today <NetAmount :amount="today.net" /> in {{ counted(today.cashRounds, 'round')
        }}<template v-if="inTournaments > 0"
          >, and {{ counted(inTournaments, 'tournament round') }}</template
        >
      </template>
    </p>
  </div>
</template>

<style scoped>
.scope {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5em 0.9em;
}

.scope :deep(label) {
  white-space: nowrap;
}

.today {
  margin-left: auto;
  font-size: 1.1em;
}
</style>
