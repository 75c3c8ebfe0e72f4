id: PTO-AVS-SCALAR-HL-REMW-PAIR-001
summary: "HL.REMW: quotients, totality, own queue"
instruction: HL.REMW
origin: avs fill, with the model's results
run: hl.remw a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  run: hl.remw sp, a0, ->a1, a2; hl.remw a3, a4, ->a5, a6; hl.remw a7, ra, ->s0, s1; hl.remw s2, s3, ->s4, s5; hl.remw s6, s7, ->s8, x0
  cases:
  - name: positive by positive
    given: {a0: 0x8cf4f1b75f09ec7c, a1: 0xf5705dc70000010a, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3
    expect: {a2: 0xde, a3: 0x5b7743}
  - name: positive by negative
    given: {a0: 0xd30b9c4d43291a52, a1: 0x2110af87fffffe7d, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3
    expect: {a2: 45, a3: 0xffffffffffd392c9}
  - name: negative by positive
    given: {a0: 0x2aa590739c0150a0, a1: 0xc2a91a2b00000139, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3
    expect: {a2: -183, a3: 0xffffffffffae370f}
  - name: negative by negative
    given: {a0: 0x6384283faa3bb9e7, a1: 0x549a897dfffffecf, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3
    expect: {a2: -106, a3: 0x47fcdf}
  - name: "-7 by 2"
    given: {a0: 0x247ee483fffffff9, a1: 0xb4c8f87300000002, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3
    expect: {a2: -1, a3: -3}
  - name: 7 by -2
    given: {a0: 0xbcba1f6100000007, a1: 0x7552850ffffffffe, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3
    expect: {a2: 1, a3: -3}
  - name: "-3 by 7"
    given: {a0: 0x6ba16525fffffffd, a1: 0xbc779bfb00000007, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3
    expect: {a2: -3, a3: 0}
  - name: "-1 by -1"
    given: {a0: 0x5374b3fbffffffff, a1: 0xc5c40bfffffffff, a2: -91, a3: -91}
    run: hl.remw a0, a1, ->a2, a3
    expect: {a2: 0, a3: 1}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0x221efaf1ffff8533, a0: 0x9e9300b7000001f3, a3: 0xecf473d900007acd, a6: 0x6b026affffffffe, a7: 0x6fb12f17ffffffff, s1: 0x9d44046b7fffffff, s2: 0xe05715f100000002, s5: 0x49f03abb80000000, s6: 0x8aa3fe7300000003, x0: 0x8a9dd19d01f2fe12}
    run: hl.remw sp, a0, ->a1, a2; hl.remw a3, a0, ->a4, a5; hl.remw a6, a7, ->ra, s0; hl.remw s1, s2, ->s3, s4; hl.remw s5, s6, ->s7, s8; hl.remw x0, a0, ->x1, x2
    expect: {a2: -63, a5: 63, s0: 2, s3: 1, s4: 0x3fffffff, s7: -2, s8: 0xffffffffd5555556, x1: 5, x2: 0xffff}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0xb24ffe0f7fe8dfe5, a0: 0xa46ceeed007870fc, a3: 0xe03a3d5f007870fb}
    run: hl.remw sp, a0, ->a1, a2; hl.remw a3, a0, ->a4, a5
    expect: {a1: 0x694521, a2: 0x10f, a4: 0x7870fb}
  - name: a quotient of length 1 to 6
    given: {sp: 0x405882d580000001, a0: 0xdc46d1596569b14d, a3: 0x9d44046b7fffffff, a4: 0x6efd459dc4703c7d, a7: 0x5589d9038e52d08b, ra: 0x5703186be943c34f, s2: 0xd8357ebd0f6106e3, s5: 0x308f20c18701735e, s6: 0x8e5e67d507428efd, x0: 0x9c431a8779e61dc8, x1: 0x70ae5e99fcf3d8db}
    run: hl.remw sp, a0, ->a1, a2; hl.remw a3, a4, ->a5, a6; hl.remw a7, ra, ->s0, s1; hl.remw a3, s2, ->s3, s4; hl.remw s5, s6, ->s7, s8; hl.remw x0, x1, ->x2, x3
    expect: {a1: 0xffffffffe569b14e, a2: -1, a5: 0x8e078f9, a6: -2, s1: 5, s3: 0x4f7c8e7, s4: 8, s7: 0xfffffffffb2a632e, s8: -16, x3: -40}
  - name: a quotient of length 7 to 11
    given: {sp: 0x4a765681a36f58f0, a0: 0x7b8f81f9fec40b6d, a3: 0xfcaddc21760d2e85, a4: 0xe402cfc100eac2fd, a7: 0x370b856395227e84, ra: 0x8f181daf0069389f, s2: 0xdb4df58d745c813a, s3: 0x13f4a645ffd23def, s6: 0xd1c96d18d95530f, s7: 0x4f08540dffeac6b3}
    expect: {a1: 0xfffffffffec40b6e, a2: 74, a5: 0xabb005, a6: 0x80, s1: 0xfffffffffffffefc, s4: 0x2dc210, s5: 0xfffffffffffffd76, s8: 0xfffffffffffe3623, x0: 0x564}
  - name: a quotient of length 12 to 16
    given: {sp: 0xe93529cd6cd9319a, a0: 0x99204a5f000b3577, a3: 0x1018dadd926622e3, a4: 0xde346b830004e82d, a7: 0xc634d0617f201428, ra: 0x649012abfffcd013, s2: 0x603eb6f1824c0335, s3: 0x28207375fffe2bd9, s6: 0xe064bdaf6d2436f2, s7: 0xc77f9d130000d139}
    expect: {a2: 0x9b6, a5: 0xfffffffffffb17d4, a6: 0xffffffffffffe9ab, s0: 0x2a9ee, s1: 0xffffffffffffd81e, s5: 0x44bd, s8: 0xd138, x0: 0x858a}
  - name: a quotient of length 17 to 21
    given: {sp: 0x2c50135fabbdbf62, a0: 0xfb15ef05000051d1, a3: 0xa933db2b7b11a15f, a4: 0x46c8edabffffcd23, a7: 0x656c8e1b8781d792, ra: 0x15e4b5b5ffffe325, s2: 0xf5bbae09741f9257, s3: 0xb6c3697f00000b8f, s6: 0x257629590ef9145, s7: 0xb3036e690000062b}
    expect: {a1: 0xffffffffffffe046, a2: 0xfffffffffffef85c, a6: 0xfffffffffffd9495, s0: 0xffffffffffffe326, s1: 0x42cfc, s4: 0xadd, s5: 0xa0be6, x0: 0xffffffffffedfe4f}
  - name: a quotient of length 22 to 26
    given: {sp: 0xae635367713ab726, a0: 0x1e8e3e2dfffffdf9, a3: 0x4ea8d4eb8ae82b5f, a4: 0x5a640091fffffe61, a7: 0xc8008d657fd3ca55, ra: 0x9904e1cf000000c5, s2: 0x454ff695879212d2, s3: 0xa61c643b0000006f, s6: 0xdb6a14f57b1098de, s7: 0x2ed30a1dffffffc3}
    expect: {a1: 0x206, a2: 0xffffffffffc82620, a5: -158, a6: 0x483b1d, s1: 0xa61c51, s4: -110, s5: 0xfffffffffeea40c0, s8: 39, x0: 0xfffffffffdfb87fd}
  - name: a quotient of length 27 to 30
    given: {sp: 0x3c9898778727a41f, a0: 0x77aef74fffffffed, a3: 0x855f4f4f7e33babf, a4: 0xb42be1330000000f, a7: 0x5b54c76b832d4dc3, ra: 0xbf7f9ce100000005, s2: 0xa26cd5537d87ab01, s3: 0x7e0617fdfffffffd}
    run: hl.remw sp, a0, ->a1, a2; hl.remw a3, a4, ->a5, a6; hl.remw a7, ra, ->s0, s1; hl.remw s2, s3, ->s4, s5
    expect: {a2: 0x65c3abb, a5: 14, a6: 0x869d93f, s0: -3, s1: 0xffffffffe7090f8e, s5: 0xffffffffd6281c55}
  - name: the limits, 0 and 0 to 1 and -1
    given: {sp: 0x93e60b1b00000000, a2: 0xdba2fa0b00000001, a5: 0x6fb12f17ffffffff, ra: 0x9d44046b7fffffff, s2: 0x49f03abb80000000}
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
    given: {sp: 0xdba2fa0b00000001, a0: 0x9d44046b7fffffff, a3: 0x49f03abb80000000, a6: 0x6fb12f17ffffffff, a7: 0x93e60b1b00000000}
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
    given: {sp: 0x9d44046b7fffffff, a0: 0xdba2fa0b00000001, a3: 0x6fb12f17ffffffff, ra: 0x49f03abb80000000, s2: 0x93e60b1b00000000}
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
    given: {sp: 0x49f03abb80000000}
    run: hl.remw sp, sp, ->a0, a1
    expect: {a1: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xff4e230765a78ffe, a0: 0x923b29c356579150, a3: 0x2531919fa9a86eaf, a6: 0x370a2dd99a587001}
    run: hl.remw sp, a0, ->a1, a2; hl.remw sp, a3, ->a4, a5; hl.remw a6, a0, ->a7, ra; hl.remw a6, a3, ->s0, s1
    expect: {a1: 0xf4ffeae, a2: 1, a4: 0xf4ffead, a5: -1, a7: 0xfffffffff0b00151, ra: -1, s0: 0xfffffffff0b00152, s1: 1}
  - name: a power of two just above the one lost bit 0 to 4
    given: {sp: 0x4509f28f80000001, a0: 0xf8cb807500000002, a3: 0x4a6c7580000002, a4: 0xe637f6a100000004, a7: 0x6f0c834180000004, ra: 0xd169a31500000008, s2: 0x10f84c180000008, s3: 0xa72fd6d900000010, s6: 0x6bb6732580000010, s7: 0xf81be51100000020}
    expect: {a1: -1, a2: 0xffffffffc0000001, a5: -2, a6: 0xffffffffe0000001, s0: -4, s1: 0xfffffffff0000001, s4: -8, s5: 0xfffffffff8000001, s8: -16, x0: 0xfffffffffc000001}
  - name: a power of two just above the one lost bit 5 to 9
    given: {sp: 0x223d201b80000020, a0: 0xde67bc9f00000040, a3: 0x772836380000040, a4: 0x8150c93b00000080, a7: 0x4f9e719180000080, ra: 0xc4a246d100000100, s2: 0x1d20011180000100, s3: 0xc7a2770700000200, s6: 0x4343a50580000200, s7: 0x980ffe0100000400}
    expect: {a1: -32, a2: 0xfffffffffe000001, a5: -64, a6: 0xffffffffff000001, s0: -128, s1: 0xffffffffff800001, s4: 0xffffffffffffff00, s5: 0xffffffffffc00001, s8: 0xfffffffffffffe00, x0: 0xffffffffffe00001}
  - name: a power of two just above the one lost bit 10 to 14
    given: {sp: 0x1166d58b80000400, a0: 0xbb6c74f300000800, a3: 0x2f5bdfc980000800, a4: 0xaed45f1700001000, a7: 0x18d9337380001000, ra: 0x89f1fd2900002000, s2: 0x389f4df80002000, s3: 0xb0766d8900004000, s6: 0x7d769a5980004000, s7: 0x8769cd7b00008000}
    expect: {a1: 0xfffffffffffffc00, a2: 0xfffffffffff00001, a5: 0xfffffffffffff800, a6: 0xfffffffffff80001, s0: 0xfffffffffffff000, s1: 0xfffffffffffc0001, s4: 0xffffffffffffe000, s5: 0xfffffffffffe0001, s8: 0xffffffffffffc000, x0: 0xffffffffffff0001}
  - name: a power of two just above the one lost bit 15 to 19
    given: {sp: 0x13c9315980008000, a0: 0x9afc30ab00010000, a3: 0xd37e2f180010000, a4: 0x9424fd1300020000, a7: 0x69f4a26980020000, ra: 0x850f99c500040000, s2: 0x1c8cf5a780040000, s3: 0x99fbcd5900080000, s6: 0x23e1719980080000, s7: 0xdd3b497700100000}
    expect: {a1: 0xffffffffffff8000, a2: 0xffffffffffff8001, a5: 0xffffffffffff0000, a6: 0xffffffffffffc001, s0: 0xfffffffffffe0000, s1: 0xffffffffffffe001, s4: 0xfffffffffffc0000, s5: 0xfffffffffffff001, s8: 0xfffffffffff80000, x0: 0xfffffffffffff801}
  - name: a power of two just above the one lost bit 20 to 24
    given: {sp: 0x328fe7b80100000, a0: 0xfa3c4def00200000, a3: 0x35e9d79380200000, a4: 0x877763ff00400000, a7: 0xcc67e7380400000, ra: 0xadbed36100800000, s2: 0x1da0703780800000, s3: 0xc5eb5c2501000000, s6: 0x3f8f68381000000, s7: 0xb8fbeff902000000}
    expect: {a1: 0xfffffffffff00000, a2: 0xfffffffffffffc01, a5: 0xffffffffffe00000, a6: 0xfffffffffffffe01, s0: 0xffffffffffc00000, s1: -255, s4: 0xffffffffff800000, s5: -127, s8: 0xffffffffff000000, x0: -63}
  - name: a power of two just above the one lost bit 25 to 29
    given: {sp: 0x5f9bfae182000000, a0: 0xd9e3b7bd04000000, a3: 0x75bd584984000000, a4: 0x9b3e893108000000, a7: 0x498ac85788000000, ra: 0xc0b482cf10000000, s2: 0x2c86d45190000000, s3: 0xc5c6c3a720000000, s6: 0x5e9cb897a0000000, s7: 0x9cd4a25340000000}
    expect: {a1: 0xfffffffffe000000, a2: -31, a5: 0xfffffffffc000000, a6: -15, s0: 0xfffffffff8000000, s1: -7, s4: 0xfffffffff0000000, s5: -3, s8: 0xffffffffe0000000, x0: -1}
  - name: a large power of two that loses only bit 0 to 28
    given: {sp: 0x4509f28f80000001, a0: 0x9cd4a25340000000, a3: 0x4f9e719180000080, a6: 0x7d769a5980004000, s0: 0x35e9d79380200000, s3: 0x2c86d45190000000}
    run: hl.remw sp, a0, ->a1, a2; hl.remw a3, a0, ->a4, a5; hl.remw a6, a0, ->a7, ra; hl.remw s0, a0, ->s1, s2; hl.remw s3, a0, ->s4, s5
    expect: {a1: 0xffffffffc0000001, a2: -1, a4: 0xffffffffc0000080, a5: -1, a7: 0xffffffffc0004000, ra: -1, s1: 0xffffffffc0200000, s2: -1, s4: 0xffffffffd0000000, s5: -1}
  - name: a power of two that loses nothing, of bit 0 to 15
    given: {sp: 0x4509f28f80000001, a0: 0xd9eceee500000001, a3: 0x13c9315980008000, a4: 0x8769cd7b00008000}
    run: hl.remw sp, a0, ->a1, a2; hl.remw a3, a4, ->a5, a6
    expect: {a2: 0xffffffff80000001, a6: 0xffffffffffff0001}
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
    run: "(hl.remw t#1, t#1, ->t, t)*2"
    expect: {t: [1, 0, 1, 0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4387c536b002cd27]}
    run: hl.remw t#4, t#4, ->t, t
    expect: {t: [1, 0, 24, 25]}
  - name: all from u#1
    given: {u: [0x7afec027b23eeab8]}
    run: "(hl.remw u#1, u#1, ->u, u)*2"
    expect: {u: [1, 0, 1, 0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x626e672cb344641e]}
    run: hl.remw u#4, u#4, ->u, u
    expect: {u: [1, 0, 28, 29]}
