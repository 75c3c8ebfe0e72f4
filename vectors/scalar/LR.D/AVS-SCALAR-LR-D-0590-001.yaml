id: AVS-SCALAR-LR-D-0590-001
summary: LR.D in 0.59.0
instruction: LR.D
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x658, a1: -91, memory: {0x658: 458fc082bae77132}}
expect: {a1: 0x3271e7ba82c08f45}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lr.d [a0], ->a1
    run: lr.d [a0], ->a1
  - name: lr.d.aq [a0], ->a1
    run: lr.d.aq [a0], ->a1
  - name: lr.d.rl [a0], ->a1
    run: lr.d.rl [a0], ->a1
  - name: lr.d.f [a0], ->a1
    run: lr.d.f [a0], ->a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 29 inverted
    run: 0x3801018b
  - name: bit 30 inverted
    run: 0x5801018b
