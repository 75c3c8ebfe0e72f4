id: AVS-SCALAR-SW-ADD-0590-001
summary: SW.ADD in 0.59.0
instruction: SW.ADD
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x908, a1: 0xa1f59bb3cc816f67, memory: {0x908: 25e83606}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x908: 8c57b8d2}}
  cases:
  - name: sw.add [a0], a1
    run: sw.add [a0], a1
  - name: sw.add.rl [a0], a1
    run: sw.add.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x0031308b
  - name: bit 8 inverted
    run: 0x0031310b
  - name: bit 9 inverted
    run: 0x0031320b
  - name: bit 10 inverted
    run: 0x0031340b
  - name: bit 11 inverted
    run: 0x0031380b
  - name: bit 26 inverted
    run: 0x0431300b
