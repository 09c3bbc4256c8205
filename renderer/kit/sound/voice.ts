/** One strand of a sound: a pure tone or a band of noise that swells and dies away. */
export interface Voice {
  source: 'tone' | 'noise';
  hertz: number;
  /** Where the pitch glides to, if it moves. */
  toHertz?: number;
  /** The peak, where 1 is full scale. */
  level: number;
  /** Seconds before it starts, to its peak, and from the peak to silence. */
  delay: number;
  attack: number;
  decay: number;
}

/** Scheduling a little ahead keeps the audio thread from starting part-way through an attack. */
const LEAD_SECONDS = 0.015;
const INAUDIBLE = 0.0001;

interface Source {
  source: AudioScheduledSourceNode;
  output: AudioNode;
  pitch: AudioParam;
}

function tone(context: BaseAudioContext): Source {
  const source = new OscillatorNode(context);
  return { source, output: source, pitch: source.frequency };
}

/** Fresh noise each time, so that no two cards sound quite alike. */
function noise(context: BaseAudioContext, seconds: number): Source {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(seconds * sampleRate) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.1 });
  return { source, output: source.connect(band), pitch: band.frequency };
}

export function startVoice(context: BaseAudioContext, voice: Voice): void {
  const seconds = voice.attack + voice.decay;
  const { source, output, pitch } =
    voice.source === 'tone' ? tone(context) : noise(context, seconds);
  const start = context.currentTime + LEAD_SECONDS + voice.delay;
  const end = start + seconds;
  pitch
    .setValueAtTime(voice.hertz, start)
    .exponentialRampToValueAtTime(voice.toHertz ?? voice.hertz, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(voice.level, start + voice.attack)
    .exponentialRampToValueAtTime(INAUDIBLE, end);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}
