id: AVS-SCALAR-LD-OR-0590-001
summary: LD.OR in 0.59.0
instruction: LD.OR
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x4c0, a1: 0xdfdd9239538a801, a2: -91, memory: {0x4c0: c0db54107fb0b41d}}
expect: {a2: 0x1db4b07f1054dbc0, memory: {0x4c0: c1fb7c957ff9fd}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: ld.or [a0], a1, ->a2
    run: ld.or [a0], a1, ->a2
  - name: ld.or.aq [a0], a1, ->a2
    run: ld.or.aq [a0], a1, ->a2
  - name: ld.or.rl [a0], a1, ->a2
    run: ld.or.rl [a0], a1, ->a2
  - name: ld.or.f [a0], a1, ->a2
    run: ld.or.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x1031520b
  - name: bit 30 inverted
    run: 0x5031420b
