id: AVS-SCALAR-SWAPD-0590-001
summary: SWAPD in 0.59.0
instruction: SWAPD
origin: avs fill, with the model's results
from: 0.59.0
given: {a0: 0x488, a1: 0xc205b9591deba9a0, a2: -91, memory: {0x488: 5e73551d9c6ad57e}}
expect: {a2: 0x7ed56a9c1d55735e, memory: {0x488: a0a9eb1d59b905c2}}
cases:
- rule: The operation is in bits 30:27, and bit 31 is `far` or chooses a narrow store
  cases:
  - name: swapd [a0], a1, ->a2
    run: swapd [a0], a1, ->a2
  - name: swapd.aq [a0], a1, ->a2
    run: swapd.aq [a0], a1, ->a2
  - name: swapd.rl [a0], a1, ->a2
    run: swapd.rl [a0], a1, ->a2
  - name: swapd.f [a0], a1, ->a2
    run: swapd.f [a0], a1, ->a2
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 12 inverted
    run: 0x1831720b
  - name: bit 29 inverted
    run: 0x3831620b
  - name: bit 30 inverted
    run: 0x5831620b
