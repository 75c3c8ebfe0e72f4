id: AVS-SCALAR-SD-ADD-0590-001
summary: SD.ADD in 0.59.0
instruction: SD.ADD
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0xaf0, a1: 0x92ff9c0d9c0e233e, memory: {0xaf0: ac57a40981470bb3}}
expect: {fault: IllegalInstruction}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  expect: {memory: {0xaf0: ea7ab2a58ee30a46}}
  cases:
  - name: sd.add [a0], a1
    run: sd.add [a0], a1
  - name: sd.add.rl [a0], a1
    run: sd.add.rl [a0], a1
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 7 inverted
    run: 0x0031508b
  - name: bit 8 inverted
    run: 0x0031510b
  - name: bit 9 inverted
    run: 0x0031520b
  - name: bit 10 inverted
    run: 0x0031540b
  - name: bit 11 inverted
    run: 0x0031580b
  - name: bit 26 inverted
    run: 0x0431500b
