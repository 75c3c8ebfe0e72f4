id: AVS-SCALAR-SW-OR-0590-001
summary: SW.OR in 0.59.0
instruction: SW.OR
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x7b0, a1: 0x7784f942ba4590ea, memory: {0x7b0: f01c7dca}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x7b0: fa9c7dfa}}
  cases:
  - name: sw.or [a0], a1
    run: sw.or [a0], a1
  - name: sw.or.rl [a0], a1
    run: sw.or.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x1031308b
  - name: bit 8 inverted
    run: 0x1031310b
  - name: bit 9 inverted
    run: 0x1031320b
  - name: bit 10 inverted
    run: 0x1031340b
  - name: bit 11 inverted
    run: 0x1031380b
  - name: bit 14 inverted
    run: 0x1031700b
  - name: bit 26 inverted
    run: 0x1431300b
  - name: bit 30 inverted
    run: 0x5031300b
  - name: bit 31 inverted
    run: 0x9031300b
