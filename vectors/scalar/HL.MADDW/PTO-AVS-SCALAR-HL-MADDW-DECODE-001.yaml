id: PTO-AVS-SCALAR-HL-MADDW-DECODE-001
summary: The fixed bits and the fields of HL.MADDW
instruction: HL.MADDW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, a1: 0xf3e438ed7e633038, s4: -91, s5: 0xda0ea3e8674d0b30, s7: 0xcb252757cce0ccab}
    run: hl.maddw s5, s7, a1, ->s4, sp
    expect: {sp: 0xffffffffeb5f0fba, s4: 0xffffffffedc3e948}
  - name: pattern 2
    given: {a0: 0xc56eca76575fced2, a4: -91, s1: 0x744e1acef769bc05, x2: -91, t: [0xf9bf8175cde059fd]}
    run: hl.maddw a0, t#1, s1, ->x2, a4
    expect: {a4: 0xffffffffeee47c57, x2: 0xffffffffc1c0238f}
  - name: pattern 3
    given: {sp: 0x746800557c5ace96, a3: -91, s2: 0xb52bc8469d553ec6, x0: -91, x3: 0x1bba06a21acd6ef8}
    run: hl.maddw s2, sp, x3, ->x0, a3
    expect: {a3: 0xffffffffd0124ac0, x0: 0xffffffffdcdf8afc}
  - name: pattern 4
    given: {sp: -91, a6: 0x7e3d091c61140b72, s1: 0xc6f17abd8579cb68, u: [28, 29, 30, 0x504d5c77a397e13]}
    run: hl.maddw a6, u#4, s1, ->sp, discard24
    expect: {sp: 0x77fac0de}
  - name: pattern 5
    given: {a6: -91, ra: -91, s1: 0x321bef46157c20fb, s6: 0x6a9a52ae975606bf, x0: 0xda4655504367f882}
    run: hl.maddw x0, s1, s6, ->a6, ra
    expect: {a6: 0xffffffffb64eee35, ra: 0x5a8366d}
  - name: pattern 6
    given: {a1: 0x3f2fa3191ee04202, ra: -91, t: [0x268d9120bc8b36f7]}
    run: hl.maddw a1, a1, t#1, ->ra, t
    expect: {ra: 0xffffffffc9103efb, t: [0x3b953eb, 0x268d9120bc8b36f7]}
  - name: pattern 7
    given: {a0: 0xeaf3dac6fc6be6ac, a2: 0xd7238da7905147c8, s5: -91, s6: -91, u: [28, 29, 30, 0xb893f621ff159292]}
    run: hl.maddw u#4, a2, a0, ->s6, s5
    expect: {s5: 0x664571, s6: 0xffffffffc11ee6bc}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfa4415f691b0c0f9, a1: 0xaa5946d69c2da324, a2: 0xf7faaece1b2da0e0, a3: -91, a4: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x203172c7301e
  - name: bit 5
    run: 0x203172c7302e
  - name: bit 6
    run: 0x203172c7304e
  - name: bit 7
    run: 0x203172c7308e
  - name: bit 8
    run: 0x203172c7310e
  - name: bit 9
    run: 0x203172c7320e
  - name: bit 10
    run: 0x203172c7340e
  - name: bit 16
    run: 0x203172c6300e
  - name: bit 17
    run: 0x203172c5300e
  - name: bit 18
    run: 0x203172c3300e
  - name: bit 19
    run: 0x203172cf300e
  - name: bit 20
    run: 0x203172d7300e
  - name: bit 21
    run: 0x203172e7300e
  - name: bit 29
    run: 0x203152c7300e
  - name: bit 30
    run: 0x203132c7300e
  - name: bit 41
    run: 0x223172c7300e
  - name: bit 42
    run: 0x243172c7300e
