id: PTO-AVS-SCALAR-HL-LHU-PO-DECODE-001
summary: "HL.LHU.PO: encoding"
instruction: HL.LHU.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhu.po [s0, s5.neg<<4], ->a1, discard24
    given: {a1: -91, s0: 0x98c, s5: -8, memory: {0x98c: 99da}}
    run: hl.lhu.po [s0, s5.neg<<4], ->a1, discard24
    expect: {a1: 0xda99}
  - name: the fields of hl.lhu.po [s8, s1<<13], ->ra, a0
    given: {a0: -91, ra: -91, s1: -11, s8: 0x77e, memory: {0x77e: 3519}}
    run: hl.lhu.po [s8, s1<<13], ->ra, a0
    expect: {a0: 0xfffffffffffea77e, ra: 0x1935}
  - name: the fields of hl.lhu.po [s3, t#4<<1], ->s5, x0
    given: {s3: 0x7f0, s5: -91, x0: -91, t: [24, 25, 26, -13], memory: {0x7f0: 8522}}
    run: hl.lhu.po [s3, t#4<<1], ->s5, x0
    expect: {s5: 0x2285, x0: 0x7d6}
  - name: the fields of hl.lhu.po [x0, zero.sw<<30], ->s5, s8
    given: {s5: -91, s8: -91, x0: 0x6dc, memory: {0x6dc: 41e9}}
    run: hl.lhu.po [x0, zero.sw<<30], ->s5, s8
    expect: {s5: 0xe941, s8: 0x6dc}
  - name: the fields of hl.lhu.po [s5, s8.uw<<3], ->s4, sp
    given: {sp: -91, s4: -91, s5: 0x802, s8: -15, memory: {0x802: f71e}}
    run: hl.lhu.po [s5, s8.uw<<3], ->s4, sp
    expect: {sp: 0x80000078a, s4: 0x1ef7}
  - name: the fields of hl.lhu.po [a6, a4.sw<<26], ->x1, s1
    given: {a4: 14, a6: 0xaf8, s1: -91, x1: -91, memory: {0xaf8: 8f19}}
    run: hl.lhu.po [a6, a4.sw<<26], ->x1, s1
    expect: {s1: 0x38000af8, x1: 0x198f}
  - name: the fields of hl.lhu.po [a3, s2.uw<<16], ->s1, s4
    given: {a3: 0x5a0, s1: -91, s2: -6, s4: -91, memory: {0x5a0: 69b7}}
    run: hl.lhu.po [a3, s2.uw<<16], ->s1, s4
    expect: {s1: 0xb769, s4: 0xfffffffa05a0}
  - name: the fields of hl.lhu.po [t#2, x2.neg<<7], ->sp, a2
    given: {sp: -91, a2: -91, x2: 11, t: [24, 0x5dc], memory: {0x5dc: 8bea}}
    run: hl.lhu.po [t#2, x2.neg<<7], ->sp, a2
    expect: {sp: 0xea8b, a2: 92}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6be, a1: -1, a2: -91, a3: -91, memory: {0x6be: 8b82}}
  cases:
  - name: bit 6 inverted
    run: 0x00315209287e
  - name: bit 7 inverted
    run: 0x0031520928be
  - name: bit 8 inverted
    run: 0x00315209293e
  - name: bit 9 inverted
    run: 0x003152092a3e
  - name: bit 10 inverted
    run: 0x003152092c3e
  - name: bit 16 inverted
    run: 0x00315208283e
  - name: bit 17 inverted
    run: 0x0031520b283e
  - name: bit 19 inverted
    run: 0x00315201283e
  - name: bit 22 inverted
    run: 0x00315249283e
  - name: bit 29 inverted
    run: 0x00317209283e
