id: PTO-AVS-SCALAR-HL-LW-PR-DECODE-001
summary: "HL.LW.PR: encoding"
instruction: HL.LW.PR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lw.pr [s7, s0.sw<<4], ->a0, x1
    given: {a0: -91, s0: 12, s7: 0x9fc, x1: -91, memory: {0xabc: 7b9faed4}}
    run: hl.lw.pr [s7, s0.sw<<4], ->a0, x1
    expect: {a0: 0xffffffffd4ae9f7b, x1: 0xabc}
  - name: the fields of hl.lw.pr [sp, x1.sw<<17], ->a7, a1
    given: {sp: 0xffffffffffe2086c, a1: -91, a7: -91, x1: 15, memory: {0x86c: 47462c43}}
    run: hl.lw.pr [sp, x1.sw<<17], ->a7, a1
    expect: {a1: 0x86c, a7: 0x432c4647}
  - name: the fields of hl.lw.pr [sp, t#1.uw<<10], ->s1, x3
    given: {sp: 0xfffffc0000002000, s1: -91, x3: -91, t: [-6], memory: {0x800: 35f0c891}}
    run: hl.lw.pr [sp, t#1.uw<<10], ->s1, x3
    expect: {s1: 0xffffffff91c8f035, x3: 0x800}
  - name: the fields of hl.lw.pr [a6, a0.uw<<5], ->discard29, s1
    given: {a0: -6, a6: 0xffffffe00000086c, s1: -91, memory: {0x7ac: 2f88ddd0}}
    run: hl.lw.pr [a6, a0.uw<<5], ->discard29, s1
    expect: {s1: 0x7ac}
  - name: the fields of hl.lw.pr [x1, a2.sw<<2], ->s7, discard24
    given: {a2: -8, s7: -91, x1: 0x95c, memory: {0x93c: 775f528f}}
    run: hl.lw.pr [x1, a2.sw<<2], ->s7, discard24
    expect: {s7: 0xffffffff8f525f77}
  - name: the fields of hl.lw.pr [u#3, ra<<27], ->x0, a0
    given: {a0: -91, ra: 2, x0: -91, u: [28, 29, 0xfffffffff0000448], memory: {0x448: 0d7f338d}}
    run: hl.lw.pr [u#3, ra<<27], ->x0, a0
    expect: {a0: 0x448, x0: 0xffffffff8d337f0d}
  - name: the fields of hl.lw.pr [s3, x1.uw<<28], ->a1, a6
    given: {a1: -91, a6: -91, s3: 0xf0000000900008dc, x1: -9, memory: {0x8dc: 091e4f97}}
    run: hl.lw.pr [s3, x1.uw<<28], ->a1, a6
    expect: {a1: 0xffffffff974f1e09, a6: 0x8dc}
  - name: the fields of hl.lw.pr [s5, t#3.neg<<14], ->x2, discard25
    given: {s5: 0x2065c, x2: -91, t: [24, 25, 8], memory: {0x65c: 2ba46d63}}
    run: hl.lw.pr [s5, t#3.neg<<14], ->x2, discard25
    expect: {x2: 0x636da42b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x895, a1: 11, a2: -91, a3: -91, memory: {0x8a0: 35ba11ef}}
  cases:
  - name: bit 5 inverted
    run: 0x00312209280e
  - name: bit 6 inverted
    run: 0x00312209286e
  - name: bit 7 inverted
    run: 0x0031220928ae
  - name: bit 8 inverted
    run: 0x00312209292e
  - name: bit 9 inverted
    run: 0x003122092a2e
  - name: bit 10 inverted
    run: 0x003122092c2e
  - name: bit 16 inverted
    run: 0x00312208282e
  - name: bit 17 inverted
    run: 0x0031220b282e
  - name: bit 19 inverted
    run: 0x00312201282e
  - name: bit 22 inverted
    run: 0x00312249282e
