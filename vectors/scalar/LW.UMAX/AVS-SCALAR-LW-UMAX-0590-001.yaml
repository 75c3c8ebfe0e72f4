id: AVS-SCALAR-LW-UMAX-0590-001
summary: LW.UMAX in 0.59.0
instruction: LW.UMAX
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x568, a1: 0x8fee7b4dfbe407c0, a2: -91, memory: {0x568: b8eb6c21}}
expect: {a2: 0x216cebb8, memory: {0x568: c007e4fb}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lw.umax [a0], a1, ->a2
    run: lw.umax [a0], a1, ->a2
  - name: lw.umax.aq [a0], a1, ->a2
    run: lw.umax.aq [a0], a1, ->a2
  - name: lw.umax.rl [a0], a1, ->a2
    run: lw.umax.rl [a0], a1, ->a2
  - name: lw.umax.f [a0], a1, ->a2
    run: lw.umax.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x3031320b
  - name: bit 13 inverted
    run: 0x3031020b
  - name: bit 14 inverted
    run: 0x3031620b
  - name: bit 30 inverted
    run: 0x7031220b
