# `heavier` with a 128-pixel crop instead of shifts, for ImageNet.
affine: {rotation: 22.5, shear: 8.59, zoom: 0.15}
flip: horizontal
brightness: 0.25
contrast: [0.5, 1.5]
crop: 128
