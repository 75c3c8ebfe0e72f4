id: AVS-SCALAR-SD-SMIN-0590-001
summary: SD.SMIN in 0.59.0
instruction: SD.SMIN
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x7a8, a1: 0xd20dc55aa96f6c08, memory: {0x7a8: 332b06f6090f7631}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x7a8: 086c6fa95ac50dd2}}
  cases:
  - name: sd.smin [a0], a1
    run: sd.smin [a0], a1
  - name: sd.smin.rl [a0], a1
    run: sd.smin.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x2831508b
  - name: bit 8 inverted
    run: 0x2831510b
  - name: bit 9 inverted
    run: 0x2831520b
  - name: bit 10 inverted
    run: 0x2831540b
  - name: bit 11 inverted
    run: 0x2831580b
  - name: bit 13 inverted
    run: 0x2831700b
  - name: bit 14 inverted
    run: 0x2831100b
  - name: bit 26 inverted
    run: 0x2c31500b
  - name: bit 30 inverted
    run: 0x6831500b
  - name: bit 31 inverted
    run: 0xa831500b
