id: PTO-AVS-SCALAR-HL-LIU-DECODE-001
summary: The fixed bits and the fields of HL.LIU
instruction: HL.LIU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: -91}
    run: hl.liu 0xa93350d2, ->s3
    expect: {s3: 0xa93350d2}
  - name: pattern 2
    given: {a6: -91}
    run: hl.liu 0x8ee724c0, ->a6
    expect: {a6: 0x8ee724c0}
  - name: pattern 3
    given: {s2: -91}
    run: hl.liu 0x7255a11d, ->s2
    expect: {s2: 0x7255a11d}
  - name: pattern 4
    given: {s8: -91}
    run: hl.liu 0x30b8a9ea, ->s8
    expect: {s8: 0x30b8a9ea}
  - name: pattern 5
    given: {x2: -91}
    run: hl.liu 0xfd479fa1, ->x2
    expect: {x2: 0xfd479fa1}
  - name: pattern 6
    given: {sp: -91}
    run: hl.liu 0x4dc85b7c, ->sp
    expect: {sp: 0x4dc85b7c}
  - name: pattern 7
    given: {s6: -91}
    run: hl.liu 0xc78ce637, ->s6
    expect: {s6: 0xc78ce637}
  - name: pattern 8
    run: hl.liu 0x123a5e0f, ->u
    expect: {u: [0x123a5e0f]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x7f95811c663e
  - name: bit 17
    run: 0x7f95811f663e
  - name: bit 21
    run: 0x7f95813d663e
  - name: bit 22
    run: 0x7f95815d663e
