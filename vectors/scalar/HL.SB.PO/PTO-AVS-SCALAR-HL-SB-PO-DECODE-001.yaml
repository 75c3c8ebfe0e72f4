id: PTO-AVS-SCALAR-HL-SB-PO-DECODE-001
summary: "HL.SB.PO: encoding"
instruction: HL.SB.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sb.po sp, [u#4, s3.neg], ->x0
    given: {sp: 0xca2bf3816ade86e2, s3: 4, x0: -91, u: [28, 29, 30, 0x879], memory: {0x879: 33}}
    run: hl.sb.po sp, [u#4, s3.neg], ->x0
    expect: {x0: 0x875, memory: {0x879: e2}}
  - name: the fields of hl.sb.po s7, [a2, a3.uw], ->s1
    given: {a2: 0x44c, a3: -6, s1: -91, s7: 0x4a12214ed2a4261e, memory: {0x44c: 7d}}
    run: hl.sb.po s7, [a2, a3.uw], ->s1
    expect: {s1: 0x100000446, memory: {0x44c: 1e}}
  - name: the fields of hl.sb.po a6, [a0, s5.sw], ->s7
    given: {a0: 0x533, a6: 0x82ecf154c321d867, s5: -14, s7: -91, memory: {0x533: fd}}
    run: hl.sb.po a6, [a0, s5.sw], ->s7
    expect: {s7: 0x525, memory: {0x533: 67}}
  - name: the fields of hl.sb.po a2, [t#1, s8.uw], ->a7
    given: {a2: 0x1d4a75e686022976, a7: -91, s8: -12, t: [0x7ed], memory: {0x7ed: a1}}
    run: hl.sb.po a2, [t#1, s8.uw], ->a7
    expect: {a7: 0x1000007e1, memory: {0x7ed: 76}}
  - name: the fields of hl.sb.po a0, [s8, t#2], ->a5
    given: {a0: 0x17b614e65327d12, a5: -91, s8: 0xa4c, t: [24, 9], memory: {0xa4c: 17}}
    run: hl.sb.po a0, [s8, t#2], ->a5
    expect: {a5: 0xa55, memory: {0xa4c: 12}}
  - name: the fields of hl.sb.po u#4, [s1, a6.sw], ->a1
    given: {a1: -91, a6: -8, s1: 0x45a, u: [28, 29, 30, 0xbf660fc58c38b274], memory: {0x45a: 35}}
    run: hl.sb.po u#4, [s1, a6.sw], ->a1
    expect: {a1: 0x452, memory: {0x45a: 74}}
  - name: the fields of hl.sb.po u#2, [sp, a4], ->discard24
    given: {sp: 0x741, a4: -15, u: [28, 0x858e58e9066633f2], memory: {0x741: 03}}
    run: hl.sb.po u#2, [sp, a4], ->discard24
    expect: {memory: {0x741: f2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8ed548f2d57c0bf5, a1: 0x5ea, a2: -1, a3: -91, memory: {0x5ea: 59}}
  cases:
  - name: bit 5 inverted
    run: 0x10418049281e
  - name: bit 6 inverted
    run: 0x10418049287e
  - name: bit 7 inverted
    run: 0x1041804928be
  - name: bit 8 inverted
    run: 0x10418049293e
  - name: bit 9 inverted
    run: 0x104180492a3e
  - name: bit 10 inverted
    run: 0x104180492c3e
  - name: bit 16 inverted
    run: 0x10418048283e
  - name: bit 17 inverted
    run: 0x1041804b283e
  - name: bit 19 inverted
    run: 0x10418041283e
  - name: bit 23 inverted
    run: 0x104180c9283e
  - name: bit 24 inverted
    run: 0x10418149283e
  - name: bit 25 inverted
    run: 0x10418249283e
  - name: bit 26 inverted
    run: 0x10418449283e
  - name: bit 27 inverted
    run: 0x10418849283e
  - name: bit 30 inverted
    run: 0x1041c049283e
