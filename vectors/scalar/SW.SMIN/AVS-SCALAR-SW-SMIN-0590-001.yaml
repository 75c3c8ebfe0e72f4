id: AVS-SCALAR-SW-SMIN-0590-001
summary: SW.SMIN in 0.59.0
instruction: SW.SMIN
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x938, a1: 0x9525756e1851d4c9, memory: {0x938: 8da60272}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x938: c9d45118}}
  cases:
  - name: sw.smin [a0], a1
    run: sw.smin [a0], a1
  - name: sw.smin.rl [a0], a1
    run: sw.smin.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x2831308b
  - name: bit 8 inverted
    run: 0x2831310b
  - name: bit 9 inverted
    run: 0x2831320b
  - name: bit 10 inverted
    run: 0x2831340b
  - name: bit 11 inverted
    run: 0x2831380b
  - name: bit 13 inverted
    run: 0x2831100b
  - name: bit 14 inverted
    run: 0x2831700b
  - name: bit 26 inverted
    run: 0x2c31300b
  - name: bit 30 inverted
    run: 0x6831300b
  - name: bit 31 inverted
    run: 0xa831300b
