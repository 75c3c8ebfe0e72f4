id: PTO-AVS-SCALAR-HL-CCATW-DECODE-001
summary: "HL.CCATW: encoding"
instruction: HL.CCATW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ccatw a1, x2, 16, ->s0, discard29
    given: {a1: 0x6f50330ee8619e7, s0: -91, x2: 0x2ddf5a24f2596f69}
    run: hl.ccatw a1, x2, 16, ->s0, discard29
    expect: {s0: 0x19e7f259}
  - name: the fields of hl.ccatw a3, t#2, 41, ->a7, a0
    given: {a0: -91, a3: 0x8edd1d18aa1848b6, a7: -91, t: [24, 0x437c7d8d4ce9558f]}
    run: hl.ccatw a3, t#2, 41, ->a7, a0
    expect: {a0: 0, a7: 0x550c24}
  - name: the fields of hl.ccatw t#2, sp, 101, ->a4, x2
    given: {sp: 0xb0fa6c6cd859353c, a4: -91, x2: -91, t: [24, 0x80308e8984e0661f]}
    run: hl.ccatw t#2, sp, 101, ->a4, x2
    expect: {a4: 0, x2: 0}
  - name: the fields of hl.ccatw s7, s5, 91, ->x0, discard24
    given: {s5: 0xf16207fa0e862360, s7: 0xaec49ef76cd23d9c, x0: -91}
    run: hl.ccatw s7, s5, 91, ->x0, discard24
    expect: {x0: 0}
  - name: the fields of hl.ccatw a2, a5, 6, ->x1, s1
    given: {a2: 0x65a796e421952956, a5: 0x15f54b35636098a6, s1: -91, x1: -91}
    run: hl.ccatw a2, a5, 6, ->x1, s1
    expect: {s1: 0x8654a5, x1: 0x598d8262}
  - name: the fields of hl.ccatw t#1, s1, 54, ->a6, sp
    given: {sp: -91, a6: -91, s1: 0xa9dfd41caea4a18a, t: [0xc25939645b4d0147]}
    run: hl.ccatw t#1, s1, 54, ->a6, sp
    expect: {sp: 0, a6: 0x16d}
  - name: the fields of hl.ccatw s3, ra, 72, ->s7, a1
    given: {a1: -91, ra: 0x7ae75bdbfcdf6eeb, s3: 0x6cfb6548961e21d9, s7: -91}
    run: hl.ccatw s3, ra, 72, ->s7, a1
    expect: {a1: 0, s7: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc641dd4736b81e70, a1: 0xf94120c257289ce9, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x2231225d281e
  - name: bit 5 inverted
    run: 0x2231225d282e
  - name: bit 6 inverted
    run: 0x2231225d284e
  - name: bit 7 inverted
    run: 0x2231225d288e
  - name: bit 8 inverted
    run: 0x2231225d290e
  - name: bit 9 inverted
    run: 0x2231225d2a0e
  - name: bit 10 inverted
    run: 0x2231225d2c0e
  - name: bit 16 inverted
    run: 0x2231225c280e
  - name: bit 17 inverted
    run: 0x2231225f280e
  - name: bit 20 inverted
    run: 0x2231224d280e
  - name: bit 21 inverted
    run: 0x2231227d280e
  - name: bit 28 inverted
    run: 0x2231325d280e
  - name: bit 29 inverted
    run: 0x2231025d280e
  - name: bit 30 inverted
    run: 0x2231625d280e
