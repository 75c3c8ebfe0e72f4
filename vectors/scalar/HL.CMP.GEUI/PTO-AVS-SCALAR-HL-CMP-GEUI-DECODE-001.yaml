id: PTO-AVS-SCALAR-HL-CMP-GEUI-DECODE-001
summary: "HL.CMP.GEUI: encoding"
instruction: HL.CMP.GEUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.cmp.geui x3, 0x24221e, ->s2
    given: {s2: -91, x3: 0x24221e}
    run: hl.cmp.geui x3, 0x24221e, ->s2
    expect: {s2: 1}
  - name: the fields of hl.cmp.geui s5, 0xbf1311, ->s7
    given: {s5: 0xbf1311, s7: -91}
    run: hl.cmp.geui s5, 0xbf1311, ->s7
    expect: {s7: 1}
  - name: the fields of hl.cmp.geui ra, 0x904fce, ->a0
    given: {a0: -91, ra: 0x904fce}
    run: hl.cmp.geui ra, 0x904fce, ->a0
    expect: {a0: 1}
  - name: the fields of hl.cmp.geui s5, 0x49b5c8, ->a7
    given: {a7: -91, s5: 0x49b5c8}
    run: hl.cmp.geui s5, 0x49b5c8, ->a7
    expect: {a7: 1}
  - name: the fields of hl.cmp.geui a1, 0x534870, ->x1
    given: {a1: 0x534870, x1: -91}
    run: hl.cmp.geui a1, 0x534870, ->x1
    expect: {x1: 1}
  - name: the fields of hl.cmp.geui s1, 0x44f0a5, ->x2
    given: {s1: 0x44f0a5, x2: -91}
    run: hl.cmp.geui s1, 0x44f0a5, ->x2
    expect: {x2: 1}
  - name: the fields of hl.cmp.geui s2, 0xaa8c23, ->a6
    given: {a6: -91, s2: 0xaa8c23}
    run: hl.cmp.geui s2, 0xaa8c23, ->a6
    expect: {a6: 1}
  - name: the fields of hl.cmp.geui a1, 0xe392db, ->a1
    given: {a1: 0xe392da}
    run: hl.cmp.geui a1, 0xe392db, ->a1
    expect: {a1: 0}
  - name: the fields of hl.cmp.geui t#3, 0x7ef916, ->a4
    given: {a4: -91, t: [24, 25, 0x7ef915]}
    run: hl.cmp.geui t#3, 0x7ef916, ->a4
    expect: {a4: 0}
  - name: the fields of hl.cmp.geui t#4, 0x6a4530, ->a7
    given: {a7: -91, t: [24, 25, 26, 0x6a452f]}
    run: hl.cmp.geui t#4, 0x6a4530, ->a7
    expect: {a7: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc8a0a7, a1: -91}
  cases:
  - name: bit 16 inverted
    run: 0x0a7171d4c8ae
  - name: bit 17 inverted
    run: 0x0a7171d7c8ae
  - name: bit 18 inverted
    run: 0x0a7171d1c8ae
  - name: bit 19 inverted
    run: 0x0a7171ddc8ae
  - name: bit 20 inverted
    run: 0x0a7171c5c8ae
  - name: bit 22 inverted
    run: 0x0a717195c8ae
