<script setup lang="ts">
/** A game's drills, each with the person's best. */
import { Trophy } from '@lucide/vue';
import { computed, watchEffect } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import type { DrillTopic } from '#renderer/games/game.ts';
import { uiOf } from '#renderer/games/game.ts';
import { beginDrill, houseInForce, scoreInBrief, topicsOf } from './drills.ts';
import { useRoom } from '#renderer/room.ts';
import type { Game } from '#shared/game.ts';
import { scoreKeyFor } from '#shared/games/registry.ts';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import { say, t } from '#shared/words/say.ts';

const props = defineProps<{ game: Game; playerId: string }>();

const room = useRoom();
const house = computed(() => houseInForce(props.game, props.playerId));
const scores = useReply(() => bridge.scores({ playerId: props.playerId }));
// The chart is solved while the person chooses.
watchEffect(() => void bridge.chart(house.value));

function bestAt({ id }: DrillTopic): string | undefined {
  const player = room.view?.players.find((each) => each.id === props.playerId);
  const best = scores.value?.[scoreKeyFor(props.game, id, player?.counting)];
  return best && t('learn.score.best', { best: scoreInBrief(best) });
}
</script>

<template>
  <ProblemNote :message="scores.problem" />
  <div class="menu" :style="uiOf(game).baize">
    <section v-for="({ heading, topics }, group) in topicsOf(game)" :key="group">
      <h2 class="eyebrow">{{ say(heading) }}</h2>
      <div class="topics">
        <button
          v-for="(topic, index) in topics"
          :key="topic.id"
          type="button"
          class="topic edged"
          :class="{ baize: group === 0, first: group === 0 && index === 0 }"
          data-once
          @click="beginDrill({ house, topic: topic.id })"
        >
          <span class="picture" aria-hidden="true">
            <component :is="topic.icon" v-if="topic.icon" />
            <PlayingCard v-for="(card, at) in topic.cards" :key="at" class="held" :card="card" />
          </span>
          <strong>{{ say(topic.name) }}</strong>
          <span class="note small">{{ say(topic.note) }}</span>
          <span v-if="bestAt(topic)" class="best small figures">
            <Trophy aria-hidden="true" /> {{ bestAt(topic) }}
          </span>
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.menu {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.8em;
}

section {
  display: grid;
  flex: 1 1 auto;
  grid-template-rows: auto 1fr;
  gap: 0.45em;
  max-height: 14em;
}

section:first-child {
  flex-grow: 2;
  max-height: 20em;
}

.topics {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(11em, 1fr));
  gap: 0.7em;
}

.topic {
  display: grid;
  align-content: center;
  justify-items: center;
  gap: 0.25em;
  padding: 0.55em 0.5em;
  border: 1px solid var(--line);
  border-radius: 0.8em;
  line-height: 1.3;
  text-wrap: balance;
}

.topic:not(.baize) {
  background: var(--surface);
}

.topic:hover,
.first {
  border-color: var(--gold);
}

.topic:hover {
  filter: brightness(1.12);
}

.picture {
  display: flex;
  align-items: center;
  color: var(--gold);
  font-size: 1.3em;
}

.baize .picture {
  height: 1.5em;
  margin-bottom: 0.1em;
  color: var(--gold-light);
  font-size: 2.5em;
}

.held {
  width: 1.05em;
  margin-inline: -0.14em;
  rotate: 7deg;
  filter: drop-shadow(0 0.02em 0.05em rgb(0 0 0 / 55%));
}

.held:first-child {
  rotate: -7deg;
}

strong {
  font: 600 1.15em / 1.2 var(--display);
}

.topic:not(.baize) .note {
  color: var(--muted);
}

.best {
  display: flex;
  align-items: center;
  gap: 0.35em;
  color: var(--gold-light);
  font-weight: 600;
}
</style>
