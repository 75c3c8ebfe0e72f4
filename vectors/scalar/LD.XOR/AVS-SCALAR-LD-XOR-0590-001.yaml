id: AVS-SCALAR-LD-XOR-0590-001
summary: LD.XOR in 0.59.0
instruction: LD.XOR
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x728, a1: 0xd778c796e0b7075f, a2: -91, memory: {0x728: 70db2aed577d43c0}}
expect: {a2: 0xc0437d57ed2adb70, memory: {0x728: 2fdc9d0dc1ba3b17}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: ld.xor [a0], a1, ->a2
    run: ld.xor [a0], a1, ->a2
  - name: ld.xor.aq [a0], a1, ->a2
    run: ld.xor.aq [a0], a1, ->a2
  - name: ld.xor.rl [a0], a1, ->a2
    run: ld.xor.rl [a0], a1, ->a2
  - name: ld.xor.f [a0], a1, ->a2
    run: ld.xor.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x1831520b
  - name: bit 30 inverted
    run: 0x5831420b
