id: AVS-SCALAR-LD-SMAX-0590-001
summary: LD.SMAX in 0.59.0
instruction: LD.SMAX
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x7f8, a1: 0xf0869399b44aa513, a2: -91, memory: {0x7f8: 190a67a2856c0908}}
expect: {a2: 0x8096c85a2670a19}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: ld.smax [a0], a1, ->a2
    run: ld.smax [a0], a1, ->a2
  - name: ld.smax.aq [a0], a1, ->a2
    run: ld.smax.aq [a0], a1, ->a2
  - name: ld.smax.rl [a0], a1, ->a2
    run: ld.smax.rl [a0], a1, ->a2
  - name: ld.smax.f [a0], a1, ->a2
    run: ld.smax.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x2031520b
  - name: bit 13 inverted
    run: 0x2031620b
  - name: bit 14 inverted
    run: 0x2031020b
  - name: bit 30 inverted
    run: 0x6031420b
