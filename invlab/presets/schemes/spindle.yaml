# The published default for muscle spindles: two windows of time are zeroed.
time: true
