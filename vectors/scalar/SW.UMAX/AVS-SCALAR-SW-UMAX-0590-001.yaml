id: AVS-SCALAR-SW-UMAX-0590-001
summary: SW.UMAX in 0.59.0
instruction: SW.UMAX
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x458, a1: 0x5d19faafbba70f, memory: {0x458: 47532b23}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0x458: 0fa7bbaf}}
  cases:
  - name: sw.umax [a0], a1
    run: sw.umax [a0], a1
  - name: sw.umax.rl [a0], a1
    run: sw.umax.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x3031308b
  - name: bit 8 inverted
    run: 0x3031310b
  - name: bit 9 inverted
    run: 0x3031320b
  - name: bit 10 inverted
    run: 0x3031340b
  - name: bit 11 inverted
    run: 0x3031380b
  - name: bit 13 inverted
    run: 0x3031100b
  - name: bit 14 inverted
    run: 0x3031700b
  - name: bit 26 inverted
    run: 0x3431300b
  - name: bit 30 inverted
    run: 0x7031300b
  - name: bit 31 inverted
    run: 0xb031300b
