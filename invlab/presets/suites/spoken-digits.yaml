# Accuracy by clip, and how a sample-level CNN's blocks and embedding follow a change of gain or a shift.
measures:
  accuracy: {}
  curves: {transformations: [gain, audio_shift], layers: "block.|embedding"}
