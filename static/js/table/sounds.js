// The sound of each moment, made of tones and filtered noise. Times are in seconds, and pitches in hertz.
// A phone's speaker gives little below 400 Hz, so no sound is made of low tones alone.

const VOLUME = 0.5;
const [C3, G3, A3, C4, D4, E4, F4, G4, A4] = [131, 196, 220, 262, 294, 330, 349, 392, 440];
const [C5, D5, E5, G5, A5, C6, E6] = [523, 587, 659, 784, 880, 1047, 1319];

/** Each voice rises to `gain` over `attack`, dies away over `length`, and slides from `pitch` to `to`. */
const tone = (pitch, length, gain, more) => ({ wave: "sine", pitch, length, gain, ...more });
const noise = (pitch, length, gain, more) => ({ wave: "noise", pitch, length, gain, ...more });
const bell = (pitch, length, gain, at = 0) => [tone(pitch, length, gain, { at }), tone(pitch * 3, length / 3, gain / 6, { at })];
const chord = (pitches, gap, length, gain, more = {}) =>
  pitches.map((pitch, index) => tone(pitch, length, gain, { wave: "triangle", ...more, at: (more.at ?? 0) + index * gap }));

export const SOUNDS = {
  press: [noise(2400, 0.04, 0.3), tone(A5, 0.05, 0.08)],
  turn: [...bell(E5, 0.5, 0.14), ...bell(A5, 0.7, 0.14, 0.12)],
  travel: [noise(900, 0.22, 0.5, { to: 3200, attack: 0.08 })],
  pass: [0, 0.13].flatMap((at) => [tone(G3, 0.1, 0.2, { to: C3, at }), tone(D5, 0.08, 0.2, { to: A4, at })]),
  spotlight: [noise(700, 0.3, 0.25, { to: 2600, attack: 0.15 }), ...bell(D5, 0.6, 0.15, 0.22)],
  reveal: [noise(3000, 0.1, 0.3, { to: 1200, attack: 0.03 }), ...chord([G4, D5], 0.05, 0.5, 0.14, { at: 0.14 })],
  evolve: [noise(500, 0.3, 0.2, { to: 5000, attack: 0.5 }), ...chord([C4, E4, G4, C5, E5, G5, C6], 0.09, 0.7, 0.11)],
  arrive: [tone(C4, 0.3, 0.08, { to: G4, attack: 0.3 }), tone(150, 0.45, 0.3, { to: 50, at: 0.4 }), ...chord([G3, G4, D5], 0, 0.7, 0.15, { at: 0.4 })],
  shake: [0, 0.06, 0.11, 0.19, 0.24, 0.33, 0.41].map((at, index) => noise(1500 + 450 * (index % 3), 0.05, 0.55, { at })),
  die: [noise(1900, 0.05, 0.7), tone(E5, 0.08, 0.3, { to: G4 }), noise(2600, 0.03, 0.3, { at: 0.07 })],
  suspense: [tone(A3, 0.15, 0.13, { to: A4, attack: 0.4, wave: "triangle" })],
  verdict: [...bell(C5, 0.6, 0.15), ...bell(G5, 0.6, 0.12), tone(C3, 0.4, 0.25)],
  blow: [noise(1100, 0.14, 0.8, { to: 300 }), tone(190, 0.22, 0.25, { to: 55 }), tone(E5, 0.2, 0.35, { to: G3, wave: "triangle" })],
  loss: [tone(E4, 0.25, 0.25, { to: A3, wave: "triangle" }), noise(700, 0.08, 0.3)],
  gain: [...bell(C5, 0.3, 0.12), ...bell(E5, 0.3, 0.12, 0.07), ...bell(G5, 0.45, 0.12, 0.14)],
  survive: [tone(G4, 0.15, 0.18, { to: G5 }), ...bell(E6, 0.7, 0.1, 0.12)],
  death: [noise(3800, 0.35, 0.45, { to: 500 }), tone(A3, 1.1, 0.25, { to: 70, wave: "triangle" })],
  victory: [...chord([G4, C5, E5], 0.13, 0.3, 0.18), ...chord([C4, E5, G5, C6], 0.02, 1.6, 0.12, { at: 0.42 })],
  defeat: [...chord([A4, F4, D4], 0.3, 0.6, 0.17), ...chord([A3 / 2, A3, C4], 0, 1.5, 0.12, { at: 0.9, attack: 0.08 })],
  draw: [...chord([D4, G4, A4], 0.03, 0.6, 0.12), ...chord([D4, G4, D5], 0.03, 1.1, 0.12, { at: 0.45 })],
};

export function synthesise(audio, name) {
  for (const { wave, pitch, to = pitch, length, gain, at = 0, attack = 0.005 } of SOUNDS[name]) {
    const start = audio.currentTime + at;
    const end = start + attack + length;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * VOLUME, start + attack)
      .exponentialRampToValueAtTime(0.0005, end);
    const source = wave === "noise" ? whiteNoise(audio, end - start) : new OscillatorNode(audio, { type: wave });
    const pitched = wave === "noise" ? source.connect(new BiquadFilterNode(audio, { type: "bandpass", Q: 1.5 })) : source;
    pitched.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    pitched.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

function whiteNoise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(audio, { buffer });
}
