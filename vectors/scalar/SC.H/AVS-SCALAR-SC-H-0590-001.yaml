id: AVS-SCALAR-SC-H-0590-001
summary: SC.H in 0.59.0
instruction: SC.H
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x518, a1: 0xce4acc1595f9737d, a2: -91, memory: {0x518: 6af1}}
expect: {a2: 1}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: sc.h a0, [a1], ->a2
    run: sc.h a0, [a1], ->a2
  - name: sc.h.aq a0, [a1], ->a2
    run: sc.h.aq a0, [a1], ->a2
  - name: sc.h.rl a0, [a1], ->a2
    run: sc.h.rl a0, [a1], ->a2
  - name: sc.h.f a0, [a1], ->a2
    run: sc.h.f a0, [a1], ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 13 inverted
    run: 0x0831320b
  - name: bit 14 inverted
    run: 0x0831520b
  - name: bit 29 inverted
    run: 0x2831120b
  - name: bit 30 inverted
    run: 0x4831120b
