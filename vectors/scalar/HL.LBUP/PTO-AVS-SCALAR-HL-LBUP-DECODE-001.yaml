id: PTO-AVS-SCALAR-HL-LBUP-DECODE-001
summary: "HL.LBUP: encoding"
instruction: HL.LBUP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lbup [ra, a4.sw<<20], ->discard28, s3
    given: {a4: 1, ra: 0xfffffffffff00448, s3: -91, memory: {0x448: 1b8f}}
    run: hl.lbup [ra, a4.sw<<20], ->discard28, s3
    expect: {s3: 0x8f}
  - name: the fields of hl.lbup [a4, s0.uw<<10], ->s2, s7
    given: {a4: 0xfffffc000000326d, s0: -11, s2: -91, s7: -91, memory: {0x66d: 9dcf}}
    run: hl.lbup [a4, s0.uw<<10], ->s2, s7
    expect: {s2: 0x9d, s7: 0xcf}
  - name: the fields of hl.lbup [t#2, x1.uw<<29], ->a0, s7
    given: {a0: -91, s7: -91, x1: -2, t: [24, 0xe000000040000a10], memory: {0xa10: 9377}}
    run: hl.lbup [t#2, x1.uw<<29], ->a0, s7
    expect: {a0: 0x93, s7: 119}
  - name: the fields of hl.lbup [a3, ra<<4], ->s7, discard25
    given: {a3: 0x6dd, ra: -1, s7: -91, memory: {0x6cd: e383}}
    run: hl.lbup [a3, ra<<4], ->s7, discard25
    expect: {s7: 0xe3}
  - name: the fields of hl.lbup [x0, sp<<19], ->a3, a2
    given: {sp: -4, a2: -91, a3: -91, x0: 0x20090d, memory: {0x90d: b75d}}
    run: hl.lbup [x0, sp<<19], ->a3, a2
    expect: {a2: 93, a3: 0xb7}
  - name: the fields of hl.lbup [a0, x0.sw<<9], ->s8, a3
    given: {a0: -194, a3: -91, s8: -91, x0: 4, memory: {0x73e: 9d7d}}
    run: hl.lbup [a0, x0.sw<<9], ->s8, a3
    expect: {a3: 125, s8: 0x9d}
  - name: the fields of hl.lbup [t#2, t#1.neg<<2], ->a6, a7
    given: {a6: -91, a7: -91, t: [-1, 0x6ea], memory: {0x6ee: f16f}}
    run: hl.lbup [t#2, t#1.neg<<2], ->a6, a7
    expect: {a6: 0xf1, a7: 111}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6cc, a1: 15, a2: -91, a3: -91, memory: {0x6db: cf4b}}
  cases:
  - name: bit 4 inverted
    run: 0x00314209280e
  - name: bit 6 inverted
    run: 0x00314209285e
  - name: bit 7 inverted
    run: 0x00314209289e
  - name: bit 8 inverted
    run: 0x00314209291e
  - name: bit 9 inverted
    run: 0x003142092a1e
  - name: bit 10 inverted
    run: 0x003142092c1e
  - name: bit 16 inverted
    run: 0x00314208281e
  - name: bit 17 inverted
    run: 0x0031420b281e
  - name: bit 19 inverted
    run: 0x00314201281e
  - name: bit 21 inverted
    run: 0x00314229281e
  - name: bit 22 inverted
    run: 0x00314249281e
