id: AVS-SCALAR-SD-UMIN-0590-001
summary: SD.UMIN in 0.59.0
instruction: SD.UMIN
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x730, a1: 0x20d3fd1e8157f8bc, memory: {0x730: 54fb08812d232a6e}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x730: bcf857811efdd320}}
  cases:
  - name: sd.umin [a0], a1
    run: sd.umin [a0], a1
  - name: sd.umin.rl [a0], a1
    run: sd.umin.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x3831508b
  - name: bit 8 inverted
    run: 0x3831510b
  - name: bit 9 inverted
    run: 0x3831520b
  - name: bit 10 inverted
    run: 0x3831540b
  - name: bit 11 inverted
    run: 0x3831580b
  - name: bit 13 inverted
    run: 0x3831700b
  - name: bit 14 inverted
    run: 0x3831100b
  - name: bit 26 inverted
    run: 0x3c31500b
  - name: bit 30 inverted
    run: 0x7831500b
  - name: bit 31 inverted
    run: 0xb831500b
