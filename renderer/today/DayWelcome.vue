<script setup lang="ts">
/** A day that is still to be played, or to be finished. */
import { uiOf } from '#renderer/games/game.ts';
import { HANDS_A_DAY } from '#shared/daily.ts';
import { GAMES } from '#shared/games/registry.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import { useRoom } from '#renderer/room.ts';
import { isolated } from '#renderer/words.ts';
import { t } from '#shared/words/say.ts';
import { dayName } from './calendar.ts';

/** `onlookers` is how many others still have their try. */
defineProps<{
  date: string;
  name: string;
  answered: number;
  onlookers: number;
  isReady: boolean;
}>();
defineEmits<{ begin: [] }>();
const room = useRoom();
</script>

<template>
  <div class="panel baize welcome">
    <div class="fans" aria-hidden="true">
      <div v-for="game in GAMES" :key="game" class="fan">
        <component :is="card" v-for="(card, index) in uiOf(game).picture()" :key="index" />
      </div>
    </div>
    <h2>{{ dayName(date) }}</h2>
    <p>
      {{ t('today.about', { hands: HANDS_A_DAY }) }}
    </p>
    <p class="small">{{ t('today.oneTry', { name: isolated(name) }) }}</p>
    <p v-if="onlookers > 0" class="small">{{ t('today.lookAway') }}</p>
    <AppButton variant="primary" large keys="Enter" :inactive="!isReady" @click="$emit('begin')">
      {{
        !isReady
          ? t('today.shuffling')
          : answered > 0
            ? t('learn.goOnFrom', { hand: answered + 1 })
            : t('today.begin', { people: room.view?.players.length ?? 1, name: isolated(name) })
      }}
    </AppButton>
  </div>
</template>

<style scoped>
.welcome {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.9em;
  padding: 1.5em;
  text-align: center;
}

.fans {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1em 2em;
  margin-bottom: 1.2em;
}

.fan {
  display: flex;
}

.fan > * {
  width: 4.8em;
  margin: 0 -1.3em;
  filter: drop-shadow(0 0.15em 0.25em rgb(0 0 0 / 50%));
}

.fan > :first-child {
  margin-left: 0;
  rotate: -9deg;
  translate: 0 0.3em;
}

.fan > :last-child {
  margin-right: 0;
  rotate: 9deg;
  translate: 0 0.3em;
}

h2 {
  color: var(--gold-light);
  font-size: 2em;
}

p {
  max-width: 28rem;
}

.button {
  margin-top: 0.6em;
}
</style>
