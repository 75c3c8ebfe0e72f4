id: AVS-SCALAR-LW-UMIN-0590-001
summary: LW.UMIN in 0.59.0
instruction: LW.UMIN
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x460, a1: 0x66dca58db1d654ec, a2: -91, memory: {0x460: 156f356b}}
expect: {a2: 0x6b356f15}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lw.umin [a0], a1, ->a2
    run: lw.umin [a0], a1, ->a2
  - name: lw.umin.aq [a0], a1, ->a2
    run: lw.umin.aq [a0], a1, ->a2
  - name: lw.umin.rl [a0], a1, ->a2
    run: lw.umin.rl [a0], a1, ->a2
  - name: lw.umin.f [a0], a1, ->a2
    run: lw.umin.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x3831320b
  - name: bit 13 inverted
    run: 0x3831020b
  - name: bit 14 inverted
    run: 0x3831620b
  - name: bit 30 inverted
    run: 0x7831220b
