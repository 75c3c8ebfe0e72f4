id: PTO-AVS-SCALAR-HL-LHP-DECODE-001
summary: "HL.LHP: encoding"
instruction: HL.LHP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhp [x2, a2<<22], ->sp, discard29
    given: {sp: -91, a2: -2, x2: 0x8004f0, memory: {0x4f0: 87e143df}}
    run: hl.lhp [x2, a2<<22], ->sp, discard29
    expect: {sp: 0xffffffffffffe187}
  - name: the fields of hl.lhp [t#2, ra<<12], ->x0, a7
    given: {a7: -91, ra: -5, x0: -91, t: [24, 0x5a98], memory: {0xa98: cd21db91}}
    run: hl.lhp [t#2, ra<<12], ->x0, a7
    expect: {a7: 0xffffffffffff91db, x0: 0x21cd}
  - name: the fields of hl.lhp [a4, a7.neg<<1], ->s5, x2
    given: {a4: 0x894, a7: 6, s5: -91, x2: -91, memory: {0x888: 0964658c}}
    run: hl.lhp [a4, a7.neg<<1], ->s5, x2
    expect: {s5: 0x6409, x2: 0xffffffffffff8c65}
  - name: the fields of hl.lhp [a6, x1.uw<<2], ->x3, a3
    given: {a3: -91, a6: 0xfffffffc00000880, x1: -14, x3: -91, memory: {0x848: f9a1e58e}}
    run: hl.lhp [a6, x1.uw<<2], ->x3, a3
    expect: {a3: 0xffffffffffff8ee5, x3: 0xffffffffffffa1f9}
  - name: the fields of hl.lhp [s5, x2.neg<<24], ->s1, s7
    given: {s1: -91, s5: 0xfffffffffa00070a, s7: -91, x2: -6, memory: {0x70a: 4d9551a1}}
    run: hl.lhp [s5, x2.neg<<24], ->s1, s7
    expect: {s1: 0xffffffffffff954d, s7: 0xffffffffffffa151}
  - name: the fields of hl.lhp [s2, t#2<<25], ->s0, ra
    given: {ra: -91, s0: -91, s2: 0xe000536, t: [24, -7], memory: {0x536: bbffd3d3}}
    run: hl.lhp [s2, t#2<<25], ->s0, ra
    expect: {ra: 0xffffffffffffd3d3, s0: -69}
  - name: the fields of hl.lhp [a1, a0.sw<<7], ->ra, zero
    given: {a0: -10, a1: 0x9a6, ra: -91, memory: {0x4a6: f96c65cb}}
    run: hl.lhp [a1, a0.sw<<7], ->ra, zero
    expect: {ra: 0x6cf9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x555, a1: 3, a2: -91, a3: -91, memory: {0x558: a58579cd}}
  cases:
  - name: bit 4 inverted
    run: 0x00311209280e
  - name: bit 6 inverted
    run: 0x00311209285e
  - name: bit 7 inverted
    run: 0x00311209289e
  - name: bit 8 inverted
    run: 0x00311209291e
  - name: bit 9 inverted
    run: 0x003112092a1e
  - name: bit 10 inverted
    run: 0x003112092c1e
  - name: bit 16 inverted
    run: 0x00311208281e
  - name: bit 17 inverted
    run: 0x0031120b281e
  - name: bit 19 inverted
    run: 0x00311201281e
  - name: bit 22 inverted
    run: 0x00311249281e
