id: AVS-SCALAR-LD-UMIN-0590-001
summary: LD.UMIN in 0.59.0
instruction: LD.UMIN
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x4e0, a1: 0xe6e58e1f53db1b2b, a2: -91, memory: {0x4e0: 9c7951fcd6d4a6e2}}
expect: {a2: 0xe2a6d4d6fc51799c}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: ld.umin [a0], a1, ->a2
    run: ld.umin [a0], a1, ->a2
  - name: ld.umin.aq [a0], a1, ->a2
    run: ld.umin.aq [a0], a1, ->a2
  - name: ld.umin.rl [a0], a1, ->a2
    run: ld.umin.rl [a0], a1, ->a2
  - name: ld.umin.f [a0], a1, ->a2
    run: ld.umin.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x3831520b
  - name: bit 13 inverted
    run: 0x3831620b
  - name: bit 14 inverted
    run: 0x3831020b
  - name: bit 30 inverted
    run: 0x7831420b
