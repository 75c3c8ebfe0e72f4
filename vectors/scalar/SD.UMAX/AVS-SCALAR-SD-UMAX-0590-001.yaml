id: AVS-SCALAR-SD-UMAX-0590-001
summary: SD.UMAX in 0.59.0
instruction: SD.UMAX
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x918, a1: 0x3f9bd3ff9e8221b5, memory: {0x918: 82212f0296f2ac8f}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {}
  cases:
  - name: sd.umax [a0], a1
    run: sd.umax [a0], a1
  - name: sd.umax.rl [a0], a1
    run: sd.umax.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x3031508b
  - name: bit 8 inverted
    run: 0x3031510b
  - name: bit 9 inverted
    run: 0x3031520b
  - name: bit 10 inverted
    run: 0x3031540b
  - name: bit 11 inverted
    run: 0x3031580b
  - name: bit 13 inverted
    run: 0x3031700b
  - name: bit 14 inverted
    run: 0x3031100b
  - name: bit 26 inverted
    run: 0x3431500b
  - name: bit 30 inverted
    run: 0x7031500b
  - name: bit 31 inverted
    run: 0xb031500b
