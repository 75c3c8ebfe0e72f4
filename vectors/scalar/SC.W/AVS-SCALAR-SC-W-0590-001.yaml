id: AVS-SCALAR-SC-W-0590-001
summary: SC.W in 0.59.0
instruction: SC.W
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x660, a1: 0xcad48836abdfca46, a2: -91, memory: {0x660: 3c5c2aeb}}
expect: {a2: 1}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: sc.w a0, [a1], ->a2
    run: sc.w a0, [a1], ->a2
  - name: sc.w.aq a0, [a1], ->a2
    run: sc.w.aq a0, [a1], ->a2
  - name: sc.w.rl a0, [a1], ->a2
    run: sc.w.rl a0, [a1], ->a2
  - name: sc.w.f a0, [a1], ->a2
    run: sc.w.f a0, [a1], ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13 inverted
    run: 0x1031320b
  - name: bit 14 inverted
    run: 0x1031520b
  - name: bit 29 inverted
    run: 0x3031120b
  - name: bit 30 inverted
    run: 0x5031120b
