# `half_heavier_extremes` without flips, for digits and letters.
draws: extremes
affine: {rotation: 11.25, shift: 0.05, shear: 4.3, zoom: 0.075}
brightness: 0.125
contrast: [0.25, 1.25]
