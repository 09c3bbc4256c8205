<script setup lang="ts">
/** Above a tournament's table: how far it has got, how everyone stands, and the way out. */
import { Flag, Lightbulb } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useCoach } from '#renderer/stores/coach.ts';
import { usePlayback } from '#renderer/stores/playback.ts';
import type { TournamentView } from '#shared/tournament.ts';
import { CHIPS } from '#shared/units.ts';
import AppButton from '../base/AppButton.vue';
import PlayerPortrait from '../people/PlayerPortrait.vue';
import ResignDialog from './ResignDialog.vue';
import { newsOf, placeName, progressOf, scoreOf, titleOf } from './words.ts';

const props = defineProps<{ view: TournamentView }>();
const playback = usePlayback();
const coach = useCoach();
const resigning = ref(false);

const progress = computed(() => progressOf(props.view));
const cautions = computed(
  () => props.view.isClosing && props.view.phase !== 'over' && coach.mode !== 'off',
);

/** The bets so far, or else the news. The round itself has its own commentary. */
const spoken = computed(() => {
  const { view } = props;
  if (view.phase === 'playing') return '';
  if (view.bettor === null) return newsOf(view, playback.round).join(' ');
  const placed = playback.room?.table?.seats.slice(0, view.bettor) ?? [];
  const bets = placed.map(({ name, bet }) => `${name} bets ${CHIPS.sum(bet)}.`);
  return [`${progress.value.now}.`, ...bets].join(' ');
});
</script>

<template>
  <section class="standings" :class="{ crowded: view.standings.length > 5 }" aria-label="Standings">
    <div class="progress">
      <p class="eyebrow">{{ view.event ? titleOf(view) : 'Tournament' }}</p>
      <p class="now">{{ progress.now }}</p>
      <p class="left">{{ progress.left }}</p>
    </div>
    <TransitionGroup tag="ol">
      <li
        v-for="standing in view.standings"
        :key="standing.entrant"
        class="edged"
        :class="{ first: standing.place === 1, gone: standing.status !== 'in' }"
        :title="
          [standing.name, standing.opponent?.plays, standing.opponent?.bets].join('\n').trim()
        "
      >
        <PlayerPortrait :name="standing.name" :player-id="standing.playerId" facing="right" />
        <span class="place">{{ placeName(standing.place) }}</span>
        <bdi class="name">{{ standing.name }}</bdi>
        <strong class="figures">{{ scoreOf(view, standing) }}</strong>
      </li>
    </TransitionGroup>
    <AppButton
      class="resign"
      variant="quiet"
      :icon="Flag"
      label="Resign"
      :inactive="!playback.betweenRounds || view.phase === 'over'"
      @mousedown.prevent
      @click="resigning = true"
    />
    <div class="caution" role="status">
      <p v-if="cautions" class="edged">
        <Lightbulb aria-hidden="true" />
        The coach values a hand by itself. This late, that is not always the way to first place.
      </p>
    </div>
    <p class="visually-hidden" role="status">{{ spoken }}</p>
    <ResignDialog v-if="resigning" :view="view" @close="resigning = false" />
  </section>
</template>

<style scoped>
.standings {
  position: relative;
  z-index: 1;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  justify-self: center;
  gap: 0.6em;
  width: min(100%, 78em);
  min-height: 3.2em;
  padding: 0 0.8em 0 1.2em;
}

.progress {
  min-width: 7.6em;
  white-space: nowrap;
}

.eyebrow {
  color: var(--gold);
  font-size: 0.68em;
  letter-spacing: 0.06em;
  line-height: 1.1;
}

.now {
  font: 600 1.05em / 1.2 var(--display);
}

.left {
  color: var(--muted);
  font-size: 0.72em;
  line-height: 1.1;
}

ol {
  display: flex;
  justify-content: center;
  gap: 0.35em;
}

li {
  display: grid;
  flex: 0 1 10.5em;
  grid-template: 'portrait name name' auto 'portrait place score' auto / auto auto minmax(0, 1fr);
  align-content: center;
  align-items: baseline;
  min-width: 0;
  min-height: 2.7em;
  padding: 0.15em 0.4em 0.15em 0.3em;
  border-radius: 1.35em 0.6em 0.6em 1.35em;
  background: var(--surface);
  box-shadow: inset 0 0 0 1px var(--line);
  line-height: 1.2;
}

.first {
  background: var(--surface-raised);
  box-shadow: inset 0 0 0 1px var(--line-strong);
}

.portrait {
  grid-area: portrait;
  align-self: center;
  width: 2.1em;
  margin-right: 0.4em;
}

/* A long name is whole on its plate. */
.name {
  grid-area: name;
  justify-self: start;
  max-width: 100%;
  overflow: hidden;
  font-size: 0.78em;
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.place {
  grid-area: place;
  margin-right: 0.4em;
  color: var(--muted);
  font-size: 0.72em;
}

strong {
  grid-area: score;
  font-size: 0.9em;
}

.crowded li {
  grid-template-areas: 'name name name' 'portrait place score';
  padding-inline: 0.45em 0.2em;
  border-radius: 0.6em;
}

.crowded .portrait {
  width: 1.2em;
  margin-right: 0.25em;
}

.gone {
  background: none;
  color: var(--muted);
}

.gone strong {
  font-size: 0.72em;
  font-weight: 500;
}

.gone .portrait {
  filter: grayscale(1);
}

.v-move {
  transition: transform calc(var(--glide) * 2) var(--ease);
}

.resign {
  font-size: 0.85em;
}

/* On the table's rail, so that nothing moves when it appears. */
.caution {
  position: absolute;
  top: calc(100% + 0.1em);
  left: 50%;
  translate: -50%;
}

.caution p {
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding: 0.1em 0.9em;
  border: 1px solid var(--gold-line);
  border-radius: 1em;
  background: var(--surface);
  color: var(--gold-light);
  font-size: 0.76em;
  white-space: nowrap;
  animation: rise var(--glide) var(--ease);
}
</style>
