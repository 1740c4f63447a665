# `half_heavier_extremes` with a 128-pixel crop instead of shifts, for ImageNet.
draws: extremes
affine: {rotation: 11.25, shear: 4.3, zoom: 0.075}
flip: horizontal
brightness: 0.125
contrast: [0.25, 1.25]
crop: 128
