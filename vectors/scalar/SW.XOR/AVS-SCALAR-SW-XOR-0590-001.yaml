id: AVS-SCALAR-SW-XOR-0590-001
summary: SW.XOR in 0.59.0
instruction: SW.XOR
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0xaa8, a1: 0xca8b15e4703f8b0c, memory: {0xaa8: 2db61a89}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0xaa8: 213d25f9}}
  cases:
  - name: sw.xor [a0], a1
    run: sw.xor [a0], a1
  - name: sw.xor.rl [a0], a1
    run: sw.xor.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x1831308b
  - name: bit 8 inverted
    run: 0x1831310b
  - name: bit 9 inverted
    run: 0x1831320b
  - name: bit 10 inverted
    run: 0x1831340b
  - name: bit 11 inverted
    run: 0x1831380b
  - name: bit 14 inverted
    run: 0x1831700b
  - name: bit 26 inverted
    run: 0x1c31300b
  - name: bit 30 inverted
    run: 0x5831300b
  - name: bit 31 inverted
    run: 0x9831300b
