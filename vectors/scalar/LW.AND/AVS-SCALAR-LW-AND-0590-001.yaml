id: AVS-SCALAR-LW-AND-0590-001
summary: LW.AND in 0.59.0
instruction: LW.AND
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x9f0, a1: 0x26f889f0aa3613d1, a2: -91, memory: {0x9f0: 83c0feff}}
expect: {a2: 0xfffffffffffec083, memory: {0x9f0: 810036aa}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lw.and [a0], a1, ->a2
    run: lw.and [a0], a1, ->a2
  - name: lw.and.aq [a0], a1, ->a2
    run: lw.and.aq [a0], a1, ->a2
  - name: lw.and.rl [a0], a1, ->a2
    run: lw.and.rl [a0], a1, ->a2
  - name: lw.and.f [a0], a1, ->a2
    run: lw.and.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x0831320b
  - name: bit 30 inverted
    run: 0x4831220b
