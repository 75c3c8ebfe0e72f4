id: PTO-AVS-BLOCK-FRET-STK-DECODE-001
summary: The fixed bits and the fields of FRET.STK
instruction: FRET.STK
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xffffffffffffc6f0, memory: {0x7f0: 8c5cde83b8512f58 b00b}}
    run: FRET.STK [ra ~ ra], sp!, 0x4110
    expect: {tpc: 0xbb0, sp: 0x800, ra: 0xbb0}
  - name: pattern 2
    given: {sp: -48, memory: {0x7b8: 5d00000000000000 3f00000000000000 fd00000000000000 2e00000000000000 6400000000000000 3500000000000000 7b00000000000000 17efa4914e390e52 720a}}
    run: FRET.STK [ra ~ s6], sp!, 0x830
    expect: {tpc: 0xa72, sp: 0x800, ra: 0xa72, s0: 0x520e394e91a4ef17, s1: 123, s2: 53, s3: 100, s4: 46, s5: 0xfd, s6: 63}
  - name: pattern 3
    given: {sp: 0xfffffffffffff188, memory: {0x7b8: b400000000000000 8300000000000000 5100000000000000 e400000000000000 4c00000000000000 e700000000000000 e900000000000000 26523cf604f78e43 140a}}
    run: FRET.STK [ra ~ s6], sp!, 0x1678
    expect: {tpc: 0xa14, sp: 0x800, ra: 0xa14, s0: 0x438ef704f63c5226, s1: 0xe9, s2: 0xe7, s3: 76, s4: 0xe4, s5: 81, s6: 0x83}
  - name: pattern 4
    given: {sp: 0xffffffffffffa3b8, memory: {0x7a0: d100000000000000 6c00000000000000 4100000000000000 3600000000000000 bb00000000000000 8500000000000000 a200000000000000 3d00000000000000 bd00000000000000 ac00000000000000 90efab499143384c 1e0b}}
    run: FRET.STK [ra ~ x0], sp!, 0x6448
    expect: {tpc: 0xb1e, sp: 0x800, ra: 0xb1e, s0: 0x4c38439149abef90, s1: 0xac, s2: 0xbd, s3: 61, s4: 0xa2, s5: 0x85, s6: 0xbb, s7: 54, s8: 65, x0: 108}
  - name: pattern 5
    given: {sp: 0xffffffffffffcc78, memory: {0x770: 1300000000000000 f800000000000000 3800000000000000 c200000000000000 6300000000000000 0300000000000000 d300000000000000 af00000000000000 9400000000000000 db00000000000000 2600000000000000 c900000000000000 2f00000000000000 2e00000000000000 7400000000000000 4a00000000000000 5bcf7ed2fbbf7b46 e80b}}
    run: FRET.STK [ra ~ a2], sp!, 0x3b88
    expect: {tpc: 0xbe8, sp: 0x800, a0: 0xc2, a1: 56, a2: 0xf8, ra: 0xbe8, s0: 0x467bbffbd27ecf5b, s1: 74, s2: 116, s3: 46, s4: 47, s5: 0xc9, s6: 38, s7: 0xdb, s8: 0x94, x0: 0xaf, x1: 0xd3, x2: 3, x3: 99}
  - name: pattern 6
    given: {sp: 0xffffffffffffaa60, memory: {0x758: 5300000000000000 5f00000000000000 1300000000000000 a200000000000000 3000000000000000 c700000000000000 8700000000000000 ce00000000000000 6900000000000000 e100000000000000 da00000000000000 b900000000000000 a000000000000000 3300000000000000 9400000000000000 2a00000000000000 a000000000000000 2300000000000000 8400000000000000 5be08b9fc2ff385c 400b}}
    run: FRET.STK [ra ~ a5], sp!, 0x5da0
    expect: {tpc: 0xb40, sp: 0x800, a0: 0x87, a1: 0xc7, a2: 48, a3: 0xa2, a4: 19, a5: 95, ra: 0xb40, s0: 0x5c38ffc29f8be05b, s1: 0x84, s2: 35, s3: 0xa0, s4: 42, s5: 0x94, s6: 51, s7: 0xa0, s8: 0xb9, x0: 0xda, x1: 0xe1, x2: 105, x3: 0xce}
  - name: pattern 7
    given: {sp: 0xffffffffffffe540, memory: {0x748: ad00000000000000 a200000000000000 7500000000000000 8f00000000000000 2500000000000000 2900000000000000 3900000000000000 aa00000000000000 f400000000000000 8600000000000000 f000000000000000 ea00000000000000 e700000000000000 2400000000000000 6600000000000000 1500000000000000 8400000000000000 8f00000000000000 2c00000000000000 6c00000000000000 5700000000000000 0f024068abdce153 c80a}}
    run: FRET.STK [ra ~ a7], sp!, 0x22c0
    expect: {tpc: 0xac8, sp: 0x800, a0: 0xf4, a1: 0xaa, a2: 57, a3: 41, a4: 37, a5: 0x8f, a6: 117, a7: 0xa2, ra: 0xac8, s0: 0x53e1dcab6840020f, s1: 87, s2: 108, s3: 44, s4: 0x8f, s5: 0x84, s6: 21, s7: 102, s8: 36, x0: 0xe7, x1: 0xea, x2: 0xf0, x3: 0x86}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: 0xfffffffffffff720, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7f0: ae6fffd9cfdeda58 8c0b}}
    run: FRET.STK [ra ~ ra], sp!, 0x10e0
    expect: {tpc: 0xb8c, sp: 0x800, ra: 0xb8c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {sp: 0xfffffffffffff720, memory: {0x7f0: ae6fffd9cfdeda58 8c0b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x38a53243
  - name: bit 2
    run: 0x38a53245
  - name: bit 3
    run: 0x38a53249
  - name: bit 4
    run: 0x38a53251
  - name: bit 5
    run: 0x38a53261
  - name: bit 6
    run: 0x38a53201
  - name: bit 14
    run: 0x38a57241
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {sp: 0xfffffffffffff720, memory: {0x7f0: ae6fffd9cfdeda58 8c0b}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: DstBegin 0
    run: 0x38a03241
  - name: DstBegin 1
    run: 0x38a0b241
  - name: DstBegin 2
    run: 0x38a13241
  - name: DstBegin 3
    run: 0x38a1b241
  - name: DstBegin 4
    run: 0x38a23241
  - name: DstBegin 5
    run: 0x38a2b241
  - name: DstBegin 6
    run: 0x38a33241
  - name: DstBegin 7
    run: 0x38a3b241
  - name: DstBegin 8
    run: 0x38a43241
  - name: DstBegin 9
    run: 0x38a4b241
  - name: DstBegin 11
    run: 0x38a5b241
  - name: DstBegin 12
    run: 0x38a63241
  - name: DstBegin 13
    run: 0x38a6b241
  - name: DstBegin 14
    run: 0x38a73241
  - name: DstBegin 15
    run: 0x38a7b241
  - name: DstBegin 16
    run: 0x38a83241
  - name: DstBegin 17
    run: 0x38a8b241
  - name: DstBegin 18
    run: 0x38a93241
  - name: DstBegin 19
    run: 0x38a9b241
  - name: DstBegin 20
    run: 0x38aa3241
  - name: DstBegin 21
    run: 0x38aab241
  - name: DstBegin 22
    run: 0x38ab3241
  - name: DstBegin 23
    run: 0x38abb241
  - name: DstBegin 24
    run: 0x38ac3241
  - name: DstBegin 25
    run: 0x38acb241
  - name: DstBegin 26
    run: 0x38ad3241
  - name: DstBegin 27
    run: 0x38adb241
  - name: DstBegin 28
    run: 0x38ae3241
  - name: DstBegin 29
    run: 0x38aeb241
  - name: DstBegin 30
    run: 0x38af3241
  - name: DstBegin 31
    run: 0x38afb241
  - name: DstEnd 0
    run: 0x38053241
  - name: DstEnd 1
    run: 0x38153241
  - name: DstEnd 24
    run: 0x39853241
  - name: DstEnd 25
    run: 0x39953241
  - name: DstEnd 26
    run: 0x39a53241
  - name: DstEnd 27
    run: 0x39b53241
  - name: DstEnd 28
    run: 0x39c53241
  - name: DstEnd 29
    run: 0x39d53241
  - name: DstEnd 30
    run: 0x39e53241
  - name: DstEnd 31
    run: 0x39f53241
