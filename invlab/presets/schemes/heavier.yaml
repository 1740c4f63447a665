# An affine warp, flips, brightness and contrast: the training scheme of the invariance paper.
affine: {rotation: 22.5, shift: 0.1, shear: 8.59, zoom: 0.15}
flip: horizontal
brightness: 0.25
contrast: [0.5, 1.5]
