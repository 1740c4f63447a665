# A small sample-level CNN on the Free Spoken Digit Dataset, whose takes 0 to 4 are the test set. Set data.source.
data:
  pattern: "{label}_{speaker}_{take}"
  group: none  # the test takes are by known speakers, so validation is too
  rate: 8000
  segment: 6561
  test: {take: [0, 1, 2, 3, 4]}
augment: {scheme: audio, views: 2}
model: {name: samplecnn, width: 32, preprocess: {feature_scale: true}}
optimizer: {name: adamw, lr: 0.003}
schedule: {name: one_cycle}
train: {steps: 2000, batch_size: 32, validate_every: 250, precision: float32}
