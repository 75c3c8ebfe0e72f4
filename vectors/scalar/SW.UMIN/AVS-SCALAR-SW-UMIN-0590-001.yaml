id: AVS-SCALAR-SW-UMIN-0590-001
summary: SW.UMIN in 0.59.0
instruction: SW.UMIN
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x5c0, a1: 0x9525b9393bd11387, memory: {0x5c0: cbfa21ff}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x5c0: 8713d13b}}
  cases:
  - name: sw.umin [a0], a1
    run: sw.umin [a0], a1
  - name: sw.umin.rl [a0], a1
    run: sw.umin.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x3831308b
  - name: bit 8 inverted
    run: 0x3831310b
  - name: bit 9 inverted
    run: 0x3831320b
  - name: bit 10 inverted
    run: 0x3831340b
  - name: bit 11 inverted
    run: 0x3831380b
  - name: bit 13 inverted
    run: 0x3831100b
  - name: bit 14 inverted
    run: 0x3831700b
  - name: bit 26 inverted
    run: 0x3c31300b
  - name: bit 30 inverted
    run: 0x7831300b
  - name: bit 31 inverted
    run: 0xb831300b
