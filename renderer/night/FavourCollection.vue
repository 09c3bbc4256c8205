<script setup lang="ts">
/** Every favour, face down until it has been offered. A coronet marks one that has won a night. */
import { Crown } from '@lucide/vue';
import { computed, ref, useId } from 'vue';
import type { Acquaintance } from '#shared/night.ts';
import { t } from '#shared/words/say.ts';
import AppDialog from '#renderer/kit/AppDialog.vue';
import DukeCrest from '#renderer/kit/art/DukeCrest.vue';
import { useRoom } from '#renderer/room.ts';
import { faceOf } from './twists.ts';
import FavourCard from './FavourCard.vue';

const { collection } = defineProps<{ collection: Record<string, Acquaintance> }>();
const room = useRoom();
const id = useId();
const opened = ref<string | null>(null);

const favours = computed(() => room.rulebook.night.favours);
const met = computed(() => favours.value.filter((favour) => collection[favour]).length);
</script>

<template>
  <section class="panel collection" :aria-labelledby="id">
    <h2 :id="id">{{ t('night.collection.met', { met, favours: favours.length }) }}</h2>
    <ul>
      <li v-for="favour in favours" :key="favour">
        <button v-if="collection[favour]" type="button" @click="opened = favour">
          <FavourCard :card="favour" brief />
          <Crown
            v-if="collection[favour] === 'won'"
            role="img"
            :aria-label="t('night.collection.won')"
          />
        </button>
        <div v-else class="unmet edged" role="img" :aria-label="t('night.collection.unmet')">
          <DukeCrest />
        </div>
      </li>
    </ul>
    <AppDialog v-if="opened" :title="faceOf(opened).name" :width="19" @close="opened = null">
      <div class="whole"><FavourCard :card="opened" /></div>
      <p class="muted">{{ t(`night.collection.${collection[opened] ?? 'met'}.note`) }}</p>
    </AppDialog>
  </section>
</template>

<style scoped>
.collection {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: 0.7em;
  padding: 0.9em 1em 1em;
}

h2 {
  font-size: 1.2em;
}

ul {
  display: grid;
  grid-auto-rows: minmax(6.6em, 7.5em);
  grid-template-columns: repeat(auto-fill, minmax(max(4.5em, 6.4 * var(--least), 10%), 1fr));
  align-content: space-evenly;
  gap: 0.45em;
}

li > * {
  position: relative;
  width: 100%;
  height: 100%;
  border-radius: 0.45em;
}

button {
  transition: transform var(--quick) var(--ease);
}

button:hover {
  transform: translateY(-0.2em);
}

button > .lucide {
  position: absolute;
  z-index: 1;
  top: 0.1em;
  right: 0.1em;
  width: 1.6em;
  height: 1.6em;
  padding: 0.25em;
  border-radius: 50%;
  background: var(--gold-leaf);
  color: var(--ink);
}

.unmet {
  display: grid;
  place-items: center;
  padding: 20%;
  background: radial-gradient(#242173, #110f40);
  box-shadow:
    inset 0 0 0 0.2em #110f40,
    inset 0 0 0 0.26em var(--gold-line);
  color: var(--gold-line);
}

.whole {
  height: 21em;
}
</style>
