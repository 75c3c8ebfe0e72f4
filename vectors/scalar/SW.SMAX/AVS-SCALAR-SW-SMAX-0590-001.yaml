id: AVS-SCALAR-SW-SMAX-0590-001
summary: SW.SMAX in 0.59.0
instruction: SW.SMAX
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0xa38, a1: 0x4303dce3f3357f2d, memory: {0xa38: 2733e4d3}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0xa38: 2d7f35f3}}
  cases:
  - name: sw.smax [a0], a1
    run: sw.smax [a0], a1
  - name: sw.smax.rl [a0], a1
    run: sw.smax.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x2031308b
  - name: bit 8 inverted
    run: 0x2031310b
  - name: bit 9 inverted
    run: 0x2031320b
  - name: bit 10 inverted
    run: 0x2031340b
  - name: bit 11 inverted
    run: 0x2031380b
  - name: bit 13 inverted
    run: 0x2031100b
  - name: bit 14 inverted
    run: 0x2031700b
  - name: bit 26 inverted
    run: 0x2431300b
  - name: bit 30 inverted
    run: 0x6031300b
  - name: bit 31 inverted
    run: 0xa031300b
