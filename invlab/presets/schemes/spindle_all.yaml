# Every published transform for muscle spindles.
time: true
muscle: true
muscle_noise: true
