id: AVS-SCALAR-LW-XOR-0590-001
summary: LW.XOR in 0.59.0
instruction: LW.XOR
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x6b8, a1: 0x6fb1e0a5df72afa1, a2: -91, memory: {0x6b8: e96a5887}}
expect: {a2: 0xffffffff87586ae9, memory: {0x6b8: 48c52a58}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: lw.xor [a0], a1, ->a2
    run: lw.xor [a0], a1, ->a2
  - name: lw.xor.aq [a0], a1, ->a2
    run: lw.xor.aq [a0], a1, ->a2
  - name: lw.xor.rl [a0], a1, ->a2
    run: lw.xor.rl [a0], a1, ->a2
  - name: lw.xor.f [a0], a1, ->a2
    run: lw.xor.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x1831320b
  - name: bit 30 inverted
    run: 0x5831220b
