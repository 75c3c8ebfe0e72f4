id: AVS-SCALAR-LD-SMIN-0590-001
summary: LD.SMIN in 0.59.0
instruction: LD.SMIN
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x900, a1: 0x95483168b8c9716c, a2: -91, memory: {0x900: 4e173aa229fb2a84}}
expect: {a2: 0x842afb29a23a174e}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: ld.smin [a0], a1, ->a2
    run: ld.smin [a0], a1, ->a2
  - name: ld.smin.aq [a0], a1, ->a2
    run: ld.smin.aq [a0], a1, ->a2
  - name: ld.smin.rl [a0], a1, ->a2
    run: ld.smin.rl [a0], a1, ->a2
  - name: ld.smin.f [a0], a1, ->a2
    run: ld.smin.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x2831520b
  - name: bit 13 inverted
    run: 0x2831620b
  - name: bit 14 inverted
    run: 0x2831020b
  - name: bit 30 inverted
    run: 0x6831420b
