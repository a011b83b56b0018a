// Quiet tones, loaded only on request.

/** Start and end in hertz, and seconds. @type {Record<string, number[]>} */
const TONES = {
  move: [620, 440, 0.09],
  edge: [190, 190, 0.06],
  error: [240, 150, 0.22],
  offer: [520, 880, 0.25],
  result: [330, 660, 0.7],
};

/** @type {AudioContext | undefined} */
let audio;

document.addEventListener("hex:sound", ({ detail }) => {
  const [from, to, length] = TONES[detail];
  // Browsers refuse to play, with a warning, before the first key or tap.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const end = audio.currentTime + length;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: from });
  const volume = new GainNode(audio, { gain: 0.12 });
  tone.frequency.exponentialRampToValueAtTime(to, end);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
});
