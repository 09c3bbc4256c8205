<script setup lang="ts">
/** A person, with a tick that puts their id in a list. */
import PlayerName from '#renderer/kit/PlayerName.vue';
import PlayerPortrait from '#renderer/people/PlayerPortrait.vue';

defineProps<{ name: string; playerId: string }>();
const ticked = defineModel<string[]>({ required: true });
</script>

<template>
  <label>
    <input v-model="ticked" type="checkbox" :value="playerId" />
    <PlayerPortrait :name="name" :player-id="playerId" />
    <PlayerName :name="name" />
  </label>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 0.6em;
  min-width: 0;
  min-height: 2.5em;
  font-weight: 600;
  line-height: 1.15;
  cursor: pointer;
}

input {
  flex: none;
  width: 1.15em;
  height: 1.15em;
  accent-color: var(--gold);
  font: inherit;
}

.portrait {
  width: 2.1em;
}
</style>
