# Shifts and flips.
affine: {shift: 0.1}
flip: horizontal
