id: PTO-AVS-SCALAR-HL-SH-PR-DECODE-001
summary: "HL.SH.PR: encoding"
instruction: HL.SH.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sh.pr t#3, [a3, s6.neg<<1], ->s8
    given: {a3: 0x6b6, s6: 13, s8: -91, t: [24, 25, 0x9f073a797fd1e3df], memory: {0x69c: d355}}
    run: hl.sh.pr t#3, [a3, s6.neg<<1], ->s8
    expect: {s8: 0x69c, memory: {0x69c: dfe3}}
  - name: the fields of hl.sh.pr s5, [x0, a4.sw<<1], ->a2
    given: {a2: -91, a4: 2, s5: 0xf8e29724a76acb02, x0: 0x654, memory: {0x658: e936}}
    run: hl.sh.pr s5, [x0, a4.sw<<1], ->a2
    expect: {a2: 0x658, memory: {0x658: 02cb}}
  - name: the fields of hl.sh.pr s2, [zero, x2.uw<<1], ->s3
    given: {s2: 0xbfaa0e04b8131495, s3: -91, x2: 2, memory: {0x4: 7f16}}
    run: hl.sh.pr s2, [zero, x2.uw<<1], ->s3
    expect: {s3: 4, memory: {0x4: 9514}}
  - name: the fields of hl.sh.pr x1, [t#3, sp<<1], ->u
    given: {sp: -11, x1: 0x9cd1b01ad844b0eb, t: [24, 25, 0x710], memory: {0x6fa: 75d5}}
    run: hl.sh.pr x1, [t#3, sp<<1], ->u
    expect: {u: [0x6fa], memory: {0x6fa: ebb0}}
  - name: the fields of hl.sh.pr a1, [t#2, ra.uw<<1], ->s5
    given: {a1: 0x6a4c18b4fe908913, ra: -13, s5: -91, t: [24, 0xfffffffe000004e0], memory: {0x4c6: 5bf5}}
    run: hl.sh.pr a1, [t#2, ra.uw<<1], ->s5
    expect: {s5: 0x4c6, memory: {0x4c6: 1389}}
  - name: the fields of hl.sh.pr a2, [s0, t#2.sw<<1], ->sp
    given: {sp: -91, a2: 0xab70406682347017, s0: 0x504, t: [24, -5], memory: {0x4fa: 2b89}}
    run: hl.sh.pr a2, [s0, t#2.sw<<1], ->sp
    expect: {sp: 0x4fa, memory: {0x4fa: 1770}}
  - name: the fields of hl.sh.pr ra, [a4, s1<<1], ->a7
    given: {a4: 0x922, a7: -91, ra: 0xc50728807e221b0d, s1: -9, memory: {0x910: 21a0}}
    run: hl.sh.pr ra, [a4, s1<<1], ->a7
    expect: {a7: 0x910, memory: {0x910: 0d1b}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4e9b708ba04179a1, a1: 0x89c, a2: -7, a3: -91, memory: {0x88e: 6753}}
  cases:
  - name: bit 5 inverted
    run: 0x10419049280e
  - name: bit 6 inverted
    run: 0x10419049286e
  - name: bit 7 inverted
    run: 0x1041904928ae
  - name: bit 8 inverted
    run: 0x10419049292e
  - name: bit 9 inverted
    run: 0x104190492a2e
  - name: bit 10 inverted
    run: 0x104190492c2e
  - name: bit 16 inverted
    run: 0x10419048282e
  - name: bit 17 inverted
    run: 0x1041904b282e
  - name: bit 19 inverted
    run: 0x10419041282e
  - name: bit 23 inverted
    run: 0x104190c9282e
  - name: bit 24 inverted
    run: 0x10419149282e
  - name: bit 25 inverted
    run: 0x10419249282e
  - name: bit 26 inverted
    run: 0x10419449282e
  - name: bit 27 inverted
    run: 0x10419849282e
