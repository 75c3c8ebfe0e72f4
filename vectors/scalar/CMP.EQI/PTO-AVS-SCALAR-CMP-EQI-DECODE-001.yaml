id: PTO-AVS-SCALAR-CMP-EQI-DECODE-001
summary: The fixed bits and the fields of CMP.EQI
instruction: CMP.EQI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x3e1, s3: -91}
    run: cmp.eqi a7, 0x3e1, ->s3
    expect: {s3: 1}
  - name: pattern 2
    given: {a2: 0x1d0, s6: -91}
    run: cmp.eqi a2, 0x1d0, ->s6
    expect: {s6: 1}
  - name: pattern 3
    given: {a6: 0x41d, x3: -91}
    run: cmp.eqi a6, 0x41d, ->x3
    expect: {x3: 1}
  - name: pattern 4
    given: {a6: -91, ra: 0xfffffffffffffe82}
    run: cmp.eqi ra, -0x17e, ->a6
    expect: {a6: 1}
  - name: pattern 5
    given: {a0: -91, x1: 0xfffffffffffffb1e}
    run: cmp.eqi x1, -0x4e2, ->a0
    expect: {a0: 1}
  - name: pattern 6
    given: {s5: -91, s8: 0xfffffffffffff825}
    run: cmp.eqi s8, -0x7db, ->s5
    expect: {s5: 1}
  - name: pattern 7
    given: {s2: -91, x2: 0x46a}
    run: cmp.eqi x2, 0x46a, ->s2
    expect: {s2: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfffffffffffff91f, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x91f101d7
  - name: bit 2
    run: 0x91f101d1
  - name: bit 3
    run: 0x91f101dd
  - name: bit 4
    run: 0x91f101c5
