id: PTO-AVS-SCALAR-HL-DIVW-DECODE-001
summary: "HL.DIVW: encoding"
instruction: HL.DIVW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.divw u#3, a5, ->s7, a2
    given: {a2: -91, a5: 0x77c9, s7: -91, u: [28, 29, 0xb353c32f3be4a080]}
    run: hl.divw u#3, a5, ->s7, a2
    expect: {a2: 0x2080, s7: 0x8000}
  - name: the fields of hl.divw t#2, t#4, ->sp, ra
    given: {sp: -91, ra: -91, t: [24, 0xd68b1bd47f4ff96f, 26, 0x64d4]}
    run: hl.divw t#2, t#4, ->sp, ra
    expect: {sp: 0x1433e, ra: 0x1217}
  - name: the fields of hl.divw a3, u#3, ->x0, s6
    given: {a3: 0x82c4757b4a929590, s6: -91, x0: -91, u: [28, 29, 0x4e38]}
    run: hl.divw a3, u#3, ->x0, s6
    expect: {s6: 0x3d8, x0: 0xf411}
  - name: the fields of hl.divw s8, a2, ->s2, x2
    given: {a2: 0x57d1, s2: -91, s8: 0xdd68af2d01989b85, x2: -91}
    run: hl.divw s8, a2, ->s2, x2
    expect: {s2: 0x4a7, x2: 0xe2e}
  - name: the fields of hl.divw a0, a7, ->u, s0
    given: {a0: 0x58ae484c43e01c4, a7: 0x6bfc, s0: -91}
    run: hl.divw a0, a7, ->u, s0
    expect: {s0: 0xffffffffffffef18, u: [0xffffffffffff7255]}
  - name: the fields of hl.divw s1, s5, ->s0, discard29
    given: {s0: -91, s1: 0x6bf00d19fcde4423, s5: 0x5b10}
    run: hl.divw s1, s5, ->s0, discard29
    expect: {s0: 0xfffffffffffff733}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x41c945154a98945e, a1: 0x593f, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00312257281e
  - name: bit 5 inverted
    run: 0x00312257282e
  - name: bit 6 inverted
    run: 0x00312257284e
  - name: bit 7 inverted
    run: 0x00312257288e
  - name: bit 8 inverted
    run: 0x00312257290e
  - name: bit 9 inverted
    run: 0x003122572a0e
  - name: bit 10 inverted
    run: 0x003122572c0e
  - name: bit 16 inverted
    run: 0x00312256280e
  - name: bit 18 inverted
    run: 0x00312253280e
  - name: bit 19 inverted
    run: 0x0031225f280e
  - name: bit 20 inverted
    run: 0x00312247280e
  - name: bit 21 inverted
    run: 0x00312277280e
  - name: bit 41 inverted
    run: 0x02312257280e
  - name: bit 42 inverted
    run: 0x04312257280e
  - name: bit 43 inverted
    run: 0x08312257280e
  - name: bit 44 inverted
    run: 0x10312257280e
  - name: bit 45 inverted
    run: 0x20312257280e
  - name: bit 46 inverted
    run: 0x40312257280e
  - name: bit 47 inverted
    run: 0x80312257280e
