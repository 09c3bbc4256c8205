<script setup lang="ts">
import { ref } from 'vue';
import { GAME_NAMES, type Game } from '#shared/games.ts';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import ReviewPage from '../components/review/ReviewPage.vue';
import DuelStrategy from '../components/strategy/DuelStrategy.vue';
import GoldDukeStrategy from '../components/strategy/GoldDukeStrategy.vue';
import { useRoom } from '../stores/room.ts';

const room = useRoom();
const game = ref<Game>(room.view?.table?.game ?? 'goldduke');
</script>

<template>
  <ReviewPage title="Strategy">
    <template #beside><p class="muted">Worked out exactly, from the rules</p></template>
    <template #tools>
      <SegmentedChoice v-model="game" label="Game" hide-label :options="GAME_NAMES" />
    </template>
    <component
      :is="game === 'goldduke' ? GoldDukeStrategy : DuelStrategy"
      v-if="room.view"
      :rulebook="room.view.rulebook"
    />
  </ReviewPage>
</template>
