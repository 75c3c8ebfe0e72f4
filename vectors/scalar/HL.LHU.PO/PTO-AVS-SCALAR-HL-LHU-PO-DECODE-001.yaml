id: PTO-AVS-SCALAR-HL-LHU-PO-DECODE-001
summary: The fixed bits and the fields of HL.LHU.PO
instruction: HL.LHU.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0xa90, a4: -91, s5: -4, x1: -91, memory: {0xa90: c903}}
    run: hl.lhu.po [a3, s5.uw<<31], ->x1, a4
    expect: {a4: 0x7ffffffe00000a90, x1: 0x3c9}
  - name: pattern 2
    given: {s1: 0x7b0, s5: -91, s6: -91, memory: {0x7b0: 69cd}}
    run: hl.lhu.po [s1, s1.sw<<16], ->s6, s5
    expect: {s5: 0x7b007b0, s6: 0xcd69}
  - name: pattern 3
    given: {ra: 0x8b2, s1: -91, s2: -91, s6: -12, memory: {0x8b2: 1539}}
    run: hl.lhu.po [ra, s6.sw<<1], ->s1, s2
    expect: {s1: 0x3915, s2: 0x89a}
  - name: pattern 4
    given: {a0: -91, x2: 0x896, x3: -91, memory: {0x896: 5bc9}}
    run: hl.lhu.po [x2, zero.uw<<4], ->a0, x3
    expect: {a0: 0xc95b, x3: 0x896}
  - name: pattern 5
    given: {a7: -91, s0: -91, t: [24, 0xabc, -4], memory: {0xabc: 8576}}
    run: hl.lhu.po [t#2, t#3<<2], ->a7, s0
    expect: {a7: 0x7685, s0: 0xaac}
  - name: pattern 6
    given: {s3: -91, s4: -3, s5: -91, s8: 0xa08, memory: {0xa08: 31d1}}
    run: hl.lhu.po [s8, s4<<28], ->s3, s5
    expect: {s3: 0xd131, s5: 0xffffffffd0000a08}
  - name: pattern 7
    given: {a2: 7, s1: -91, s2: -91, u: [28, 29, 0x93e], memory: {0x93e: 858b}}
    run: hl.lhu.po [u#3, a2.neg<<25], ->s1, s2
    expect: {s1: 0x8b85, s2: 0xfffffffff200093e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8b0, a1: -2, a2: -91, a3: -91, memory: {0x8b0: 33ed}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: 0x00315209287e
  - name: bit 7
    run: 0x0031520928be
  - name: bit 8
    run: 0x00315209293e
  - name: bit 9
    run: 0x003152092a3e
  - name: bit 10
    run: 0x003152092c3e
  - name: bit 16
    run: 0x00315208283e
  - name: bit 17
    run: 0x0031520b283e
  - name: bit 19
    run: 0x00315201283e
  - name: bit 22
    run: 0x00315249283e
  - name: bit 29
    run: 0x00317209283e
