# The same contest on the Free Spoken Digit Dataset, tested on a speaker whom no entrant has heard. Set data.source.
base: augmented
settings:
  data.pattern: "{label}_{speaker}_{take}"
  data.duration: 0.8
  data.test: {speaker: [theo]}
  data.valid: none
  data.group: none  # so that intervals are over this speaker's clips
  train.steps: 150
  train.batch_size: 128
variants:
  augmented: {}
  recommended: {recipe: recommended}
  layer_loss: {objectives.invariance: {weight: 0.1, schedule: {fade_in: 1}}}
evaluate:
  scheme: audio
  measures:
    stability: {draws: 5}
    gap: {measure: worst_case, transformations: {time: [0.1]}}
    cut: {measure: worst_case, transformations: {audio_crop: [0.2]}}
