id: AVS-SCALAR-SWAPB-0590-001
summary: SWAPB in 0.59.0
instruction: SWAPB
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x920, a1: 0xf9bedf41fade8fef, a2: -91, memory: {0x920: e4}}
expect: {a2: 0xe4, memory: {0x920: ef}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: swapb [a0], a1, ->a2
    run: swapb [a0], a1, ->a2
  - name: swapb.aq [a0], a1, ->a2
    run: swapb.aq [a0], a1, ->a2
  - name: swapb.rl [a0], a1, ->a2
    run: swapb.rl [a0], a1, ->a2
  - name: swapb.f [a0], a1, ->a2
    run: swapb.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x0031720b
  - name: bit 29 inverted
    run: 0x2031620b
  - name: bit 30 inverted
    run: 0x4031620b
