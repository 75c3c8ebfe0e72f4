id: AVS-SCALAR-LD-ADD-0590-001
summary: LD.ADD in 0.59.0
instruction: LD.ADD
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0xa18, a1: 0x33baf8b9b877bf55, a2: -91, memory: {0xa18: 24779f7ac676c5fc}}
expect: {a2: 0xfcc576c67a9f7724, memory: {0xa18: 79361733806f8030}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: ld.add [a0], a1, ->a2
    run: ld.add [a0], a1, ->a2
  - name: ld.add.aq [a0], a1, ->a2
    run: ld.add.aq [a0], a1, ->a2
  - name: ld.add.rl [a0], a1, ->a2
    run: ld.add.rl [a0], a1, ->a2
  - name: ld.add.f [a0], a1, ->a2
    run: ld.add.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x0031520b
  - name: bit 30 inverted
    run: 0x4031420b
