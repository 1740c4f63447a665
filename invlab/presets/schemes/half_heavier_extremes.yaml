# The ends of about half of `heavier`'s ranges: the scoring scheme of the invariance paper.
draws: extremes
affine: {rotation: 11.25, shift: 0.05, shear: 4.3, zoom: 0.075}
flip: horizontal
brightness: 0.125
contrast: [0.25, 1.25]
