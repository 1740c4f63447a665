# Matyasko and Chau (2018): LeNet-5 on MNIST with the adversary critic. The first epoch is its warm-up.
data: {source: mnist, valid: 0.16667}
model: {name: lenet5}
objectives:
  supervised: {}
  critic: {weight: 0.1}
optimizer: {name: adam, lr: 0.0005, betas: [0.5, 0.999]}
schedule: {name: step, epochs: [41, 81], factor: 0.5}
train: {epochs: 101, batch_size: 100, precision: float32}
monitors: {attacks: {}}
