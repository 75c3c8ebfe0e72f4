id: PTO-AVS-BLOCK-FEXIT-DECODE-001
summary: The fixed bits and the fields of FEXIT
instruction: FEXIT
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xfffffffffffff240, memory: {0x7d8: fe00000000000000 ac00000000000000 8900000000000000 8fbc18347ab6a55c ee90a88ac9c2df42}}
    run: FEXIT [s5 ~ s8], sp!, 0x15c0
    expect: {sp: 0x800, s5: 0x42dfc2c98aa890ee, s6: 0x5ca5b67a3418bc8f, s7: 0x89, s8: 0xac}
  - name: pattern 2
    given: {sp: 0xffffffffffffa4f0, memory: {0x7c8: 8a00000000000000 bc0b000000000000 2700000000000000 9100000000000000 0400000000000000 71867369f7128d5c e2a26a93ecb83557}}
    run: FEXIT [a3 ~ ra], sp!, 0x6310
    expect: {sp: 0x800, a3: 0x5735b8ec936aa2e2, a4: 0x5c8d12f769738671, a5: 4, a6: 0x91, a7: 39, ra: 0xbbc}
  - name: pattern 3
    given: {sp: -40, memory: {0x7e0: a600000000000000 3800000000000000 4608fd8c78064053 ab31080cc6211642}}
    run: FEXIT [a5 ~ a7], sp!, 0x828
    expect: {sp: 0x800, a5: 0x421621c60c0831ab, a6: 0x534006788cfd0846, a7: 56}
  - name: pattern 4
    given: {sp: 0xfffffffffffffd68, memory: {0x790: 7b00000000000000 9300000000000000 2600000000000000 0f00000000000000 fb00000000000000 8b00000000000000 5a00000000000000 920a000000000000 5b00000000000000 6800000000000000 7800000000000000 c400000000000000 a24cae8a55a9974c 4d7058f5b3f3f050}}
    run: FEXIT [a2 ~ s5], sp!, 0xa98
    expect: {sp: 0x800, a2: 0x50f0f3b3f558704d, a3: 0x4c97a9558aae4ca2, a4: 0xc4, a5: 120, a6: 104, a7: 91, ra: 0xa92, s0: 90, s1: 0x8b, s2: 0xfb, s3: 15, s4: 38, s5: 0x93}
  - name: pattern 5
    given: {sp: 0xffffffffffff9a30, memory: {0x7a0: 7200000000000000 8c00000000000000 e900000000000000 cc0b000000000000 4900000000000000 c900000000000000 fa00000000000000 f100000000000000 7c00000000000000 7b00000000000000 9649fa8240761246 3ec6e63074165a47}}
    run: FEXIT [a0 ~ s1], sp!, 0x6dd0
    expect: {sp: 0x800, a0: 0x475a167430e6c63e, a1: 0x4612764082fa4996, a2: 123, a3: 124, a4: 0xf1, a5: 0xfa, a6: 0xc9, a7: 73, ra: 0xbcc, s0: 0xe9, s1: 0x8c}
  - name: pattern 6
    given: {sp: 0xffffffffffffd7a0, memory: {0x758: 6c00000000000000 f200000000000000 e100000000000000 b300000000000000 d400000000000000 c800000000000000 ea00000000000000 5a00000000000000 7300000000000000 dd00000000000000 1400000000000000 ab00000000000000 d400000000000000 7e00000000000000 af00000000000000 a000000000000000 7d00000000000000 cc0a000000000000 fb00000000000000 f60221b1d5cff957 87b1b4ab5590c15c}}
    run: FEXIT [a5 ~ a2], sp!, 0x3060
    expect: {sp: 0x800, a0: 0xb3, a1: 0xe1, a2: 0xf2, a5: 0x5cc19055abb4b187, a6: 0x57f9cfd5b12102f6, a7: 0xfb, ra: 0xacc, s0: 125, s1: 0xa0, s2: 0xaf, s3: 126, s4: 0xd4, s5: 0xab, s6: 20, s7: 0xdd, s8: 115, x0: 90, x1: 0xea, x2: 0xc8, x3: 0xd4}
  - name: pattern 7
    given: {sp: 0xffffffffffffb1d8, memory: {0x7a8: 9b00000000000000 f400000000000000 6300000000000000 8a00000000000000 1a00000000000000 4800000000000000 4b00000000000000 9d00000000000000 5a00000000000000 18af79814270f451 ea92c07428a9db54}}
    run: FEXIT [s3 ~ x3], sp!, 0x5628
    expect: {sp: 0x800, s3: 0x54dba92874c092ea, s4: 0x51f470428179af18, s5: 90, s6: 0x9d, s7: 75, s8: 72, x0: 26, x1: 0x8a, x2: 99, x3: 0xf4}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: 0x438, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7f0: 78b46362c556cd5f c6e4e0e050ee374e}}
    run: FEXIT [s7 ~ s7], sp!, 0x3c8
    expect: {sp: 0x800, s7: 0x4e37ee50e0e0e4c6}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {sp: 0x438, memory: {0x7f0: 78b46362c556cd5f c6e4e0e050ee374e}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0xf3291045
  - name: bit 4
    run: 0xf3291051
  - name: bit 5
    run: 0xf3291061
  - name: bit 14
    run: 0xf3295041
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {sp: 0x438, memory: {0x7f0: 78b46362c556cd5f c6e4e0e050ee374e}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: DstBegin 0
    run: 0xf3201041
  - name: DstBegin 1
    run: 0xf3209041
  - name: DstBegin 24
    run: 0xf32c1041
  - name: DstBegin 25
    run: 0xf32c9041
  - name: DstBegin 26
    run: 0xf32d1041
  - name: DstBegin 27
    run: 0xf32d9041
  - name: DstBegin 28
    run: 0xf32e1041
  - name: DstBegin 29
    run: 0xf32e9041
  - name: DstBegin 30
    run: 0xf32f1041
  - name: DstBegin 31
    run: 0xf32f9041
  - name: DstEnd 0
    run: 0xf2091041
  - name: DstEnd 1
    run: 0xf2191041
  - name: DstEnd 24
    run: 0xf3891041
  - name: DstEnd 25
    run: 0xf3991041
  - name: DstEnd 26
    run: 0xf3a91041
  - name: DstEnd 27
    run: 0xf3b91041
  - name: DstEnd 28
    run: 0xf3c91041
  - name: DstEnd 29
    run: 0xf3d91041
  - name: DstEnd 30
    run: 0xf3e91041
  - name: DstEnd 31
    run: 0xf3f91041
