id: PTO-AVS-SCALAR-HL-REMU-PAIR-001
summary: "HL.REMU: quotients, totality, own queue"
instruction: HL.REMU
origin: avs fill, with the model's results
run: hl.remu a0, a1, ->a2, a3
expect: {a2: 7, a3: 0}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  run: hl.remu sp, a0, ->a1, a2; hl.remu a3, a4, ->a5, a6; hl.remu a7, ra, ->s0, s1; hl.remu s2, s3, ->s4, s5; hl.remu s6, s7, ->s8, x0
  cases:
  - name: positive by positive
    given: {a0: 0x512cfb0fcb4a98ac, a1: 0xf4ae7, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3
    expect: {a2: 0x4f6bb, a3: 0x54ee474a967}
  - name: positive by negative
    given: {a0: 0x4fbd7ff7441df4f9, a1: 0xfffffffffff614af, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3
    expect: {a2: 0x4fbd7ff7441df4f9, a3: 0}
  - name: negative by positive
    given: {a0: 0x9bc887dce0c0fd38, a1: 0xeb07a, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3
    expect: {a2: 0x3ce80, a3: 0xa9aed130e8c}
  - name: negative by negative
    given: {a0: 0x91280db9abad138e, a1: 0xfffffffffff1a1fd, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3
    expect: {a2: 0x91280db9abad138e, a3: 0}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3
    expect: {a2: 1, a3: 0x7ffffffffffffffc}
  - name: 7 by -2
    given: {a0: 7, a1: -2, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3
  - name: "-3 by 7"
    given: {a0: -3, a1: 7, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3
    expect: {a2: 6, a3: 0x2492492492492491}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->a2, a3
    expect: {a2: 0, a3: 1}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0xffffffffffff8533, a0: 0x1f3, a3: 0x7acd, a6: -2, a7: -1, s1: 0x7fffffffffffffff, s2: 2, s5: 0x8000000000000000, s6: 3, x0: 0x1f2fffffe12}
    run: hl.remu sp, a0, ->a1, a2; hl.remu a3, a0, ->a4, a5; hl.remu a6, a7, ->ra, s0; hl.remu s1, s2, ->s3, s4; hl.remu s5, s6, ->s7, s8; hl.remu x0, a0, ->x1, x2
    expect: {a1: 31, a2: 0x8355ace3c8979c, a5: 63, ra: -2, s3: 1, s4: 0x3fffffffffffffff, s7: 2, s8: 0x2aaaaaaaaaaaaaaa, x1: 5, x2: 0xffffffff}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0x5972bac7af6c4a92, a0: 0x4badd63e3100, a3: 0x4badd63e30ff}
    run: &run1 hl.remu sp, a0, ->a1, a2; hl.remu a3, a0, ->a4, a5
    expect: {a1: 0x33384be82792, a2: 0x12e93, a4: 0x4badd63e30ff}
  - name: a quotient of length 1 to 5
    given: {sp: -1, a0: 0xaec4fb5418b0fb07, a3: 0xf5794c0a721dccf9, a4: 0x4451a89b9831eb75, a7: 0xf7c41570ed5a0ebc, ra: 0x3df1055c3b5683af, s2: 0xe59192ed7d5c19ee, s3: 0x14deb04422ab482d, s6: 0xfef1071b668e3686, s7: 0xfbc84de95ba9fff}
    expect: {a1: 0x513b04abe74f04f8, a2: 1, a5: 0x28845237a9880a9a, a6: 3, s1: 4, s4: 0x14deb04422ab482c, s5: 10, s8: 0x328b9320ae43696, x0: 16}
  - name: a quotient of length 6 to 10
    given: {sp: 0xc748163722c0b0a9, a0: 0x43d72db0ba20ea7, a3: 0xff54ac64db7faf80, a4: 0x24272ccc94e2811, a7: 0xd13e298322a617c7, ra: 0x1a08ac4c411a0ed, s2: 0xdfc971266e563e79, s3: 0x881455d47b0945, s6: 0xc9e78b62f32744c8, s7: 0x403547fe64dbd5}
    expect: {a2: 47, a5: 0x24272ccc94e2810, a6: 112, s0: 0xf8c72119d5a147, s1: 0x80, s5: 0x1a5, s8: 0x403547fe64dbd4, x0: 0x324}
  - name: a quotient of length 11 to 15
    given: {sp: 0xbbe58c993c68ecbe, a0: 0x288e754b1cc0cf, a3: 0xe133fdb9eb54f94e, a4: 0x1a163d5ca90b77, a7: 0xe6620fad9e558dae, ra: 0xb2e40b9775a7d, s2: 0xfc175f2ae8cae781, s3: 0x7444b53281da3, s6: 0xb7e6d27e42dc7436, s7: 0x2b2ab5445676f}
    expect: {a1: 0x191334133adc0, a2: 0x4a2, a6: 0x8a2, s0: 0xb2e40b9775a7c, s1: 0x149a, s4: 0x66a566946e171, s5: 0x22b0, x0: 0x442a}
  - name: a quotient of length 16 to 20
    given: {sp: 0xd875fca814f8994b, a0: 0x196799f8708c7, a3: 0xed275f73b901a483, a4: 0xbaf8a39aa669, a7: 0xd8d116b063fed622, ra: 0x62cda74d927b, s2: 0xc369fd2b15ca36f5, s3: 0x220517ccb0c5, s6: 0xe441267ee5e28913, s7: 0x1ac769326819}
    expect: {a1: 0x196799f8708c6, a2: 0x8853, a5: 0x7e98520d1846, a6: 0x144b5, s1: 0x231c6, s4: 0x220517ccb0c4, s5: 0x5be7d, s8: 0x4f381dbc1b5, x0: 0x8860e}
  - name: a quotient of length 21 to 25
    given: {sp: 0xb6660f60e724629b, a0: 0x98a99e006af, a3: 0xfdc07f830c24b467, a4: 0x7e087db84d5, a7: 0xf1be813c6e56f7de, ra: 0x39d9ac2d72b, s2: 0xe1cadda1b6fe59f6, s3: 0x1b7f2f8d8b9, s6: 0xac83e4e26e74a835, s7: 0x91d42f7833}
    expect: {a2: 0x131dd5, a5: 0x7e087db84d4, a6: 0x2036c7, s0: 0x185f1ef1818, s1: 0x42dc52, s5: 0x8362a6, s8: 0x91d42f7832, x0: 0x12ed8f1}
  - name: a quotient of length 26 to 30
    given: {sp: 0xa705130e5ada49e6, a0: 0x41f65aa92d, a3: 0xe121fb33c377e0ed, a4: 0x340595ea49, a7: 0xe74d0aa5f76b5132, ra: 0x180db77be7, s2: 0xa2ac491b8e937066, s3: 0x9d609ab65, s6: 0xedeffd06ee35fadc, s7: 0x690a83ee9}
    expect: {a1: 0x15245b02e7, a2: 0x288345b, a6: 0x453e185, s0: 0x180db77be6, s1: 0x99db6d4, s4: 0x1d397484f, s5: 0x1089d3cb, x0: 0x243e327c}
  - name: a quotient of length 31 to 35
    given: {sp: 0xff25564d831d0152, a0: 0x370cc68f1, a3: 0x9a585ea680854f81, a4: 0x101b900df, a7: 0xe22c97567c21f2fc, ra: 0xab970531, s2: 0xf78f5515c7cd33b7, s3: 0x7b2913c5, s6: 0xe176cb938fae7d6f, s7: 0x33804f45}
    expect: {a1: 0x370cc68f0, a2: 0x4a282e82, a5: 0xc4e610fe, a6: 0x995042dd, s1: 0x1516f93bc, s4: 0x7b2913c4, s5: 0x202934857, s8: 0x30030115, x0: 0x460ba1b92}
  - name: a quotient of length 36 to 40
    given: {sp: 0xdcdad5544b260a43, a0: 0x1b5b7e3d, a3: 0xf79a848f1802fbe6, a4: 0x86acafd, a7: 0xce2bcdd93e38f3de, ra: 0x63f4897, s2: 0xc06f0bbe8cb7121c, s3: 0x2a26e9b, s6: 0xd8afb542d13c284d, s7: 0x10a50ab}
    expect: {a2: 0x812acb27f, a5: 0x86acafc, a6: 0x1d6aa151b2, s0: 0x1acbae7, s1: 0x21008d3ea1, s5: 0x490b332a14, s8: 0x10a50aa, x0: 0xd04b2344e9}
  - name: a quotient of length 41 to 45
    given: {sp: 0xf5067cba7d9429b4, a0: 0xce46a7, a3: 0xf88a2685f0981c5d, a4: 0x7310c9, a7: 0xf0e165cfdd5cc856, ra: 0x346883, s2: 0x9d7253d4e72cdc78, s3: 0x105a0d, s6: 0xf7b74cdbe1df0309, s7: 0x9d7b3}
    expect: {a1: 0x3f4d11, a2: 0x130171175a5, a6: 0x228f4a2acf5, s0: 0x346882, s1: 0x498a2a5909c, s4: 0x3667c, s5: 0x9a0f40dbaec, x0: 0x192af54f9c53}
  - name: a quotient of length 46 to 50
    given: {sp: 0xde3ce25b46538241, a0: 0x625fb, a3: 0xf8ef671a4d314c20, a4: 0x27985, a7: 0xffc17a574db9ab41, ra: 0x1fa13, s2: 0x917edb6630feaa42, s3: 0x8375, s6: 0xff3fdbeb56a19262, s7: 0x766d}
    expect: {a1: 0x625fa, a2: 0x2425575a6d25, a5: 0x13257, a6: 0x6497b7515075, s1: 0x8160104befdb, s4: 0x8374, s5: 0x11b56b165d7d6, s8: 0x295a, x0: 0x227c543198828}
  - name: a quotient of length 51 to 55
    given: {sp: 0xccfb50bac9d9ac7a, a0: 0x3257, a3: 0xdff113cb350bf6cf, a4: 0x1b55, a7: 0xfecc99991f146783, ra: 0xe2b, s2: 0xf1645aa14a972047, s3: 0x4eb, s6: 0xf16bafd568007854, s7: 0x3bb}
    expect: {a2: 0x4126bcd47cf16, a5: 0x1b54, a6: 0x8318153f03b8f, s0: 0xe06, s1: 0x11fbf2d7eb0af7, s5: 0x31156c1979eb15, s8: 0x3ba, x0: 0x40b74562384b2e}
  - name: a quotient of length 56 to 60
    given: {sp: 0xd5c8452fd3d2060f, a0: 0x1a5, a3: 0xfb8ac8bf46cb6108, a4: 0x81, a7: 0x8a9fba23ce489e7e, ra: 67, s2: 0xded4520508485a81, s3: 53, s6: 0xf72d2656498605d0, s7: 29}
    expect: {a1: 14, a2: 0x81fef2bc660c2d, a6: 0x1f32f33185cdd08, s0: 66, s1: 0x211aae5c9c3f314, s4: 16, s5: 0x4344ed49f8d70cd, x0: 0x885f87e8fc6d410}
  - name: a quotient of length 61 to 63
    given: {sp: 0xd93fd3831dc77176, a0: 13, a3: 0xe24b8aa33e86b676, a4: 5, a7: 0xfd58fe9f7cb6cfb3, ra: 3}
    run: &run2 hl.remu sp, a0, ->a1, a2; hl.remu a3, a4, ->a5, a6; hl.remu a7, ra, ->s0, s1
    expect: {a1: 12, a2: 0x10b623f664c09292, a5: 3, a6: 0x2d424eed72e7be17, s1: 0x5472ff8a7ee79a91}
  - name: the limits, 0 and 0 to 1 and -1
    given: {a2: 1, a5: -1, ra: 0x7fffffffffffffff, s2: 0x8000000000000000}
    run: |
      hl.remu sp, sp, ->a0, a1
      hl.remu sp, a2, ->a3, a4
      hl.remu sp, a5, ->a6, a7
      hl.remu sp, ra, ->s0, s1
      hl.remu sp, s2, ->s3, s4
      hl.remu a2, sp, ->s5, s6
      hl.remu a2, a2, ->s7, s8
      hl.remu a2, a5, ->x0, x1
    expect: {s5: 1, s8: 1, x0: 1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 1, a0: 0x7fffffffffffffff, a3: 0x8000000000000000, a6: -1}
    run: |
      hl.remu sp, a0, ->a1, a2
      hl.remu sp, a3, ->a4, a5
      hl.remu a6, a7, ->ra, s0
      hl.remu a6, sp, ->s1, s2
      hl.remu a6, a6, ->s3, s4
      hl.remu a6, a0, ->s5, s6
      hl.remu a6, a3, ->s7, s8
      hl.remu a0, a7, ->x0, x1
    expect: {a1: 1, a4: 1, ra: -1, s2: -1, s4: 1, s5: 1, s6: 2, s7: 0x7fffffffffffffff, s8: 1, x0: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x7fffffffffffffff, a0: 1, a3: -1, ra: 0x8000000000000000}
    run: |
      hl.remu sp, a0, ->a1, a2
      hl.remu sp, a3, ->a4, a5
      hl.remu sp, sp, ->a6, a7
      hl.remu sp, ra, ->s0, s1
      hl.remu ra, s2, ->s3, s4
      hl.remu ra, a0, ->s5, s6
      hl.remu ra, a3, ->s7, s8
      hl.remu ra, sp, ->x0, x1
    expect: {a2: 0x7fffffffffffffff, a4: 0x7fffffffffffffff, a7: 1, s0: 0x7fffffffffffffff, s3: 0x8000000000000000, s6: 0x8000000000000000, s7: 0x8000000000000000, x0: 1, x1: 1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x8000000000000000}
    run: hl.remu sp, sp, ->a0, a1
    expect: {a1: 1}
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.remu sp, a0, ->a1, a2
      hl.remu a3, a0, ->a4, a5
      hl.remu a6, a6, ->a7, ra
      hl.remu s0, s1, ->s2, s3
      hl.remu s4, a0, ->s5, s6
      hl.remu a0, s4, ->s7, s8
      hl.remu x0, x0, ->x1, x2
    expect: {a2: 0x7fffffff, a5: 0xffffffff, ra: 1, s2: 0xffffffff80000000, s6: 0x100000000, s7: 1, x2: 1}
  - name: where the halves meet, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.remu sp, a0, ->a1, a2
    expect: {}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x6c7fbe5ba8c336b6, a0: 0x6c53aa8ddb4d5f4f, a3: 0x93ac557224b2a0b0, a6: 0x938041a4573cc949}
    run: hl.remu sp, a0, ->a1, a2; hl.remu sp, a3, ->a4, a5; hl.remu a6, a0, ->a7, ra; hl.remu a6, a3, ->s0, s1
    expect: {a1: 0x2c13cdcd75d767, a2: 1, a4: 0x6c7fbe5ba8c336b6, a7: 0x272c97167bef69fa, ra: 1, s0: 0x938041a4573cc949}
  - name: a power of two just above the one lost bit 0 to 20
    given: {sp: 0x8000000000000001, a0: 2, a3: 0x8000000000000020, a4: 64, a7: 0x8000000000000400, ra: 0x800, s2: 0x8000000000008000, s3: 0x10000, s6: 0x8000000000100000, s7: 0x200000}
    expect: {a1: 1, a2: 0x4000000000000000, a5: 32, a6: 0x200000000000000, s0: 0x400, s1: 0x10000000000000, s4: 0x8000, s5: 0x800000000000, s8: 0x100000, x0: 0x40000000000}
  - name: a power of two just above the one lost bit 25 to 45
    given: {sp: 0x8000000002000000, a0: 0x4000000, a3: 0x8000000040000000, a4: 0x80000000, a7: 0x8000000800000000, ra: 0x1000000000, s2: 0x8000010000000000, s3: 0x20000000000, s6: 0x8000200000000000, s7: 0x400000000000}
    expect: {a1: 0x2000000, a2: 0x2000000000, a5: 0x40000000, a6: 0x100000000, s0: 0x800000000, s1: 0x8000000, s4: 0x10000000000, s5: 0x400000, s8: 0x200000000000, x0: 0x20000}
  - name: a power of two just above the one lost bit 50 to 60
    given: {sp: 0x8004000000000000, a0: 0x8000000000000, a3: 0x8080000000000000, a4: 0x100000000000000, a7: 0x9000000000000000, ra: 0x2000000000000000}
    run: *run2
    expect: {a1: 0x4000000000000, a2: 0x1000, a5: 0x80000000000000, a6: 0x80, s0: 0x1000000000000000, s1: 4}
  - name: a large power of two that loses only bit 0 to 35
    given: {sp: 0x8000000000000001, a0: 0x4000000000000000, a3: 0x8000000800000000}
    run: *run1
    expect: {a1: 1, a2: 2, a4: 0x800000000, a5: 2}
  - name: a power of two that loses nothing, of bit 0
    given: {sp: 0x8000000000000001, a0: 1}
    run: hl.remu sp, a0, ->a1, a2
    expect: {a2: 0x8000000000000001}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000, a3: 0}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x419be1ecfa9687f]}
    run: "(hl.remu t#1, t#1, ->t, t)*2"
    expect: {t: [1, 0, 1, 0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xb1392eec738da7f0]}
    run: hl.remu t#4, t#4, ->t, t
    expect: {t: [1, 0, 24, 25]}
  - name: all from u#1
    given: {u: [0x82d6475dc757a37e]}
    run: "(hl.remu u#1, u#1, ->u, u)*2"
    expect: {u: [1, 0, 1, 0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xfffcc9cab2cf55b9]}
    run: hl.remu u#4, u#4, ->u, u
    expect: {u: [1, 0, 28, 29]}
