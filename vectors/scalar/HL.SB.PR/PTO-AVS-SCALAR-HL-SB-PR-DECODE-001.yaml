id: PTO-AVS-SCALAR-HL-SB-PR-DECODE-001
summary: "HL.SB.PR: encoding"
instruction: HL.SB.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sb.pr zero, [s3, s4], ->s5
    given: {s3: 0x48e, s4: -5, s5: -91, memory: {0x489: d5}}
    run: hl.sb.pr zero, [s3, s4], ->s5
    expect: {s5: 0x489, memory: {0x489: 00}}
  - name: the fields of hl.sb.pr u#2, [a3, s1], ->a2
    given: {a2: -91, a3: 0x6e6, s1: -4, u: [28, 0x7581557f8d5d8225], memory: {0x6e2: 2d}}
    run: hl.sb.pr u#2, [a3, s1], ->a2
    expect: {a2: 0x6e2, memory: {0x6e2: 25}}
  - name: the fields of hl.sb.pr x0, [a7, s6.neg], ->ra
    given: {a7: 0x993, ra: -91, s6: -6, x0: 0xaff8aadae88e43c2, memory: {0x999: 03}}
    run: hl.sb.pr x0, [a7, s6.neg], ->ra
    expect: {ra: 0x999, memory: {0x999: c2}}
  - name: the fields of hl.sb.pr ra, [a1, a7.neg], ->s2
    given: {a1: 0xa42, a7: 12, ra: 0x9ed7f18fa4b37f1b, s2: -91, memory: {0xa36: 6d}}
    run: hl.sb.pr ra, [a1, a7.neg], ->s2
    expect: {s2: 0xa36, memory: {0xa36: 1b}}
  - name: the fields of hl.sb.pr a2, [x0, a0.sw], ->s8
    given: {a0: 6, a2: 0xa809e42d097503cd, s8: -91, x0: 0x60d, memory: {0x613: bd}}
    run: hl.sb.pr a2, [x0, a0.sw], ->s8
    expect: {s8: 0x613, memory: {0x613: cd}}
  - name: the fields of hl.sb.pr s8, [s5, x0.uw], ->x1
    given: {s5: 0xffffffff000006d9, s8: 0xb7e9d77ac4ee7132, x0: -6, x1: -91, memory: {0x6d3: 45}}
    run: hl.sb.pr s8, [s5, x0.uw], ->x1
    expect: {x1: 0x6d3, memory: {0x6d3: 32}}
  - name: the fields of hl.sb.pr s0, [t#3, s7], ->ra
    given: {ra: -91, s0: 0x83a10c21acb41fba, s7: 8, t: [24, 25, 0xab5], memory: {0xabd: 0b}}
    run: hl.sb.pr s0, [t#3, s7], ->ra
    expect: {ra: 0xabd, memory: {0xabd: ba}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x942e83971e796c92, a1: 0x5ef, a2: 1, a3: -91, memory: {0x5f0: fd}}
  cases:
  - name: bit 5 inverted
    run: 0x10418049280e
  - name: bit 6 inverted
    run: 0x10418049286e
  - name: bit 7 inverted
    run: 0x1041804928ae
  - name: bit 8 inverted
    run: 0x10418049292e
  - name: bit 9 inverted
    run: 0x104180492a2e
  - name: bit 10 inverted
    run: 0x104180492c2e
  - name: bit 16 inverted
    run: 0x10418048282e
  - name: bit 17 inverted
    run: 0x1041804b282e
  - name: bit 19 inverted
    run: 0x10418041282e
  - name: bit 23 inverted
    run: 0x104180c9282e
  - name: bit 24 inverted
    run: 0x10418149282e
  - name: bit 25 inverted
    run: 0x10418249282e
  - name: bit 26 inverted
    run: 0x10418449282e
  - name: bit 27 inverted
    run: 0x10418849282e
  - name: bit 30 inverted
    run: 0x1041c049282e
