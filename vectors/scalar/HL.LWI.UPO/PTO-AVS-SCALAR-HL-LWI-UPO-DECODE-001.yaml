id: PTO-AVS-SCALAR-HL-LWI-UPO-DECODE-001
summary: "HL.LWI.UPO: encoding"
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwi.upo [x1, -0x1fa6], ->a6, s6
    given: {a6: -91, s6: -91, x1: 0x9fc, memory: {0x9fc: 01d21268}}
    run: hl.lwi.upo [x1, -0x1fa6], ->a6, s6
    expect: {a6: 0x6812d201, s6: 0xffffffffffffea56}
  - name: the fields of hl.lwi.upo [s8, 0x632], ->x3, a6
    given: {a6: -91, s8: 0x79c, x3: -91, memory: {0x79c: f57669c1}}
    run: hl.lwi.upo [s8, 0x632], ->x3, a6
    expect: {a6: 0xdce, x3: 0xffffffffc16976f5}
  - name: the fields of hl.lwi.upo [ra, -0x956c], ->s5, x2
    given: {ra: 0x890, s5: -91, x2: -91, memory: {0x890: df8769f5}}
    run: hl.lwi.upo [ra, -0x956c], ->s5, x2
    expect: {s5: 0xfffffffff56987df, x2: 0xffffffffffff7324}
  - name: the fields of hl.lwi.upo [s3, 0x9521], ->a6, u
    given: {a6: -91, s3: 0x64c, memory: {0x64c: 65f25e9b}}
    run: hl.lwi.upo [s3, 0x9521], ->a6, u
    expect: {a6: 0xffffffff9b5ef265, u: [0x9b6d]}
  - name: the fields of hl.lwi.upo [sp, 0xbdc0], ->a1, a3
    given: {sp: 0x608, a1: -91, a3: -91, memory: {0x608: 9b1babeb}}
    run: hl.lwi.upo [sp, 0xbdc0], ->a1, a3
    expect: {a1: 0xffffffffebab1b9b, a3: 0xc3c8}
  - name: the fields of hl.lwi.upo [a6, 0x43af], ->s3, sp
    given: {sp: -91, a6: 0x4bc, s3: -91, memory: {0x4bc: c1094322}}
    run: hl.lwi.upo [a6, 0x43af], ->s3, sp
    expect: {sp: 0x486b, s3: 0x224309c1}
  - name: the fields of hl.lwi.upo [x0, -0xe7b3], ->x1, ra
    given: {ra: -91, x0: 0x750, x1: -91, memory: {0x750: 7947e5a2}}
    run: hl.lwi.upo [x0, -0xe7b3], ->x1, ra
    expect: {ra: 0xffffffffffff1f9d, x1: 0xffffffffa2e54779}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4dc, a1: -91, a2: -91, memory: {0x4dc: 4f5f6742}}
  cases:
  - name: bit 16 inverted
    run: 0x002121a8203e
  - name: bit 17 inverted
    run: 0x002121ab203e
  - name: bit 18 inverted
    run: 0x002121ad203e
  - name: bit 19 inverted
    run: 0x002121a1203e
  - name: bit 29 inverted
    run: 0x002101a9203e
