id: AVS-SCALAR-LD-UMAX-0590-001
summary: LD.UMAX in 0.59.0
instruction: LD.UMAX
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x790, a1: 0xc03a1fdd3cad61a9, a2: -91, memory: {0x790: 8352b35271090ffc}}
expect: {a2: 0xfc0f097152b35283}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: ld.umax [a0], a1, ->a2
    run: ld.umax [a0], a1, ->a2
  - name: ld.umax.aq [a0], a1, ->a2
    run: ld.umax.aq [a0], a1, ->a2
  - name: ld.umax.rl [a0], a1, ->a2
    run: ld.umax.rl [a0], a1, ->a2
  - name: ld.umax.f [a0], a1, ->a2
    run: ld.umax.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x3031520b
  - name: bit 13 inverted
    run: 0x3031620b
  - name: bit 14 inverted
    run: 0x3031020b
  - name: bit 30 inverted
    run: 0x7031420b
