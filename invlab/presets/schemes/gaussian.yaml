# Gaussian noise whose deviation averages 0.1.
noise: 0.1
