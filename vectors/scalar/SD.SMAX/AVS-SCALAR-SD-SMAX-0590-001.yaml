id: AVS-SCALAR-SD-SMAX-0590-001
summary: SD.SMAX in 0.59.0
instruction: SD.SMAX
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x818, a1: 0x18f9b602124864dd, memory: {0x818: 132f4fb936886d37}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {}
  cases:
  - name: sd.smax [a0], a1
    run: sd.smax [a0], a1
  - name: sd.smax.rl [a0], a1
    run: sd.smax.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x2031508b
  - name: bit 8 inverted
    run: 0x2031510b
  - name: bit 9 inverted
    run: 0x2031520b
  - name: bit 10 inverted
    run: 0x2031540b
  - name: bit 11 inverted
    run: 0x2031580b
  - name: bit 13 inverted
    run: 0x2031700b
  - name: bit 14 inverted
    run: 0x2031100b
  - name: bit 26 inverted
    run: 0x2431500b
  - name: bit 30 inverted
    run: 0x6031500b
  - name: bit 31 inverted
    run: 0xa031500b
