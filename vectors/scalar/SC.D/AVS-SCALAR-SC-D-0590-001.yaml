id: AVS-SCALAR-SC-D-0590-001
summary: SC.D in 0.59.0
instruction: SC.D
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x5c0, a1: 0xd9ab9ea9f10ae436, a2: -91, memory: {0x5c0: f18369fa08dc4505}}
expect: {a2: 1}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: sc.d a0, [a1], ->a2
    run: sc.d a0, [a1], ->a2
  - name: sc.d.aq a0, [a1], ->a2
    run: sc.d.aq a0, [a1], ->a2
  - name: sc.d.rl a0, [a1], ->a2
    run: sc.d.rl a0, [a1], ->a2
  - name: sc.d.f a0, [a1], ->a2
    run: sc.d.f a0, [a1], ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13 inverted
    run: 0x1831320b
  - name: bit 14 inverted
    run: 0x1831520b
  - name: bit 29 inverted
    run: 0x3831120b
  - name: bit 30 inverted
    run: 0x5831120b
