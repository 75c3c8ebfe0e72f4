id: PTO-AVS-SCALAR-CMP-ANDI-DECODE-001
summary: The fixed bits and the fields of CMP.ANDI
instruction: CMP.ANDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0xfffffffffffffc0d, a4: -91}
    run: cmp.andi a2, 0x3f2, ->a4
    expect: {a4: 0}
  - name: pattern 2
    given: {a3: 0xfffffffffffffc11}
    run: cmp.andi a3, -0x3ef, ->discard24
    expect: {}
  - name: pattern 3
    given: {a0: -91, ra: 0xfffffffffffff873}
    run: cmp.andi ra, 0x78c, ->a0
    expect: {a0: 0}
  - name: pattern 4
    given: {s5: -91, x1: 2}
    run: cmp.andi x1, -0x6d2, ->s5
    expect: {s5: 1}
  - name: pattern 5
    given: {s2: -91, t: [24, 1]}
    run: cmp.andi t#2, 0x4f9, ->s2
    expect: {s2: 1}
  - name: pattern 6
    given: {a0: 1, x3: -91}
    run: cmp.andi a0, 1, ->x3
    expect: {x3: 1}
  - name: pattern 7
    given: {a7: -91, t: [24, 25, 0x5b9]}
    run: cmp.andi t#3, -0x5ba, ->a7
    expect: {a7: 0}
  - name: pattern 8
    given: {s1: 4, s3: -91}
    run: cmp.andi s1, 0x614, ->s3
    expect: {s3: 1}
  - name: pattern 9
    given: {sp: 0x72d, a3: -91}
    run: cmp.andi sp, -0x72e, ->a3
    expect: {a3: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 8, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x658121d7
  - name: bit 2
    run: 0x658121d1
  - name: bit 3
    run: 0x658121dd
  - name: bit 4
    run: 0x658121c5
