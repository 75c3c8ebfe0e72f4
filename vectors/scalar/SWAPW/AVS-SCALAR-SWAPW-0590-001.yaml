id: AVS-SCALAR-SWAPW-0590-001
summary: SWAPW in 0.59.0
instruction: SWAPW
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x708, a1: 0x31f5d0718c4997a7, a2: -91, memory: {0x708: 138ce18f}}
expect: {a2: 0xffffffff8fe18c13, memory: {0x708: a797498c}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: swapw [a0], a1, ->a2
    run: swapw [a0], a1, ->a2
  - name: swapw.aq [a0], a1, ->a2
    run: swapw.aq [a0], a1, ->a2
  - name: swapw.rl [a0], a1, ->a2
    run: swapw.rl [a0], a1, ->a2
  - name: swapw.f [a0], a1, ->a2
    run: swapw.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x1031720b
  - name: bit 29 inverted
    run: 0x3031620b
  - name: bit 30 inverted
    run: 0x5031620b
