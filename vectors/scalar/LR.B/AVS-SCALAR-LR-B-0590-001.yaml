id: AVS-SCALAR-LR-B-0590-001
summary: LR.B in 0.59.0
instruction: LR.B
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x7f0, a1: -91, memory: {0x7f0: 60}}
expect: {a1: 96}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lr.b [a0], ->a1
    run: lr.b [a0], ->a1
  - name: lr.b.aq [a0], ->a1
    run: lr.b.aq [a0], ->a1
  - name: lr.b.rl [a0], ->a1
    run: lr.b.rl [a0], ->a1
  - name: lr.b.f [a0], ->a1
    run: lr.b.f [a0], ->a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 29 inverted
    run: 0x2001018b
  - name: bit 30 inverted
    run: 0x4001018b
