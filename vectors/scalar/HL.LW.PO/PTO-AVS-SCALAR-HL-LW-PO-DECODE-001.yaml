id: PTO-AVS-SCALAR-HL-LW-PO-DECODE-001
summary: The fixed bits and the fields of HL.LW.PO
instruction: HL.LW.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -13, x1: -91, u: [28, 29, 30, 0x6dc], memory: {0x6dc: 8547fb24}}
    run: hl.lw.po [u#4, sp<<16], ->x1, discard25
    expect: {x1: 0x24fb4785}
  - name: pattern 2
    given: {sp: 0x7d0, ra: -8, memory: {0x7d0: c33a920d}}
    run: hl.lw.po [sp, ra<<10], ->discard25, u
    expect: {u: [0xffffffffffffe7d0]}
  - name: pattern 3
    given: {a0: -91, ra: 0xaac, x0: -91, u: [5], memory: {0xaac: ed4fb24e}}
    run: hl.lw.po [ra, u#1.sw<<6], ->x0, a0
    expect: {a0: 0xbec, x0: 0x4eb24fed}
  - name: pattern 4
    given: {a0: -91, a1: 2, s1: 0xa88, s5: -91, memory: {0xa88: 6f2dab6d}}
    run: hl.lw.po [s1, a1.neg<<28], ->a0, s5
    expect: {a0: 0x6dab2d6f, s5: 0xffffffffe0000a88}
  - name: pattern 5
    given: {a0: -91, s2: -91, s5: 0x6ec, s6: -7, memory: {0x6ec: 3bd93c76}}
    run: hl.lw.po [s5, s6.uw<<1], ->s2, a0
    expect: {a0: 0x2000006de, s2: 0x763cd93b}
  - name: pattern 6
    given: {a2: -8, a3: -91, ra: -91, s6: 0x580, memory: {0x580: c5119220}}
    run: hl.lw.po [s6, a2.uw<<31], ->ra, a3
    expect: {a3: 0x7ffffffc00000580, ra: 0x209211c5}
  - name: pattern 7
    given: {a0: -91, a4: 0x480, s2: -91, u: [28, 29, -1], memory: {0x480: 9f5e47dd}}
    run: hl.lw.po [a4, u#3.sw<<1], ->a0, s2
    expect: {a0: 0xffffffffdd475e9f, s2: 0x47e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xac4, a1: 8, a2: -91, a3: -91, memory: {0xac4: 57cfec33}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: 0x00312209287e
  - name: bit 7
    run: 0x0031220928be
  - name: bit 8
    run: 0x00312209293e
  - name: bit 9
    run: 0x003122092a3e
  - name: bit 10
    run: 0x003122092c3e
  - name: bit 16
    run: 0x00312208283e
  - name: bit 17
    run: 0x0031220b283e
  - name: bit 19
    run: 0x00312201283e
  - name: bit 22
    run: 0x00312249283e
