id: PTO-AVS-SCALAR-HL-LHI-DECODE-001
summary: The fixed bits and the fields of HL.LHI
instruction: HL.LHI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {ra: 0xd4530, x0: -91, memory: {0x662: c3ef}}
    run: hl.lhi [ra, -0x69f67], ->x0
    expect: {x0: 0xffffffffffffefc3}
  - name: pattern 2
    given: {sp: 0x23612a, s2: -91, memory: {0xa76: 4702}}
    run: hl.lhi [sp, -0x11ab5a], ->s2
    expect: {s2: 0x247}
  - name: pattern 3
    given: {s7: -91, u: [28, 0x3ddc1e], memory: {0x6fe: 85e9}}
    run: hl.lhi [u#2, -0x1eea90], ->s7
    expect: {s7: 0xffffffffffffe985}
  - name: pattern 4
    given: {s5: -91, x0: 0xffffffffffd3a84c, memory: {0x760: 69e4}}
    run: hl.lhi [x0, 0x162f8a], ->s5
    expect: {s5: 0xffffffffffffe469}
  - name: pattern 5
    given: {a4: 0xfffffffffffe9120, s3: -91, memory: {0x54e: 4116}}
    run: hl.lhi [a4, 0xba17], ->s3
    expect: {s3: 0x1641}
  - name: pattern 6
    given: {a1: -91, ra: 0xffffffffffc6fe24, memory: {0x4ec: a558}}
    run: hl.lhi [ra, 0x1c8364], ->a1
    expect: {a1: 0x58a5}
  - name: pattern 7
    given: {a7: -91, s6: 0xfffffffffff87638, memory: {0x6ca: 2386}}
    run: hl.lhi [s6, 0x3c849], ->a7
    expect: {a7: 0xffffffffffff8623}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x820, a1: -91, memory: {0x826: 2f07}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x00311198000e
  - name: bit 17
    run: 0x0031119b000e
  - name: bit 19
    run: 0x00311191000e
  - name: bit 20
    run: 0x00311189000e
