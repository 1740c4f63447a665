# Flips and a 128-pixel crop, for ImageNet.
flip: horizontal
crop: 128
