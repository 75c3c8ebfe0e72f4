id: AVS-SCALAR-LW-SMIN-0590-001
summary: LW.SMIN in 0.59.0
instruction: LW.SMIN
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x518, a1: 0x528e8ff10032cc51, a2: -91, memory: {0x518: 6faa6e16}}
expect: {a2: 0x166eaa6f, memory: {0x518: 51cc3200}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lw.smin [a0], a1, ->a2
    run: lw.smin [a0], a1, ->a2
  - name: lw.smin.aq [a0], a1, ->a2
    run: lw.smin.aq [a0], a1, ->a2
  - name: lw.smin.rl [a0], a1, ->a2
    run: lw.smin.rl [a0], a1, ->a2
  - name: lw.smin.f [a0], a1, ->a2
    run: lw.smin.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x2831320b
  - name: bit 13 inverted
    run: 0x2831020b
  - name: bit 14 inverted
    run: 0x2831620b
  - name: bit 30 inverted
    run: 0x6831220b
