id: AVS-SCALAR-LW-SMAX-0590-001
summary: LW.SMAX in 0.59.0
instruction: LW.SMAX
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x890, a1: 0xbea966e3806afea0, a2: -91, memory: {0x890: 7388f7fb}}
expect: {a2: 0xfffffffffbf78873}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lw.smax [a0], a1, ->a2
    run: lw.smax [a0], a1, ->a2
  - name: lw.smax.aq [a0], a1, ->a2
    run: lw.smax.aq [a0], a1, ->a2
  - name: lw.smax.rl [a0], a1, ->a2
    run: lw.smax.rl [a0], a1, ->a2
  - name: lw.smax.f [a0], a1, ->a2
    run: lw.smax.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x2031320b
  - name: bit 13 inverted
    run: 0x2031020b
  - name: bit 14 inverted
    run: 0x2031620b
  - name: bit 30 inverted
    run: 0x6031220b
