id: AVS-SCALAR-SC-B-0590-001
summary: SC.B in 0.59.0
instruction: SC.B
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0xa58, a1: 0xfc8b6510f9d4afec, a2: -91, memory: {0xa58: 0b}}
expect: {a2: 1}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: sc.b a0, [a1], ->a2
    run: sc.b a0, [a1], ->a2
  - name: sc.b.aq a0, [a1], ->a2
    run: sc.b.aq a0, [a1], ->a2
  - name: sc.b.rl a0, [a1], ->a2
    run: sc.b.rl a0, [a1], ->a2
  - name: sc.b.f a0, [a1], ->a2
    run: sc.b.f a0, [a1], ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13 inverted
    run: 0x0031320b
  - name: bit 14 inverted
    run: 0x0031520b
  - name: bit 29 inverted
    run: 0x2031120b
  - name: bit 30 inverted
    run: 0x4031120b
