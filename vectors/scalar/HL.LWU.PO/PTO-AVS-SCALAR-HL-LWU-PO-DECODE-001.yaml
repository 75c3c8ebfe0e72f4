id: PTO-AVS-SCALAR-HL-LWU-PO-DECODE-001
summary: The fixed bits and the fields of HL.LWU.PO
instruction: HL.LWU.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x874, a1: -91, a2: -3, a6: -91, memory: {0x874: a963db80}}
    run: hl.lwu.po [a0, a2.uw<<29], ->a6, a1
    expect: {a1: 0x1fffffffa0000874, a6: 0x80db63a9}
  - name: pattern 2
    given: {s7: -9, x2: 0x644, memory: {0x644: c3b0695d}}
    run: hl.lwu.po [x2, s7<<16], ->u, s7
    expect: {s7: 0xfffffffffff70644, u: [0x5d69b0c3]}
  - name: pattern 3
    given: {sp: -91, a7: -91, s7: 12, t: [24, 25, 0x6b4], memory: {0x6b4: 35c5961e}}
    run: hl.lwu.po [t#3, s7.sw<<6], ->sp, a7
    expect: {sp: 0x1e96c535, a7: 0x9b4}
  - name: pattern 4
    given: {sp: 0x920, a7: -13, s6: -91, s8: -91, memory: {0x920: 9f2dd76b}}
    run: hl.lwu.po [sp, a7.sw<<8], ->s8, s6
    expect: {s6: 0xfffffffffffffc20, s8: 0x6bd72d9f}
  - name: pattern 5
    given: {a2: -91, s2: 0x4f4, x2: -91, u: [4], memory: {0x4f4: f9f1b1d4}}
    run: hl.lwu.po [s2, u#1.neg<<6], ->a2, x2
    expect: {a2: 0xd4b1f1f9, x2: 0x3f4}
  - name: pattern 6
    given: {a3: 0x630, a5: 15, ra: -91, s1: -91, memory: {0x630: d10226d7}}
    run: hl.lwu.po [a3, a5<<3], ->ra, s1
    expect: {ra: 0xd72602d1, s1: 0x6a8}
  - name: pattern 7
    given: {a7: -5, s1: -91, x1: -91, t: [0x484], memory: {0x484: edd68182}}
    run: hl.lwu.po [t#1, a7.uw<<25], ->x1, s1
    expect: {s1: 0x1fffffff6000484, x1: 0x8281d6ed}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4fc, a1: 5, a2: -91, a3: -91, memory: {0x4fc: efa0c9e1}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: 0x00316209287e
  - name: bit 7
    run: 0x0031620928be
  - name: bit 8
    run: 0x00316209293e
  - name: bit 9
    run: 0x003162092a3e
  - name: bit 10
    run: 0x003162092c3e
  - name: bit 16
    run: 0x00316208283e
  - name: bit 17
    run: 0x0031620b283e
  - name: bit 19
    run: 0x00316201283e
  - name: bit 22
    run: 0x00316249283e
  - name: bit 28
    run: 0x00317209283e
