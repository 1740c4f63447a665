# `simsiam` at 224 pixels and with blur, for ImageNet: both the pretext task and the classifier.
resized_crop: {size: 224, area: [0.2, 1]}
color_jitter: {probability: 0.8, brightness: 0.4, contrast: 0.4, saturation: 0.4, hue: 0.1}
grayscale: 0.2
blur: {probability: 0.5, sigma: [0.1, 2], size: 3}
flip: horizontal
