<script setup lang="ts">
/** Three ladders, each on its game's felt, and the Duke above them. */
import { useId } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import type { LadderView } from '#shared/ladder.ts';
import { gameName } from '#shared/game.ts';
import { say, t } from '#shared/words/say.ts';
import { FELT_DYES } from '#renderer/kit/look.ts';
import EventRung from './EventRung.vue';

defineProps<{ ladder: LadderView }>();
const chosen = defineModel<string | undefined>({ required: true });
const group = useId();
</script>

<template>
  <div class="map" role="radiogroup" :aria-label="t('ladder.events')">
    <div
      v-for="{ game, events } in ladder.climbs"
      :key="game"
      class="climb baize"
      :class="{ climbed: events.at(-1)?.status === 'won' }"
      :style="uiOf(game).baize"
      role="group"
      :aria-label="say(gameName(game))"
    >
      <h2>{{ say(gameName(game)) }}</h2>
      <div v-for="event in events" :key="event.id" class="step" :class="event.status">
        <EventRung v-model="chosen" :event="event" :group="group" />
      </div>
    </div>
    <div class="summit baize" :style="FELT_DYES.royal">
      <EventRung v-model="chosen" :event="ladder.final" :group="group" />
    </div>
  </div>
</template>

<style scoped>
.map {
  --face: clamp(2.7em, 6.4cqh, 3.8em);
  display: grid;
  grid-template: auto minmax(min-content, 1fr) / repeat(3, minmax(0, 1fr));
  gap: 0.9em;
}

.baize {
  box-shadow:
    inset 0 0.2em 1.3em rgb(0 0 0 / 55%),
    0 0 0 0.07em #a9853f,
    0 0 0 0.26em #2e1d14;
}

.summit {
  --face: clamp(4em, 10cqh, 6em);
  display: grid;
  grid-area: 1 / 1 / 2 / -1;
  grid-template-columns: min(17em, 80%);
  justify-content: center;
  padding: calc(var(--face) - 0.75em) 0 0.55em;
  border-radius: 50% 50% 0.8em 0.8em / 5em 5em 0.8em 0.8em;
}

.summit :deep(.name) {
  font-size: 1.25em;
}

.climb {
  position: relative;
  display: flex;
  flex-direction: column-reverse;
  padding: 0 0.55em 0.35em;
  border-radius: 0.8em;
}

h2 {
  padding-top: 0.35em;
  color: var(--gold-light);
  font-size: 1.05em;
  text-align: center;
}

.step {
  position: relative;
  display: grid;
  flex: 1;
  align-items: end;
  padding-top: calc(var(--face) - 0.7em);
}

/* The ladder above an event, which is gilded once the event is won. */
.step::before {
  --wood: rgb(246 240 223 / 20%);
  content: '';
  position: absolute;
  inset: 0 calc(50% - var(--face) - 0.7em) 1em;
  border-inline: 0.22em solid var(--wood);
  background: repeating-linear-gradient(transparent 0 0.7em, var(--wood) 0.7em 0.86em) padding-box;
}

.step:last-child::before {
  top: -0.85em;
}

.step.won::before {
  --wood: var(--gold);
}
</style>
