id: PTO-AVS-SCALAR-BXU-DECODE-001
summary: The fixed bits and the fields of BXU
instruction: BXU
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s4: -91, s5: 0xda5bbdc57dab638b}
    run: bxu s5, 1, 44, ->s4
    expect: {s4: 0xee2bed5b1c5}
  - name: pattern 2
    given: {s7: -91, x2: 0xd95a18ca622db00e}
    run: bxu x2, 7, 7, ->s7
    expect: {s7: 96}
  - name: pattern 3
    given: {sp: -91, a7: 0xfaf78e894cf7816e}
    run: bxu a7, 54, 12, ->sp
    expect: {sp: 0xbeb}
  - name: pattern 4
    given: {a6: -91, u: [28, 0xa8a35699a9e2a1e0]}
    run: bxu u#2, 42, 29, ->a6
    expect: {a6: 0x182a28d5}
  - name: pattern 5
    given: {a4: 0x6fdc8857777db25, x2: -91}
    run: bxu a4, 56, 33, ->x2
    expect: {x2: 0x177db2506}
  - name: pattern 6
    given: {a6: -91, ra: 0xb665465d662ba290}
    run: bxu ra, 5, 54, ->a6
    expect: {a6: 0x332a32eb315d14}
  - name: pattern 7
    given: {sp: 0xa0f3cf412a68b8a0, x1: -91}
    run: bxu sp, 24, 17, ->x1
    expect: {x1: 0x1412a}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2c3d7587fa6db9e8, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x4d7111e5
  - name: bit 2
    run: 0x4d7111e3
  - name: bit 4
    run: 0x4d7111f7
  - name: bit 5
    run: 0x4d7111c7
  - name: bit 6
    run: 0x4d7111a7
