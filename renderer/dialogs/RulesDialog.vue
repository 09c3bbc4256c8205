<script setup lang="ts">
import { computed } from 'vue';
import { pagesOf } from '../games/registry.ts';
import { useNavigation } from '../stores/navigation.ts';
import { useRoom } from '../stores/room.ts';
import { GAME_NAMES } from '../words.ts';
import AppDialog from '../components/base/AppDialog.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';

const room = useRoom();
const navigation = useNavigation();
const page = computed(() => pagesOf(navigation.game).rules(room.rulebook));
</script>

<template>
  <AppDialog title="Rules" :width="52">
    <SegmentedChoice v-model="navigation.game" label="Game" hide-label :options="GAME_NAMES" />
    <div class="rules">
      <div>
        <h3 class="aim">{{ page.aim }}</h3>
        <ol>
          <li v-for="step in page.steps" :key="step">{{ step }}</li>
        </ol>
      </div>
      <dl>
        <template v-for="(note, heading) in page.notes" :key="heading">
          <dt class="eyebrow">{{ heading }}</dt>
          <dd>{{ note }}</dd>
        </template>
      </dl>
    </div>
  </AppDialog>
</template>

<style scoped>
/* Tall enough for any game, so that the choice above does not move. */
.rules {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 2em;
  min-height: 23em;
}

.aim {
  margin: 0.4em 0 0.9em;
  font-size: 1.3em;
  font-weight: 500;
  line-height: 1.25;
}

li {
  display: grid;
  grid-template-columns: 2.4em 1fr;
  margin-top: 0.85em;
  font-size: 0.95em;
  counter-increment: step;
}

li::before {
  content: counter(step);
  width: 1.6em;
  height: 1.6em;
  border: 1px solid var(--gold-dark);
  border-radius: 50%;
  color: var(--gold-light);
  font: 600 0.95em / 1.5 var(--display);
  text-align: center;
}

dl {
  padding: 0.2em 1.2em 1em;
  border-radius: var(--radius);
  background: var(--surface-raised);
}

dt {
  margin: 1.5em 0 0.3em;
  color: var(--gold);
}

dd {
  font-size: 0.875em;
}
</style>
