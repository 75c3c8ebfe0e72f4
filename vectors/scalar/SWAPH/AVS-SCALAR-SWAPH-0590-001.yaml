id: AVS-SCALAR-SWAPH-0590-001
summary: SWAPH in 0.59.0
instruction: SWAPH
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x778, a1: 0x156e2d9f6470ba77, a2: -91, memory: {0x778: 2a0b}}
expect: {a2: 0xb2a, memory: {0x778: 77ba}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: swaph [a0], a1, ->a2
    run: swaph [a0], a1, ->a2
  - name: swaph.aq [a0], a1, ->a2
    run: swaph.aq [a0], a1, ->a2
  - name: swaph.rl [a0], a1, ->a2
    run: swaph.rl [a0], a1, ->a2
  - name: swaph.f [a0], a1, ->a2
    run: swaph.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x0831720b
  - name: bit 29 inverted
    run: 0x2831620b
  - name: bit 30 inverted
    run: 0x4831620b
