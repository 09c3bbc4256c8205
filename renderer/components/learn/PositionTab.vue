<script setup lang="ts">
import { ref } from 'vue';
import { pagesOf } from '#renderer/games/registry.ts';
import { GAME_NAMES } from '#renderer/words.ts';
import type { Game } from '#shared/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import SegmentedChoice from '../base/SegmentedChoice.vue';
import LearnTools from './LearnTools.vue';

const EDITABLE = GAMES.filter((game) => pagesOf(game).PositionEditor);
const EDITORS = Object.fromEntries(EDITABLE.map((game) => [game, GAME_NAMES[game]]));

const game = ref<string>(EDITABLE[0] ?? '');
</script>

<template>
  <LearnTools v-if="EDITABLE.length > 1">
    <SegmentedChoice v-model="game" label="Game" hide-label :options="EDITORS" />
  </LearnTools>
  <component :is="pagesOf(game as Game).PositionEditor" />
</template>
