id: PTO-AVS-SCALAR-HL-LHUIP-DECODE-001
summary: "HL.LHUIP: encoding"
instruction: HL.LHUIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhuip [x0, -0xfb97], ->s4, s5
    given: {s4: -91, s5: -91, x0: 0x1fdb6, memory: {0x688: 790ea160}}
    run: hl.lhuip [x0, -0xfb97], ->s4, s5
    expect: {s4: 0xe79, s5: 0x60a1}
  - name: the fields of hl.lhuip [s0, -0xe0ff], ->ra, a3
    given: {a3: -91, ra: -91, s0: 0x1c99e, memory: {0x7a0: 793c4f14}}
    run: hl.lhuip [s0, -0xe0ff], ->ra, a3
    expect: {a3: 0x144f, ra: 0x3c79}
  - name: the fields of hl.lhuip [u#1, 0xf004], ->s1, s3
    given: {s1: -91, s3: -91, u: [0xfffffffffffe2a26], memory: {0xa2e: b1094fe1}}
    run: hl.lhuip [u#1, 0xf004], ->s1, s3
    expect: {s1: 0x9b1, s3: 0xe14f}
  - name: the fields of hl.lhuip [s4, 0x263e], ->s5, s7
    given: {s4: 0xffffffffffffbbea, s5: -91, s7: -91, memory: {0x866: 4d22d1ff}}
    run: hl.lhuip [s4, 0x263e], ->s5, s7
    expect: {s5: 0x224d, s7: 0xffd1}
  - name: the fields of hl.lhuip [a0, 0xd9c6], ->s8, s5
    given: {a0: 0xfffffffffffe519e, s5: -91, s8: -91, memory: {0x52a: c111b9fa}}
    run: hl.lhuip [a0, 0xd9c6], ->s8, s5
    expect: {s5: 0xfab9, s8: 0x11c1}
  - name: the fields of hl.lhuip [sp, -0x974e], ->a3, a7
    given: {sp: 0x1352e, a3: -91, a7: -91, memory: {0x692: 7f4b6919}}
    run: hl.lhuip [sp, -0x974e], ->a3, a7
    expect: {a3: 0x4b7f, a7: 0x1969}
  - name: the fields of hl.lhuip [s5, 0x83d9], ->s5, s4
    given: {s4: -91, s5: 0xffffffffffff02c0, memory: {0xa72: 1fa95734}}
    run: hl.lhuip [s5, 0x83d9], ->s5, s4
    expect: {s4: 0x3457, s5: 0xa91f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8de, a1: -91, a2: -91, memory: {0x8e8: 778c6777}}
  cases:
  - name: bit 16 inverted
    run: 0x00515198201e
  - name: bit 17 inverted
    run: 0x0051519b201e
  - name: bit 19 inverted
    run: 0x00515191201e
  - name: bit 29 inverted
    run: 0x00517199201e
