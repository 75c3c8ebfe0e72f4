id: AVS-SCALAR-SD-AND-0590-001
summary: SD.AND in 0.59.0
instruction: SD.AND
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x908, a1: 0x92c5e4120ed6558f, memory: {0x908: 91b145332885c3ba}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x908: 811144020084c192}}
  cases:
  - name: sd.and [a0], a1
    run: sd.and [a0], a1
  - name: sd.and.rl [a0], a1
    run: sd.and.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x0831508b
  - name: bit 8 inverted
    run: 0x0831510b
  - name: bit 9 inverted
    run: 0x0831520b
  - name: bit 10 inverted
    run: 0x0831540b
  - name: bit 11 inverted
    run: 0x0831580b
  - name: bit 13 inverted
    run: 0x0831700b
  - name: bit 26 inverted
    run: 0x0c31500b
  - name: bit 30 inverted
    run: 0x4831500b
  - name: bit 31 inverted
    run: 0x8831500b
