id: AVS-SCALAR-LR-W-0590-001
summary: LR.W in 0.59.0
instruction: LR.W
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0xa90, a1: -91, memory: {0xa90: 20d3a933}}
expect: {a1: 0x33a9d320}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lr.w [a0], ->a1
    run: lr.w [a0], ->a1
  - name: lr.w.aq [a0], ->a1
    run: lr.w.aq [a0], ->a1
  - name: lr.w.rl [a0], ->a1
    run: lr.w.rl [a0], ->a1
  - name: lr.w.f [a0], ->a1
    run: lr.w.f [a0], ->a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 29 inverted
    run: 0x3001018b
  - name: bit 30 inverted
    run: 0x5001018b
