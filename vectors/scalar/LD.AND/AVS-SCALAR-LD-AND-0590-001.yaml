id: AVS-SCALAR-LD-AND-0590-001
summary: LD.AND in 0.59.0
instruction: LD.AND
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x5c0, a1: 0x782045c334a003d9, a2: -91, memory: {0x5c0: 0dac3d076b046c23}}
expect: {a2: 0x236c046b073dac0d, memory: {0x5c0: 0900200443042020}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: ld.and [a0], a1, ->a2
    run: ld.and [a0], a1, ->a2
  - name: ld.and.aq [a0], a1, ->a2
    run: ld.and.aq [a0], a1, ->a2
  - name: ld.and.rl [a0], a1, ->a2
    run: ld.and.rl [a0], a1, ->a2
  - name: ld.and.f [a0], a1, ->a2
    run: ld.and.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x0831520b
  - name: bit 30 inverted
    run: 0x4831420b
