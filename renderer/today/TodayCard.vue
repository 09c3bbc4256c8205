<script setup lang="ts">
import { computed } from 'vue';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useRoom } from '#renderer/room.ts';
import { HANDS_A_DAY } from '#shared/daily.ts';
import LobbyCard from '#renderer/kit/LobbyCard.vue';
import { t } from '#shared/words/say.ts';
import { shortMonthName, useCalendar } from './calendar.ts';
import { useNextUp } from './tries.ts';

const room = useRoom();
const navigation = useNavigation();
const nextUp = useNextUp();
const calendar = useCalendar(() => nextUp.value);

const line = computed(() => {
  const day = calendar.value?.days[calendar.value.today];
  // With several people, it says whose day it is.
  const players = room.view?.players ?? [];
  const name = players.find(({ id }) => id === nextUp.value)?.name ?? '';
  const whose = { people: name ? players.length : 1, name, hands: HANDS_A_DAY };
  if (!day) return t('today.card.about', whose);
  const { answered, score } = day;
  if (score === null) return t('today.card.begun', { ...whose, answered });
  return t('today.card.scored', { ...whose, score });
});
</script>

<template>
  <LobbyCard :title="t('today.title')" @choose="navigation.show('today')">
    <template #picture>
      <div v-if="calendar.value" class="leaf">
        <span class="eyebrow">{{ shortMonthName(calendar.value.today) }}</span>
        <b>{{ Number(calendar.value.today.slice(-2)) }}</b>
      </div>
    </template>
    {{ line }}
  </LobbyCard>
</template>

<style scoped>
.leaf {
  display: grid;
  width: 2.4em;
  overflow: hidden;
  border-radius: 0.4em;
  background: var(--ivory);
  box-shadow: var(--shadow);
  color: var(--ink);
  text-align: center;
}

.eyebrow {
  letter-spacing: 0.03em;
  background: var(--lose-deep);
  color: var(--ivory);
}

b {
  font: 600 1.2em / 1.3 var(--display);
}
</style>
