id: AVS-SCALAR-SD-XOR-0590-001
summary: SD.XOR in 0.59.0
instruction: SD.XOR
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x9e0, a1: 0xa751adbd6ae26bca, memory: {0x9e0: cd2162db8c1626a2}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x9e0: 074a80b131bb7705}}
  cases:
  - name: sd.xor [a0], a1
    run: sd.xor [a0], a1
  - name: sd.xor.rl [a0], a1
    run: sd.xor.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x1831508b
  - name: bit 8 inverted
    run: 0x1831510b
  - name: bit 9 inverted
    run: 0x1831520b
  - name: bit 10 inverted
    run: 0x1831540b
  - name: bit 11 inverted
    run: 0x1831580b
  - name: bit 13 inverted
    run: 0x1831700b
  - name: bit 26 inverted
    run: 0x1c31500b
  - name: bit 30 inverted
    run: 0x5831500b
  - name: bit 31 inverted
    run: 0x9831500b
