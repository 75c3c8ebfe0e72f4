id: PTO-AVS-SCALAR-CMP-EQ-DECODE-001
summary: The fixed bits and the fields of CMP.EQ
instruction: CMP.EQ
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: -91, ra: 0xffffffffd9ab08da, x0: 0x80ca616bd9ab08da}
    run: cmp.eq ra, x0.sw, ->a5
    expect: {a5: 1}
  - name: pattern 2
    given: {s1: 0x23d664209a6b1af0, s5: -91, x3: 0x9a6b1af0}
    run: cmp.eq x3, s1.uw, ->s5
    expect: {s5: 1}
  - name: pattern 3
    given: {a7: -91, s4: 0x6af501b934e733b3, t: [24, 25, 0x6af501b934e733b3]}
    run: cmp.eq s4, t#3, ->a7
    expect: {a7: 1}
  - name: pattern 4
    given: {s4: 0xa919c7bb246a5776, s5: 0x246a5776}
    run: cmp.eq s5, s4.sw, ->discard29
    expect: {}
  - name: pattern 5
    given: {a2: 0x8e898ae8, s6: 0xb187a8668e898ae8}
    run: cmp.eq a2, s6.uw, ->u
    expect: {u: [1]}
  - name: pattern 6
    given: {a0: -91, a1: 0x135ee15f5cc1258c, t: [24, 0x135ee15f5cc1258c]}
    run: cmp.eq t#2, a1.alias3, ->a0
    expect: {a0: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xff9515f0210e3196, a1: 0xff9515f0210e3197, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x0031024d
  - name: bit 5
    run: 0x00310265
  - name: bit 27
    run: 0x08310245
  - name: bit 28
    run: 0x10310245
  - name: bit 29
    run: 0x20310245
  - name: bit 30
    run: 0x40310245
  - name: bit 31
    run: 0x80310245
