# For series in general: changes of timing and of gain, and a little noise.
time_warp: 0.5
time_shift: 0.05
scaling: 0.2
jitter: 0.05
