<script setup lang="ts">
import { uiOf } from '#renderer/games/game.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { GAME_NAMES } from '#renderer/words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import LearnTools from './LearnTools.vue';

const navigation = useNavigation();
</script>

<template>
  <LearnTools>
    <SegmentedChoice v-model="navigation.studied" label="Game" hide-label :options="GAME_NAMES" />
  </LearnTools>
  <component :is="uiOf(navigation.studied).Strategy" />
</template>
