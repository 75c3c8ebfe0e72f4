id: AVS-SCALAR-DMA-0590-001
summary: DMA in 0.59.0
instruction: DMA
origin: avs fill, with the model's results
from: 0.59.0
rule: An encoding that is only reserved is illegal
breaks: word-decodes
given: {a0: 0x800, a1: 0x400, a2: 8, a3: -91}
expect: {fault: IllegalInstruction}
cases:
- name: DMA.FREE.S
  run: 0x0401700b
- name: DMA.FREE.L
  run: 0x0601700b
