# `simsiam` without the crop, on which its classifier for CIFAR trains.
color_jitter: {probability: 0.8, brightness: 0.4, contrast: 0.4, saturation: 0.4, hue: 0.1}
grayscale: 0.2
flip: horizontal
