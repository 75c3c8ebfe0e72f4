id: PTO-AVS-SCALAR-HL-REMW-PAIR-001
summary: "HL.REMW: quotients, totality, own queue"
instruction: HL.REMW
origin: avs fill, with the model's results
run: hl.remw a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0x8cf4f1b75f09ec7c, a1: 0xf5705dc70000010a, a2: -91, a3: -91}
    expect: {a2: 0xde, a3: 0x5b7743}
  - name: positive by negative
    given: {a0: 0xd30b9c4d43291a52, a1: 0x2110af87fffffe7d, a2: -91, a3: -91}
    expect: {a2: 45, a3: 0xffffffffffd392c9}
  - name: negative by positive
    given: {a0: 0x2aa590739c0150a0, a1: 0xc2a91a2b00000139, a2: -91, a3: -91}
    expect: {a2: -183, a3: 0xffffffffffae370f}
  - name: negative by negative
    given: {a0: 0x6384283faa3bb9e7, a1: 0x549a897dfffffecf, a2: -91, a3: -91}
    expect: {a2: -106, a3: 0x47fcdf}
  - name: "-7 by 2"
    given: {a0: 0x247ee483fffffff9, a1: 0xb4c8f87300000002, a2: -91, a3: -91}
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 0xbcba1f6100000007, a1: 0x7552850ffffffffe, a2: -91, a3: -91}
    expect: {a2: 1, a3: -3}
  - name: "-3 by 7"
    given: {a0: 0x6ba16525fffffffd, a1: 0xbc779bfb00000007, a2: -91, a3: -91}
    expect: {a2: -3, a3: 0}
  - name: "-1 by -1"
    given: {a0: 0x5374b3fbffffffff, a1: 0xc5c40bfffffffff, a2: -91, a3: -91}
    expect: {a2: 0, a3: 1}
  - name: special quotients, an exact quotient to a wide divisor
    given: {sp: 0x221efaf1ffff8533, a0: 0x9e9300b7000001f3, a3: 0x6cf473d9fffffffe, a4: 0x4d4b19cdffffffff, a7: 0x86b026af7fffffff, ra: 0xefb12f1700000002, s2: 0x1d44046b80000000, s3: 0xe05715f100000003, s6: 0xc9f03abb01f2fe12, x0: 0x8a9dd19d7fe8dfe5, x1: 0x811dc749007870fc}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw a3, a4, ->a5, a6
      hl.remw a7, ra, ->s0, s1
      hl.remw s2, s3, ->s4, s5
      hl.remw s6, a0, ->s7, s8
      hl.remw x0, x1, ->x2, x3
    expect: {a2: -63, a6: 2, s0: 1, s1: 0x3fffffff, s4: -2, s5: 0xffffffffd5555556, s7: 5, s8: 0xffff, x2: 0x694521, x3: 0x10f}
  - name: special quotients, one less than the divisor
    given: {sp: 0xb24ffe0f007870fb, a0: 0x811dc749007870fc}
    run: hl.remw sp, a0, ->a1, a2
    expect: {a1: 0x7870fb}
  - name: a quotient of length 1 to 6
    given: {sp: 0x603a3d5f80000001, a0: 0xfb191cf16569b14d, a3: 0x86b026af7fffffff, a4: 0x5c46d159c4703c7d, a7: 0x5a78f47b8e52d08b, ra: 0x6efd459de943c34f, s2: 0xd703186b0f6106e3, s5: 0x75573478701735e, s6: 0xd8357ebd07428efd, x0: 0xb08f20c179e61dc8, x1: 0xe5e67d5fcf3d8db}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw a3, a4, ->a5, a6
      hl.remw a7, ra, ->s0, s1
      hl.remw a3, s2, ->s3, s4
      hl.remw s5, s6, ->s7, s8
      hl.remw x0, x1, ->x2, x3
    expect: {a1: 0xffffffffe569b14e, a2: -1, a5: 0x8e078f9, a6: -2, s1: 5, s3: 0x4f7c8e7, s4: 8, s7: 0xfffffffffb2a632e, s8: -16, x3: -40}
  - name: a quotient of length 7 to 11
    given: {sp: 0x1c431a87a36f58f0, a0: 0x70ae5e99fec40b6d, a3: 0xca765681760d2e85, a4: 0xfb8f81f900eac2fd, a7: 0x7caddc2195227e84, ra: 0xe402cfc10069389f, s2: 0xb70b8563745c813a, s3: 0xf181dafffd23def, s6: 0x5b4df58d8d95530f, s7: 0x13f4a645ffeac6b3}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw a3, a4, ->a5, a6
      hl.remw a7, ra, ->s0, s1
      hl.remw s2, s3, ->s4, s5
      hl.remw s6, s7, ->s8, x0
    expect: {a1: 0xfffffffffec40b6e, a2: 74, a5: 0xabb005, a6: 0x80, s1: 0xfffffffffffffefc, s4: 0x2dc210, s5: 0xfffffffffffffd76, s8: 0xfffffffffffe3623, x0: 0x564}
  - name: a quotient of length 12 to 16
    given: {sp: 0x8d1c96d16cd9319a, a0: 0xcf08540d000b3577, a3: 0x693529cd926622e3, a4: 0x99204a5f0004e82d, a7: 0x9018dadd7f201428, ra: 0x5e346b83fffcd013, s2: 0x4634d061824c0335, s3: 0x649012abfffe2bd9, s6: 0xe03eb6f16d2436f2, s7: 0xa82073750000d139}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw a3, a4, ->a5, a6
      hl.remw a7, ra, ->s0, s1
      hl.remw s2, s3, ->s4, s5
      hl.remw s6, s7, ->s8, x0
    expect: {a2: 0x9b6, a5: 0xfffffffffffb17d4, a6: 0xffffffffffffe9ab, s0: 0x2a9ee, s1: 0xffffffffffffd81e, s5: 0x44bd, s8: 0xd138, x0: 0x858a}
  - name: a quotient of length 17 to 21
    given: {sp: 0x6064bdafabbdbf62, a0: 0xc77f9d13000051d1, a3: 0xac50135f7b11a15f, a4: 0x7b15ef05ffffcd23, a7: 0x2933db2b8781d792, ra: 0x46c8edabffffe325, s2: 0xe56c8e1b741f9257, s3: 0x95e4b5b500000b8f, s6: 0x75bbae0990ef9145, s7: 0xb6c3697f0000062b}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw a3, a4, ->a5, a6
      hl.remw a7, ra, ->s0, s1
      hl.remw s2, s3, ->s4, s5
      hl.remw s6, s7, ->s8, x0
    expect: {a1: 0xffffffffffffe046, a2: 0xfffffffffffef85c, a6: 0xfffffffffffd9495, s0: 0xffffffffffffe326, s1: 0x42cfc, s4: 0xadd, s5: 0xa0be6, x0: 0xffffffffffedfe4f}
  - name: a quotient of length 22 to 26
    given: {sp: 0x82576295713ab726, a0: 0x33036e69fffffdf9, a3: 0x2e6353678ae82b5f, a4: 0x1e8e3e2dfffffe61, a7: 0xcea8d4eb7fd3ca55, ra: 0xda640091000000c5, s2: 0x48008d65879212d2, s3: 0x9904e1cf0000006f, s6: 0xc54ff6957b1098de, s7: 0x261c643bffffffc3}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw a3, a4, ->a5, a6
      hl.remw a7, ra, ->s0, s1
      hl.remw s2, s3, ->s4, s5
      hl.remw s6, s7, ->s8, x0
    expect: {a1: 0x206, a2: 0xffffffffffc82620, a5: -158, a6: 0x483b1d, s1: 0xa61c51, s4: -110, s5: 0xfffffffffeea40c0, s8: 39, x0: 0xfffffffffdfb87fd}
  - name: a quotient of length 27 to 30
    given: {sp: 0x5b6a14f58727a41f, a0: 0x2ed30a1dffffffed, a3: 0xbc9898777e33babf, a4: 0xf7aef74f0000000f, a7: 0x55f4f4f832d4dc3, ra: 0xb42be13300000005, s2: 0xdb54c76b7d87ab01, s3: 0x3f7f9ce1fffffffd}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw a3, a4, ->a5, a6
      hl.remw a7, ra, ->s0, s1
      hl.remw s2, s3, ->s4, s5
    expect: {a2: 0x65c3abb, a5: 14, a6: 0x869d93f, s0: -3, s1: 0xffffffffe7090f8e, s5: 0xffffffffd6281c55}
  - name: the limits, 0 and 0 to 1 and -1
    given: {sp: 0xa26cd55300000000, a2: 0xde52707900000001, a5: 0x4d4b19cdffffffff, ra: 0x86b026af7fffffff, s2: 0x1d44046b80000000}
    run: |
      hl.remw sp, sp, ->a0, a1
      hl.remw sp, a2, ->a3, a4
      hl.remw sp, a5, ->a6, a7
      hl.remw sp, ra, ->s0, s1
      hl.remw sp, s2, ->s3, s4
      hl.remw a2, sp, ->s5, s6
      hl.remw a2, a2, ->s7, s8
      hl.remw a2, a5, ->x0, x1
    expect: {s5: 1, s8: 1, x1: -1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0xde52707900000001, a0: 0x86b026af7fffffff, a3: 0x1d44046b80000000, a6: 0x4d4b19cdffffffff, a7: 0xa26cd55300000000}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw sp, a3, ->a4, a5
      hl.remw a6, a7, ->ra, s0
      hl.remw a6, sp, ->s1, s2
      hl.remw a6, a6, ->s3, s4
      hl.remw a6, a0, ->s5, s6
      hl.remw a6, a3, ->s7, s8
      hl.remw a0, a7, ->x0, x1
    expect: {a1: 1, a4: 1, ra: -1, s2: -1, s4: 1, s5: -1, s7: -1, x0: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x86b026af7fffffff, a0: 0xde52707900000001, a3: 0x4d4b19cdffffffff, ra: 0x1d44046b80000000, s2: 0xa26cd55300000000}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw sp, a3, ->a4, a5
      hl.remw sp, sp, ->a6, a7
      hl.remw sp, ra, ->s0, s1
      hl.remw ra, s2, ->s3, s4
      hl.remw ra, a0, ->s5, s6
      hl.remw ra, a3, ->s7, s8
      hl.remw ra, sp, ->x0, x1
    expect: {a2: 0x7fffffff, a5: 0xffffffff80000001, a7: 1, s0: 0x7fffffff, s3: 0xffffffff80000000, s6: 0xffffffff80000000, s8: 0xffffffff80000000, x0: -1, x1: -1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x1d44046b80000000}
    run: hl.remw sp, sp, ->a0, a1
    expect: {a1: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xb502bb9765a78ffe, a0: 0xba26893756579150, a3: 0x123b29c3a9a86eaf, a6: 0xd7cab2b9a587001}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw sp, a3, ->a4, a5
      hl.remw a6, a0, ->a7, ra
      hl.remw a6, a3, ->s0, s1
    expect: {a1: 0xf4ffeae, a2: 1, a4: 0xf4ffead, a5: -1, a7: 0xfffffffff0b00151, ra: -1, s0: 0xfffffffff0b00152, s1: 1}
  - name: as programs hold words, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.remw sp, a0, ->a1, a2
      hl.remw a3, a0, ->a4, a5
      hl.remw a6, a6, ->a7, ra
      hl.remw s0, s1, ->s2, s3
      hl.remw s4, a0, ->s5, s6
      hl.remw a0, s4, ->s7, s8
      hl.remw x0, x0, ->x1, x2
    expect: {a2: 0x7fffffff, a5: -1, ra: 1, s3: 0xffffffff80000000, s7: 1}
  - name: as programs hold words, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.remw sp, a0, ->a1, a2
    expect: {}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0x9c03d75500000000, a1: 0xe250daf300000000}
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 0x8c93ad4700000007, a1: 0x99f6b54100000000}
    expect: {a2: 7, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x2c878c45ffffffff, a1: 0xe9a2d2cf00000000}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0xdc7cd4a17fffffff, a1: 0x8e35ff6300000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by 0
    given: {a0: 0x41b6aebd80000000, a1: 0xc40e79ef00000000}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x1c195a5180000000, a1: 0xfc5c5f1ffffffff}
    expect: {a2: 0, a3: 0xffffffff80000000}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7e5fc31bd9c1e39]}
    run: hl.remw t#1, t#1, ->t, t; hl.remw t#1, t#1, ->t, t
    expect: {t: [1, 0, 1, 0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4387c536b002cd27]}
    run: hl.remw t#4, t#4, ->t, t
    expect: {t: [1, 0, 24, 25]}
  - name: all from u#1
    given: {u: [0x7afec027b23eeab8]}
    run: hl.remw u#1, u#1, ->u, u; hl.remw u#1, u#1, ->u, u
    expect: {u: [1, 0, 1, 0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x626e672cb344641e]}
    run: hl.remw u#4, u#4, ->u, u
    expect: {u: [1, 0, 28, 29]}
