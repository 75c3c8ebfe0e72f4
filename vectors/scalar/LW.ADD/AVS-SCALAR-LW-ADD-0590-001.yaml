id: AVS-SCALAR-LW-ADD-0590-001
summary: LW.ADD in 0.59.0
instruction: LW.ADD
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x878, a1: 0xf013e7d4ba255c63, a2: -91, memory: {0x878: cd79107f}}
expect: {a2: 0x7f1079cd, memory: {0x878: 30d63539}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lw.add [a0], a1, ->a2
    run: lw.add [a0], a1, ->a2
  - name: lw.add.aq [a0], a1, ->a2
    run: lw.add.aq [a0], a1, ->a2
  - name: lw.add.rl [a0], a1, ->a2
    run: lw.add.rl [a0], a1, ->a2
  - name: lw.add.f [a0], a1, ->a2
    run: lw.add.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x0031320b
  - name: bit 30 inverted
    run: 0x4031220b
