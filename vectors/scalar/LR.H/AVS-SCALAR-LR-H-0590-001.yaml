id: AVS-SCALAR-LR-H-0590-001
summary: LR.H in 0.59.0
instruction: LR.H
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x530, a1: -91, memory: {0x530: bb74}}
expect: {a1: 0x74bb}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lr.h [a0], ->a1
    run: lr.h [a0], ->a1
  - name: lr.h.aq [a0], ->a1
    run: lr.h.aq [a0], ->a1
  - name: lr.h.rl [a0], ->a1
    run: lr.h.rl [a0], ->a1
  - name: lr.h.f [a0], ->a1
    run: lr.h.f [a0], ->a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 29 inverted
    run: 0x2801018b
  - name: bit 30 inverted
    run: 0x4801018b
