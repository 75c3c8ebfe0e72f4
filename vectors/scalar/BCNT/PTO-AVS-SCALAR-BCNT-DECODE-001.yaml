id: PTO-AVS-SCALAR-BCNT-DECODE-001
summary: "BCNT: encoding"
instruction: BCNT
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of bcnt a2, 8, 42, ->x2
    given: {a2: 0xa217d8115e87368, x2: -91}
    run: bcnt a2, 8, 42, ->x2
    expect: {x2: 21}
  - name: the fields of bcnt x0, 29, 17, ->a7
    given: {a7: -91, x0: 0xd5e86e64c91f54fa}
    run: bcnt x0, 29, 17, ->a7
    expect: {a7: 9}
  - name: the fields of bcnt t#1, 57, 35, ->a2
    given: {a2: -91, t: [0xf761ee618330c3a]}
    run: bcnt t#1, 57, 35, ->a2
    expect: {a2: 14}
  - name: the fields of bcnt t#3, 6, 24, ->s7
    given: {s7: -91, t: [24, 25, 0x574d03c669ab8cb0]}
    run: bcnt t#3, 6, 24, ->s7
    expect: {s7: 12}
  - name: the fields of bcnt a5, 3, 44, ->a7
    given: {a5: 0x1039dedbd00434ea, a7: -91}
    run: bcnt a5, 3, 44, ->a7
    expect: {a7: 22}
  - name: the fields of bcnt s0, 36, 13, ->s6
    given: {s0: 0xc6b8fbe2414c4b31, s6: -91}
    run: bcnt s0, 36, 13, ->s6
    expect: {s6: 10}
  - name: the fields of bcnt sp, 50, 21, ->s3
    given: {sp: 0xfcaa4d7fa2fcb6ba, s3: -91}
    run: bcnt sp, 50, 21, ->s3
    expect: {s3: 13}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8e80ac81c3621f6, a1: -91}
  cases:
  - name: bit 1 inverted
    run: 0x261161e5
  - name: bit 2 inverted
    run: 0x261161e3
  - name: bit 4 inverted
    run: 0x261161f7
  - name: bit 5 inverted
    run: 0x261161c7
