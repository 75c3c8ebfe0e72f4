id: PTO-AVS-SCALAR-HL-LBI-DECODE-001
summary: The fixed bits and the fields of HL.LBI
instruction: HL.LBI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0xffffffffffec6131, s0: -91, memory: {0x776: f5}}
    run: hl.lbi [a6, 0x13a645], ->s0
    expect: {s0: -11}
  - name: pattern 2
    given: {ra: 0x13818f, s6: -91, memory: {0x4b1: 59}}
    run: hl.lbi [ra, -0x137cde], ->s6
    expect: {s6: 89}
  - name: pattern 3
    given: {a6: -91, s6: 0x7d033, memory: {0xae6: d5}}
    run: hl.lbi [s6, -0x7c54d], ->a6
    expect: {a6: -43}
  - name: pattern 4
    given: {a5: 0xffffffffffff74e4, memory: {0xa3e: 21}}
    run: hl.lbi [a5, 0x955a], ->u
    expect: {u: [33]}
  - name: pattern 5
    given: {a0: -91, a4: 0x19c21f, memory: {0xabc: b5}}
    run: hl.lbi [a4, -0x19b763], ->a0
    expect: {a0: -75}
  - name: pattern 6
    given: {a2: -91, u: [28, 0xffffffffffe2c26c], memory: {0x7f0: 81}}
    run: hl.lbi [u#2, 0x1d4584], ->a2
    expect: {a2: -127}
  - name: pattern 7
    given: {s5: 0xfffffffffffc8d0a, x1: -91, memory: {0x572: 0f}}
    run: hl.lbi [s5, 0x37868], ->x1
    expect: {x1: 15}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6c2, a1: -91, memory: {0x6c9: 91}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00710198000e
  - name: bit 17
    run: 0x0071019b000e
  - name: bit 19
    run: 0x00710191000e
  - name: bit 20
    run: 0x00710189000e
