/** The night as far as the cards have shown it, and the ways into it, through it and out. */
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { NIGHT_OUTCOMES, type NightPhase, type NightView } from '#shared/night.ts';
import { t } from '#shared/words/say.ts';
import { bridge } from '#renderer/bridge.ts';
import { useConfirmation } from '#renderer/kit/confirmation.ts';
import { beginMoment } from '#renderer/kit/input.ts';
import { playSound, type SoundName } from '#renderer/kit/sound/sounds.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { NOT_DONE, useRoom, type Receipt } from '#renderer/room.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import { earningsOf } from './twists.ts';
import { roomOf } from './rooms.ts';

const isAtTable = (phase: NightPhase): boolean => phase === 'betting' || phase === 'playing';
export const isOver = (phase: NightPhase): boolean => NIGHT_OUTCOMES.some((end) => end === phase);

export const useNight = defineStore('night', () => {
  const room = useRoom();
  const playing = usePlaying();
  const playback = usePlayback();
  const navigation = useNavigation();
  const confirmation = useConfirmation();

  const view = computed(() => playback.room?.night ?? null);
  const player = computed(() => room.view?.players.find(({ id }) => id === view.value?.playerId));

  /** The host moves on at once. A table's last round, or the offers' worth, stays until the player does. */
  const lingers = ref(false);
  const stage = computed(() => {
    if (!view.value) return null;
    const { phase } = view.value;
    if (isAtTable(phase)) return lingers.value ? 'choice' : 'table';
    if (lingers.value) return 'result';
    return phase === 'choosing' ? 'choice' : 'end';
  });

  /** The table that is on show, from 0. */
  const place = computed(() => {
    const { table = 0, phase } = view.value ?? {};
    return phase === 'choosing' && lingers.value ? table - 1 : table;
  });
  const setting = computed(
    () => view.value && roomOf(place.value, view.value.tables.length, player.value?.name),
  );
  /** What each favour and trick made of the round that has just landed. */
  const earnings = computed(() => earningsOf(view.value && playback.settled));

  /** Asked for as the last card lands, so that it is ready when the player is. */
  const ended = computed(() => (view.value && isOver(view.value.phase) ? view.value.id : null));
  const report = useReply(() => (ended.value === null ? null : bridge.nightReport()));

  function sound(name: SoundName): void {
    if (!room.settings.muted && navigation.screen === 'table') playSound(name);
  }

  function follow(now: NightView | null, before: NightView | null): void {
    if (!now || now.id !== before?.id || now.playerId !== before.playerId || now.phase === 'left')
      lingers.value = false;
    else if (isAtTable(now.phase) !== isAtTable(before.phase)) {
      lingers.value = true;
      if (now.phase === 'choosing' || now.phase === 'won') sound('goal');
    } else if (now.phase === 'playing') lingers.value = false;
  }
  watch(view, follow, { flush: 'sync' });

  watch(
    () => playback.settled?.number,
    () => {
      const paying = Object.values(earnings.value).filter((amount) => amount > 0).length;
      if (paying > 0) sound(paying > 1 ? 'combination' : 'favour');
    },
  );

  function goOn(): void {
    lingers.value = false;
    beginMoment();
    if (view.value?.phase === 'won') sound('triumph');
  }

  function sitDown(playerId: string, receipt: Receipt): Receipt {
    if (!receipt.done) return receipt;
    playing.choose(playerId);
    navigation.show('table');
    beginMoment();
    return receipt;
  }

  async function giveUp(playerId: string): Promise<Receipt> {
    const doubt = {
      title: t('night.giveUp.title'),
      text: t('night.giveUp.text'),
      yes: t('night.giveUp'),
      no: t('night.giveUp.no'),
    };
    return (await confirmation.ask(doubt)) ? room.send('giveUpNight', { playerId }) : NOT_DONE;
  }

  /** With neither a level nor a code, it is their hardest. */
  async function start(
    playerId: string,
    which: { level?: number; code?: string } = {},
  ): Promise<Receipt> {
    return sitDown(playerId, await room.send('startNight', { playerId, ...which }));
  }

  async function resume(playerId: string): Promise<Receipt> {
    const { night } = room.view ?? {};
    const isThere = night?.playerId === playerId && !isOver(night.phase);
    const there = { done: true, problem: null };
    return sitDown(playerId, isThere ? there : await room.send('resumeNight', { playerId }));
  }

  /** The same night again, or the one that it has opened. A friend's code leads to their own. */
  function again({ playerId, opened, level, isShared }: NightView): Promise<Receipt> {
    return start(playerId, isShared ? {} : { level: opened ?? level });
  }

  async function choose(favour: string): Promise<Receipt> {
    const receipt = await room.send('chooseFavour', { favour });
    if (!receipt.done) return receipt;
    sound('flip');
    beginMoment();
    return receipt;
  }

  function leave(): Promise<Receipt> {
    // First, so that the last cash table is not glimpsed on the way.
    navigation.show('night');
    return room.send('leaveNight');
  }

  return {
    view,
    player,
    stage,
    place,
    setting,
    earnings,
    report,
    start,
    resume,
    again,
    choose,
    goOn,
    giveUp,
    leave,
  };
});
