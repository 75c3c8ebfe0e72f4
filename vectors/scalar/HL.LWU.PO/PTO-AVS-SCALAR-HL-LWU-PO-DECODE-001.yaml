id: PTO-AVS-SCALAR-HL-LWU-PO-DECODE-001
summary: "HL.LWU.PO: encoding"
instruction: HL.LWU.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwu.po [s1, x3<<18], ->a3, zero
    given: {a3: -91, s1: 0x4bc, x3: 5, memory: {0x4bc: 1f341e90}}
    run: hl.lwu.po [s1, x3<<18], ->a3, zero
    expect: {a3: 0x901e341f}
  - name: the fields of hl.lwu.po [a4, ra.sw<<13], ->s1, a7
    given: {a4: 0x788, a7: -91, ra: 7, s1: -91, memory: {0x788: bb0da1cf}}
    run: hl.lwu.po [a4, ra.sw<<13], ->s1, a7
    expect: {a7: 0xe788, s1: 0xcfa10dbb}
  - name: the fields of hl.lwu.po [a7, s5.neg<<28], ->x2, a0
    given: {a0: -91, a7: 0x5d8, s5: -5, x2: -91, memory: {0x5d8: 7b97672a}}
    run: hl.lwu.po [a7, s5.neg<<28], ->x2, a0
    expect: {a0: 0x500005d8, x2: 0x2a67977b}
  - name: the fields of hl.lwu.po [x0, a6.uw<<2], ->ra, s1
    given: {a6: -2, ra: -91, s1: -91, x0: 0x5b0, memory: {0x5b0: efc89fc6}}
    run: hl.lwu.po [x0, a6.uw<<2], ->ra, s1
    expect: {ra: 0xc69fc8ef, s1: 0x4000005a8}
  - name: the fields of hl.lwu.po [t#4, sp<<9], ->s0, s7
    given: {sp: -14, s0: -91, s7: -91, t: [24, 25, 26, 0x76c], memory: {0x76c: 21fa84e3}}
    run: hl.lwu.po [t#4, sp<<9], ->s0, s7
    expect: {s0: 0xe384fa21, s7: 0xffffffffffffeb6c}
  - name: the fields of hl.lwu.po [sp, s3.sw<<17], ->s6, x1
    given: {sp: 0x910, s3: 5, s6: -91, x1: -91, memory: {0x910: a9fba7}}
    run: hl.lwu.po [sp, s3.sw<<17], ->s6, x1
    expect: {s6: 0xa7fba9, x1: 0xa0910}
  - name: the fields of hl.lwu.po [s7, x1.uw<<6], ->s5, t
    given: {s5: -91, s7: 0x4fc, x1: -3, memory: {0x4fc: b74b3743}}
    run: hl.lwu.po [s7, x1.uw<<6], ->s5, t
    expect: {s5: 0x43374bb7, t: [0x400000043c]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x458, a1: 4, a2: -91, a3: -91, memory: {0x458: 7d9f6350}}
  cases:
  - name: bit 6 inverted
    run: 0x00316209287e
  - name: bit 7 inverted
    run: 0x0031620928be
  - name: bit 8 inverted
    run: 0x00316209293e
  - name: bit 9 inverted
    run: 0x003162092a3e
  - name: bit 10 inverted
    run: 0x003162092c3e
  - name: bit 16 inverted
    run: 0x00316208283e
  - name: bit 17 inverted
    run: 0x0031620b283e
  - name: bit 19 inverted
    run: 0x00316201283e
  - name: bit 22 inverted
    run: 0x00316249283e
  - name: bit 28 inverted
    run: 0x00317209283e
