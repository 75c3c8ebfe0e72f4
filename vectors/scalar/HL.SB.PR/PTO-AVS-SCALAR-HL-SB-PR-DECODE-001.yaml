id: PTO-AVS-SCALAR-HL-SB-PR-DECODE-001
summary: The fixed bits and the fields of HL.SB.PR
instruction: HL.SB.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: -6, a7: 0xac010a013dee0a31, s5: 0x5e3, s6: -91, memory: {0x5dd: e3}}
    run: hl.sb.pr a7, [s5, a3], ->s6
    expect: {s6: 0x5dd, memory: {0x5dd: 31}}
  - name: pattern 2
    given: {a6: -6, x1: 0x964, x2: -91, t: [0xa1c6c4b66cc1ae26], memory: {0x96a: a7}}
    run: hl.sb.pr t#1, [x1, a6.neg], ->x2
    expect: {x2: 0x96a, memory: {0x96a: 26}}
  - name: pattern 3
    given: {a1: 0x5c741750f987d990, a7: 0x8ce, t: [11], memory: {0x8d9: 03}}
    run: hl.sb.pr a1, [a7, t#1.sw], ->a7
    expect: {a7: 0x8d9, memory: {0x8d9: 90}}
  - name: pattern 4
    given: {sp: 0xb21d9f71015d54f, s1: -91, s7: -5, x3: 0x7b9, memory: {0x7b4: c9}}
    run: hl.sb.pr sp, [x3, s7], ->s1
    expect: {s1: 0x7b4, memory: {0x7b4: 4f}}
  - name: pattern 5
    given: {a4: 0xc68ae6812da3bf3c, a6: 0xffffffff0000071a, s0: -1, x2: -91, memory: {0x719: 37}}
    run: hl.sb.pr a4, [a6, s0.uw], ->x2
    expect: {x2: 0x719, memory: {0x719: 3c}}
  - name: pattern 6
    given: {a3: -15, a4: 0xffffffff00000967, a6: -91, u: [28, 29, 0x65e23271c62f3a11], memory: {0x958: 73}}
    run: hl.sb.pr u#3, [a4, a3.uw], ->a6
    expect: {a6: 0x958, memory: {0x958: 11}}
  - name: pattern 7
    given: {a1: -91, ra: 0xa27, x0: 0xff8fd2356979eca6, x2: 4, memory: {0xa2b: 13}}
    run: hl.sb.pr x0, [ra, x2.sw], ->a1
    expect: {a1: 0xa2b, memory: {0xa2b: a6}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe84b335385b3a0c9, a1: 0x92f, a2: -6, a3: -91, memory: {0x929: b1}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x10418049280e
  - name: bit 6
    run: 0x10418049286e
  - name: bit 7
    run: 0x1041804928ae
  - name: bit 8
    run: 0x10418049292e
  - name: bit 9
    run: 0x104180492a2e
  - name: bit 10
    run: 0x104180492c2e
  - name: bit 16
    run: 0x10418048282e
  - name: bit 17
    run: 0x1041804b282e
  - name: bit 19
    run: 0x10418041282e
  - name: bit 23
    run: 0x104180c9282e
  - name: bit 24
    run: 0x10418149282e
  - name: bit 25
    run: 0x10418249282e
  - name: bit 26
    run: 0x10418449282e
  - name: bit 27
    run: 0x10418849282e
  - name: bit 30
    run: 0x1041c049282e
