/** Each entrant's chance of winning, as far as the cards have shown it. */
import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { isAdvised } from '#shared/tournament.ts';
import { bridge } from '#renderer/bridge.ts';
import { usePlayback } from '#renderer/table/playback.ts';

/** Null until they are first known. Those of the last moment stand until the next have come. */
export function useChances(): ComputedRef<number[] | null> {
  const playback = usePlayback();
  const known = shallowRef<{ id: number; chances: number[] } | null>(null);

  async function load(revision: number | undefined): Promise<void> {
    const view = playback.room?.tournament;
    if (!view || !isAdvised(view)) return;
    const reply = await bridge.winningChances();
    // The host may be ahead of the felt, and know how cards that are still in the air will land.
    if (!reply.ok || reply.value.revision !== revision || playback.room?.revision !== revision)
      return;
    known.value = { id: view.id, chances: reply.value.chances };
  }
  watch(() => playback.room?.revision, load, { immediate: true });

  return computed(
    () => (known.value?.id === playback.room?.tournament?.id && known.value?.chances) || null,
  );
}
