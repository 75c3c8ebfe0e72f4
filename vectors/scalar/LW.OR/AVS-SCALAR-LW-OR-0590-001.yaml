id: AVS-SCALAR-LW-OR-0590-001
summary: LW.OR in 0.59.0
instruction: LW.OR
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x548, a1: 0x9782c9170090e028, a2: -91, memory: {0x548: c1f32fc1}}
expect: {a2: 0xffffffffc12ff3c1, memory: {0x548: e9f3bf}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lw.or [a0], a1, ->a2
    run: lw.or [a0], a1, ->a2
  - name: lw.or.aq [a0], a1, ->a2
    run: lw.or.aq [a0], a1, ->a2
  - name: lw.or.rl [a0], a1, ->a2
    run: lw.or.rl [a0], a1, ->a2
  - name: lw.or.f [a0], a1, ->a2
    run: lw.or.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x1031320b
  - name: bit 30 inverted
    run: 0x5031220b
