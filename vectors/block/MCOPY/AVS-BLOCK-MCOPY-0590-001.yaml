id: AVS-BLOCK-MCOPY-0590-001
summary: MCOPY in 0.59.0
instruction: MCOPY
origin: avs fill, with the model's results
from: 0.59.0
rule: An encoding that is only reserved is illegal
breaks: word-decodes
given: {a0: 0x800, a1: 0x400, a2: 8, a3: -91}
expect: {fault: IllegalInstruction}
cases:
- name: MCOPY.DS
  run: 0x223112b1
- name: MCOPY.DL
  run: 0x263112b1
