<script setup lang="ts">
import { computed } from 'vue';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useReview } from '#renderer/history/review.ts';
import { useRoom } from '#renderer/room.ts';
import { HANDS_A_DAY } from '#shared/daily.ts';
import LobbyCard from '#renderer/lobby/LobbyCard.vue';
import { shortMonthName } from './dates.ts';
import { useCalendar } from './use-calendar.ts';

const room = useRoom();
const review = useReview();
const navigation = useNavigation();
const calendar = useCalendar(() => review.player?.id);

const words = computed(() => {
  const day = calendar.value?.days[calendar.value.today];
  if (!day) return { line: `${HANDS_A_DAY} decisions, the same for everyone.`, call: 'Try it' };
  // With several people, it says whose day it is.
  const whose = (room.view?.players.length ?? 0) > 1 ? `${review.player?.name}: ` : '';
  if (day.score === null) {
    return { line: `${whose}${day.answered} of ${HANDS_A_DAY} answered.`, call: 'Go on' };
  }
  return { line: `${whose}${day.score} of ${HANDS_A_DAY} right.`, call: 'Review' };
});
</script>

<template>
  <LobbyCard title="Today’s deal" :call="words.call" @choose="navigation.show('today')">
    <template #picture>
      <div v-if="calendar.value" class="leaf">
        <span class="eyebrow">{{ shortMonthName(calendar.value.today) }}</span>
        <b>{{ Number(calendar.value.today.slice(-2)) }}</b>
      </div>
    </template>
    {{ words.line }}
  </LobbyCard>
</template>

<style scoped>
.leaf {
  display: grid;
  width: 3.3em;
  overflow: hidden;
  border-radius: 0.4em;
  background: var(--ivory);
  box-shadow: var(--shadow);
  color: var(--ink);
  text-align: center;
}

.eyebrow {
  padding: 0.2em 0;
  background: var(--lose-deep);
  color: var(--ivory);
}

b {
  font: 600 1.7em / 1.45 var(--display);
}
</style>
