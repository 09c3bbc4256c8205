<script setup lang="ts">
import { computed } from 'vue';
import { GAMES } from '#shared/games/registry.ts';
import { t } from '#shared/words/say.ts';
import { uiOf } from '#renderer/games/game.ts';
import AppDialog from '#renderer/kit/AppDialog.vue';

/** What is done, and its keys. */
const groups = computed(() => ({
  [t('shell.keys.betting')]: {
    [t('shell.keys.deal')]: 'D Enter',
    [t('shell.keys.sameBets')]: 'A',
    [t('shell.keys.addChip')]: '1–8',
    [t('shell.keys.typeBet')]: 'B',
    [t('table.sitOut')]: '0',
    [t('table.undo')]: 'Backspace',
    [t('table.clear')]: 'X',
    [t('shell.keys.otherSeat')]: '← →',
  },
  [t('shell.keys.coach')]: {
    [t('shell.keys.hint')]: 'C F',
    [t('shell.keys.review')]: 'V G',
    [t('shell.keys.useBest')]: 'U',
    [t('shell.keys.rethink')]: 'Escape',
    [t('shell.keys.showMe')]: 'W',
    [t('shell.keys.playAnyway')]: 'P',
  },
  [t('shell.keys.turn')]: {
    [t('shell.keys.hit')]: 'H',
    [t('shell.keys.stand')]: 'S',
    ...Object.fromEntries(GAMES.flatMap((game) => Object.entries(uiOf(game).keys ?? {}))),
  },
  [t('shell.keys.replay')]: {
    [t('shell.keys.step')]: '← →',
    [t('shell.keys.ends')]: 'Home End',
    [t('shell.keys.turningPoint')]: '↑ ↓',
    [t('shell.keys.otherRound')]: 'PgUp PgDn',
    [t('shell.keys.verify')]: 'V',
  },
  [t('shell.screen.learn')]: {
    [t('shell.keys.nextHand')]: 'Enter',
    [t('shell.keys.layCard')]: '2…0 J Q K A',
    [t('shell.keys.places')]: 'H D O',
  },
  [t('night.title')]: {
    [t('night.keys.choose')]: '1 2 3',
    [t('night.keys.bet')]: 'A',
    [t('night.keys.look')]: 'T',
    [t('night.again')]: 'N',
  },
  [t('shell.keys.anywhere')]: {
    [t('shell.rules')]: 'R',
    [t('shell.mute')]: 'M',
    [t('shell.keys.thisList')]: '?',
    [t('common.close')]: 'Escape',
    [t('shell.keys.nextControl')]: 'Tab',
  },
}));
</script>

<template>
  <AppDialog :title="t('shell.keys')" :width="60">
    <div class="groups">
      <section v-for="(actions, group) in groups" :key="group">
        <h3 class="eyebrow">{{ group }}</h3>
        <dl>
          <div v-for="(keys, action) in actions" :key="action">
            <dt>{{ action }}</dt>
            <dd>
              <kbd v-for="key in keys.split(' ')" :key="key">{{
                t('common.keyName', { key })
              }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  columns: 16.5em;
  column-gap: 2.2em;
}

section {
  margin-bottom: 1.2em;
  break-inside: avoid;
}

h3 {
  margin-bottom: 0.4em;
}

dl div {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0.25em 0;
  border-top: 1px solid var(--line);
}

dt {
  font-size: 0.9em;
}

dd {
  display: flex;
  gap: 0.25em;
  color: var(--gold-light);
}
</style>
