# For waveforms: changes that leave a word or a tune what it was.
speed: 0.1
audio_shift: 0.1
polarity: true
gain: 6
audio_noise: [20, 50]
