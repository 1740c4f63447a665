# The views of SimSiam for small images, such as CIFAR's, which keep their size.
resized_crop: {area: [0.2, 1]}
color_jitter: {probability: 0.8, brightness: 0.4, contrast: 0.4, saturation: 0.4, hue: 0.1}
grayscale: 0.2
flip: horizontal
