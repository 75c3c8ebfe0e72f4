id: AVS-SCALAR-SW-AND-0590-001
summary: SW.AND in 0.59.0
instruction: SW.AND
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x7b0, a1: 0xbfba07ec5cf9523b, memory: {0x7b0: 56b89d74}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x7b0: 12109954}}
  cases:
  - name: sw.and [a0], a1
    run: sw.and [a0], a1
  - name: sw.and.rl [a0], a1
    run: sw.and.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x0831308b
  - name: bit 8 inverted
    run: 0x0831310b
  - name: bit 9 inverted
    run: 0x0831320b
  - name: bit 10 inverted
    run: 0x0831340b
  - name: bit 11 inverted
    run: 0x0831380b
  - name: bit 14 inverted
    run: 0x0831700b
  - name: bit 26 inverted
    run: 0x0c31300b
  - name: bit 30 inverted
    run: 0x4831300b
  - name: bit 31 inverted
    run: 0x8831300b
