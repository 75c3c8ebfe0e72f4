id: PTO-AVS-SCALAR-CMP-GEUI-DECODE-001
summary: The fixed bits and the fields of CMP.GEUI
instruction: CMP.GEUI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0xc70, s6: -91}
    run: cmp.geui a0, 0xc70, ->s6
    expect: {s6: 1}
  - name: pattern 2
    given: {s3: -91, x1: 0xc41}
    run: cmp.geui x1, 0xc41, ->s3
    expect: {s3: 1}
  - name: pattern 3
    given: {s1: -91, s3: 0x40e}
    run: cmp.geui s3, 0x40e, ->s1
    expect: {s1: 1}
  - name: pattern 4
    given: {a7: 0x369, s7: -91}
    run: cmp.geui a7, 0x369, ->s7
    expect: {s7: 1}
  - name: pattern 5
    given: {a5: -91, a6: 0xba4}
    run: cmp.geui a6, 0xba4, ->a5
    expect: {a5: 1}
  - name: pattern 6
    given: {s6: -91, x1: 0x199}
    run: cmp.geui x1, 0x19a, ->s6
    expect: {s6: 0}
  - name: pattern 7
    given: {a6: -91, s7: 0x297}
    run: cmp.geui s7, 0x297, ->a6
    expect: {a6: 1}
  - name: pattern 8
    given: {s4: -91, s8: 0xbd0}
    run: cmp.geui s8, 0xbd1, ->s4
    expect: {s4: 0}
  - name: pattern 9
    given: {x2: 0xb4e, x3: -91}
    run: cmp.geui x2, 0xb4f, ->x3
    expect: {x3: 0}
  - name: pattern 10
    given: {a1: 0xdb7}
    run: cmp.geui a1, 0xdb8, ->u
    expect: {u: [0]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x60e, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x60f171d7
  - name: bit 2
    run: 0x60f171d1
  - name: bit 3
    run: 0x60f171dd
  - name: bit 4
    run: 0x60f171c5
  - name: bit 6
    run: 0x60f17195
