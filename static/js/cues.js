// Sound and vibration, on "haint:cue", and a screen that stays awake. A browser allows the first
// two only after a tap, and the last only over HTTPS.
{
  // Each has its wave, the seconds between its notes, their pitches in Hz, and its buzzes in ms.
  const CUES = {
    turn: ["triangle", 0.14, [523, 784], [120, 60, 120]],
    call: ["triangle", 0.12, [659, 659], [80]],
    whisper: ["sine", 0.1, [1175, 988, 1175], [40, 40, 40]],
    harm: ["sawtooth", 0.09, [110, 82], [250]],
    dice: ["square", 0.06, [210, 330, 180, 290, 240], []],
    "critical-good": ["triangle", 0.11, [523, 659, 784, 1047, 1319], [60, 40, 60, 40, 200]],
    "critical-bad": ["sawtooth", 0.2, [233, 220, 208, 147], [400]],
    "critical-odd": ["sine", 0.16, [440, 622, 440, 622], [60, 40, 60]],
  };
  const VOLUME = 0.15;
  const SETTING = "haint_silent";
  const switches = document.querySelectorAll("[data-sound-switch]");
  let audio;

  const note = (type, frequency, start, seconds) => {
    const oscillator = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  };

  document.addEventListener("haint:cue", ({ detail: name }) => {
    if (!audio || !CUES[name] || localStorage.getItem(SETTING)) return;
    const [wave, gap, pitches, buzzes] = CUES[name];
    if (buzzes.length) navigator.vibrate?.(buzzes);
    // Notes given to a suspended context would all sound at the next tap.
    if (audio.state !== "running") return;
    pitches.forEach((pitch, at) => note(wave, pitch, audio.currentTime + at * gap, name === "dice" ? 0.03 : gap * 3));
  });

  document.addEventListener("click", ({ isTrusted }) => {
    if (isTrusted) (audio ??= new AudioContext()).resume();
  }, true);

  for (const box of switches) {
    box.checked = !localStorage.getItem(SETTING);
    box.addEventListener("change", () => localStorage.setItem(SETTING, box.checked ? "" : "on"));
  }

  // The lock is lost whenever the page is hidden, and Safari gives it only on a tap.
  let lock;
  const stayAwake = async () => {
    if (!document.hidden && lock?.released !== false) lock = await navigator.wakeLock?.request("screen").catch(() => null);
  };
  for (const name of ["visibilitychange", "click"]) document.addEventListener(name, stayAwake);
  stayAwake();
}
