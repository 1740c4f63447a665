# Shifts, for digits and letters.
affine: {shift: 0.1}
