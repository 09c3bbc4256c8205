<script setup lang="ts">
/** Who played best, who was luckiest, and the hand on which it turned. */
import { Clover, Play, Target, TrendingUp } from '@lucide/vue';
import { computed } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import type { TournamentView } from '#shared/tournament.ts';
import { msg, say, sentences, t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import PlayerName from '#renderer/kit/PlayerName.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import { useReply } from '#renderer/kit/use-reply.ts';
import PlayerFigures from './PlayerFigures.vue';
import { luckOf, nameOf, standingOf, turningOf } from './words.ts';

const props = defineProps<{ view: TournamentView }>();
const navigation = useNavigation();
const report = useReply(() => bridge.tournamentReport());

const awards = computed(() => {
  const { performances = [], bestPlay, luckiest } = report.value ?? {};
  const [best, lucky] = [performances[bestPlay ?? -1], performances[luckiest ?? -1]];
  const isOutdone = performances.some(
    (other) => best && other.best * best.decisions > best.best * other.decisions,
  );
  return [
    best && {
      ...{
        title: t('tournament.bestPlay'),
        icon: Target,
        name: standingOf(props.view, best.entrant).name,
      },
      why: say(
        sentences(
          msg('tournament.bestPlayWhy', { best: best.best, decisions: best.decisions }),
          isOutdone && msg('tournament.computersLeftOut'),
        ),
      ),
    },
    lucky && {
      ...{
        title: t('tournament.luckiest'),
        icon: Clover,
        name: standingOf(props.view, lucky.entrant).name,
      },
      why: luckOf(props.view, lucky.luck),
    },
  ].filter((award) => award !== undefined);
});
const turning = computed(() => report.value?.turningHand);
const turn = computed(() => {
  const { view } = props;
  if (view.winner === null || !turning.value?.isDecisive) return t('tournament.turning.last');
  return t('tournament.turning.decisive', { name: nameOf(view, view.winner) });
});
</script>

<template>
  <ul v-if="turning || awards.length > 0" class="awards" :aria-label="t('tournament.awards')">
    <li v-for="{ title, icon, name, why } in awards" :key="title">
      <component :is="icon" class="emblem" aria-hidden="true" />
      <div>
        <h2 class="eyebrow">{{ title }}</h2>
        <PlayerName class="who" :name="name" />
        <p class="small muted">{{ why }}</p>
      </div>
    </li>
    <li v-if="turning">
      <TrendingUp class="emblem" aria-hidden="true" />
      <div>
        <h2 class="eyebrow">{{ t('tournament.turning.title') }}</h2>
        <p class="who" :class="{ long: turning.between }">{{ turningOf(view, turning) }}</p>
        <p class="small muted">{{ turn }}</p>
        <AppButton
          class="small"
          :icon="Play"
          keys="V"
          @click="navigation.review(turning.playerId, turning.line)"
        >
          {{ t('tournament.replay') }}
        </AppButton>
      </div>
    </li>
  </ul>
  <ProblemNote v-else-if="report.problem" :message="report.problem" />
  <p v-else class="muted">
    {{ report.pending ? t('tournament.reportPending') : t('tournament.noHands') }}
  </p>
  <PlayerFigures
    v-if="turning && report.value"
    :view="view"
    :performances="report.value.performances"
  />
</template>

<style scoped>
.awards {
  display: grid;
  gap: 0.7em;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.8em;
}

li > div {
  position: relative;
}

/* Beside the heading, so that the names under it have the whole width. */
h2:has(~ .button) {
  line-height: 1.6rem;
}

.button {
  position: absolute;
  top: 0;
  right: 0;
  height: 1.55rem;
  padding-inline: 0.6em;
}

.emblem {
  width: 2.9em;
  height: 2.9em;
  padding: 0.65em;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  background: var(--surface-sunk);
  stroke-width: 1.4;
}

.who {
  display: block;
  width: fit-content;
  font: 600 1.25em / 1.2 var(--display);
}

.long {
  font-size: 1em;
}
</style>
