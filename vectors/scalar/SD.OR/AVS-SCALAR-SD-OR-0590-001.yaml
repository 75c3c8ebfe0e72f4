id: AVS-SCALAR-SD-OR-0590-001
summary: SD.OR in 0.59.0
instruction: SD.OR
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x4d0, a1: 0xcb16616cdbb865b1, memory: {0x4d0: 6e5ec79b0e71502e}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x4d0: ff7fffdb6e7156ef}}
  cases:
  - name: sd.or [a0], a1
    run: sd.or [a0], a1
  - name: sd.or.rl [a0], a1
    run: sd.or.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x1031508b
  - name: bit 8 inverted
    run: 0x1031510b
  - name: bit 9 inverted
    run: 0x1031520b
  - name: bit 10 inverted
    run: 0x1031540b
  - name: bit 11 inverted
    run: 0x1031580b
  - name: bit 13 inverted
    run: 0x1031700b
  - name: bit 26 inverted
    run: 0x1431500b
  - name: bit 30 inverted
    run: 0x5031500b
  - name: bit 31 inverted
    run: 0x9031500b
