id: PTO-AVS-SCALAR-HL-LHI-PR-DECODE-001
summary: "HL.LHI.PR: encoding"
instruction: HL.LHI.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhi.pr [a0, 0x8f81], ->t, x0
    given: {a0: 0xfffffffffffee71e, x0: -91, memory: {0x620: 6bb3}}
    run: hl.lhi.pr [a0, 0x8f81], ->t, x0
    expect: {x0: 0x620, t: [0xffffffffffffb36b]}
  - name: the fields of hl.lhi.pr [u#2, 0x62d9], ->a6, s5
    given: {a6: -91, s5: -91, u: [28, 0xffffffffffff42f8], memory: {0x8aa: 15a0}}
    run: hl.lhi.pr [u#2, 0x62d9], ->a6, s5
    expect: {a6: 0xffffffffffffa015, s5: 0x8aa}
  - name: the fields of hl.lhi.pr [t#1, 0x4ac], ->a1, s3
    given: {a1: -91, s3: -91, t: [0xfffffffffffffc7a], memory: {0x5d2: c50e}}
    run: hl.lhi.pr [t#1, 0x4ac], ->a1, s3
    expect: {a1: 0xec5, s3: 0x5d2}
  - name: the fields of hl.lhi.pr [a6, 0xf032], ->x2, s6
    given: {a6: 0xfffffffffffe28d0, s6: -91, x2: -91, memory: {0x934: 35f5}}
    run: hl.lhi.pr [a6, 0xf032], ->x2, s6
    expect: {s6: 0x934, x2: 0xfffffffffffff535}
  - name: the fields of hl.lhi.pr [s8, -0x58ba], ->zero, a1
    given: {a1: -91, s8: 0xb99c, memory: {0x828: c3fb}}
    run: hl.lhi.pr [s8, -0x58ba], ->zero, a1
    expect: {a1: 0x828}
  - name: the fields of hl.lhi.pr [a2, -0xa691], ->s6, a6
    given: {a2: 0x15464, a6: -91, s6: -91, memory: {0x742: 3fb7}}
    run: hl.lhi.pr [a2, -0xa691], ->s6, a6
    expect: {a6: 0x742, s6: 0xffffffffffffb73f}
  - name: the fields of hl.lhi.pr [a5, -0xe7f0], ->s1, s4
    given: {a5: 0x1d8a2, s1: -91, s4: -91, memory: {0x8c2: 791c}}
    run: hl.lhi.pr [a5, -0xe7f0], ->s1, s4
    expect: {s1: 0x1c79, s4: 0x8c2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8f8, a1: -91, a2: -91, memory: {0x8f6: 5723}}
  cases:
  - name: bit 16 inverted
    run: 0xfff1119827ee
  - name: bit 17 inverted
    run: 0xfff1119b27ee
  - name: bit 19 inverted
    run: 0xfff1119127ee
  - name: bit 20 inverted
    run: 0xfff1118927ee
