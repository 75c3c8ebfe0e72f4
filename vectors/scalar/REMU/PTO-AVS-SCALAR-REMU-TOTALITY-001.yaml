id: PTO-AVS-SCALAR-REMU-TOTALITY-001
summary: "REMU: quotients, totality"
instruction: REMU
origin: avs fill, with the model's results
run: remu a0, a1, ->a2
expect: {a2: 7}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  run: remu sp, a0, ->a1; remu a2, a3, ->a4; remu a5, a6, ->a7; remu ra, s0, ->s1; remu s2, s3, ->s4; remu s5, s6, ->s7; remu s8, x0, ->x1
  cases:
  - name: positive by positive
    given: {a0: 0x44fe2208750c9278, a1: 0xc5ae3, a2: -91}
    run: remu a0, a1, ->a2
    expect: {a2: 0x86952}
  - name: positive by negative
    given: {a0: 0x485fef18591390d0, a1: 0xfffffffffff53e96, a2: -91}
    run: remu a0, a1, ->a2
    expect: {a2: 0x485fef18591390d0}
  - name: negative by positive
    given: {a0: 0x8ce3d6defaa5b0ae, a1: 0xf2b61, a2: -91}
    run: remu a0, a1, ->a2
    expect: {a2: 0x59c57}
  - name: negative by negative
    given: {a0: 0xa9b6e2df39342cb2, a1: 0xfffffffffff09e64, a2: -91}
    run: remu a0, a1, ->a2
    expect: {a2: 0xa9b6e2df39342cb2}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2, a2: -91}
    run: remu a0, a1, ->a2
    expect: {a2: 1}
  - name: 7 by -2
    given: {a0: 7, a1: -2, a2: -91}
    run: remu a0, a1, ->a2
  - name: "-3 by 7"
    given: {a0: -3, a1: 7, a2: -91}
    run: remu a0, a1, ->a2
    expect: {a2: 6}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1, a2: -91}
    run: remu a0, a1, ->a2
    expect: {a2: 0}
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0xffffffffffff8533, a0: 0x1f3, a2: 0x7acd, a4: -2, a5: -1, a7: 0x7fffffffffffffff, ra: 2, s1: 0x8000000000000000, s2: 3, s4: 0x1f2fffffe12, s6: 0x6c20cc64c3bedb57, s7: 0x4d5e7c71979d, x0: 0x4d5e7c71979c}
    run: remu sp, a0, ->a1; remu a2, a0, ->a3; remu a4, a5, ->a6; remu a7, ra, ->s0; remu s1, s2, ->s3; remu s4, a0, ->s5; remu s6, s7, ->s8; remu x0, s7, ->x1
    expect: {a1: 31, a6: -2, s0: 1, s3: 2, s5: 5, s8: 0x31c61b75a6e9, x1: 0x4d5e7c71979c}
  - name: a quotient of length 1 to 7
    given: {sp: -1, a0: 0x909d6da248942d97, a2: 0xc3ec8e2d058c586b, a3: 0x5c116775e45a54cb, a5: 0xc950ea4a0edc345e, a6: 0x218d7c61ad24b365, ra: 0xdd4cfa3a3bb79160, s0: 0x1896c6783f862c99, s2: 0xfacae0800fbfa5e4, s3: 0xf4cd267ffcc0707, s5: 0xe154e27afa7debbc, s6: 0x51f0525b43d0b2d, s8: 0xb639e614ef7823b3, x0: 0x265d0804684f2ff}
    expect: {a1: 0x6f62925db76bd268, a4: 0xbc9bf413cd7aed5, s1: 0x1896c6783f862c98, s4: 0x5fdba0012ff3574, x1: 0x265d0804684f2fe}
  - name: a quotient of length 8 to 14
    given: {sp: 0xedd42cf553fb4ec5, a0: 0x1d0f4d62fd18fd7, a2: 0xff4a3a7296754d37, a3: 0xf4c5bb653cd805, a5: 0xe169fbfd3fbc5f06, a6: 0x6402a7b43dff47, ra: 0xe6673e3ec6ca788c, s0: 0x33279127d53057, s2: 0xd9e15360d196d42c, s3: 0x1a29770a2f429f, s5: 0xe687e26993487195, s6: 0xbd887c7c35431, s8: 0xec1aeb1557e38201, x0: 0x73ff4e94d4dcb}
    expect: {a1: 0x1b7d8310b904397, a7: 0x6402a7b43dff46, s1: 0x2097a5f9bc0b5, s7: 0xbd887c7c35430, x1: 0x1143389611206}
  - name: a quotient of length 15 to 21
    given: {sp: 0xfd084548e7ca8b1f, a0: 0x306b67353d2eb, a2: 0xa2867ca0868d70cf, a3: 0x10989baf96787, a5: 0xe563a78c291cebba, a6: 0xdacbcffe80b5, ra: 0xd059630f150d9b94, s0: 0x56e37bd9d983, s2: 0xf403b67d377e3157, s3: 0x3a55c52c39f1, s5: 0xe7938c4ae521dbe1, s6: 0x16c423211c87, s8: 0xfc07ea08c1ee1156, x0: 0xf7899d2bc37}
    expect: {a4: 0x10989baf96786, a7: 0xd2307af52906, s4: 0x3a55c52c39f0, s7: 0x521674f193e}
  - name: a quotient of length 22 to 28
    given: {sp: 0xb060180cb9d798cb, a0: 0x4c9671475a3, a2: 0xf826bf76d1499ab4, a3: 0x22353e3f269, a5: 0xcd3fda411f86f3b7, a6: 0x12ba7c98b75, ra: 0xd3cc484d0a5378cb, s0: 0xbffffbbd7d, s2: 0xee6a86aa030b2888, s3: 0x73dd7c6663, s5: 0xa496964d385128e0, s6: 0x2513a577bd, s8: 0xee9143efe85e37ae, x0: 0x1750312e81}
    expect: {a1: 0x4c9671475a2, a4: 0x141c3a712d6, s1: 0xbffffbbd7c, s4: 0x1c360fc86e, x1: 0x1750312e80}
  - name: a quotient of length 29 to 35
    given: {sp: 0xa0321956c37f1352, a0: 0x8d817539d, a2: 0xc57328c23637721d, a3: 0x54ff2b7a9, a5: 0xff1930e08ca0113f, a6: 0x3b3e32241, ra: 0xe142ef5b4e765645, s0: 0x1a9d61a71, s2: 0xeb9d1f68cbecb113, s3: 0xacdd94e1, s5: 0xe2348df6834e5509, s6: 0x6fe709b5, s8: 0xda2e6936ef55c6eb, x0: 0x2a4ed523}
    expect: {a1: 0x8b67864ed, a7: 0x3b3e32240, s1: 0xe72e6bbe, s7: 0x6fe709b4, x1: 0x22ad4916}
  - name: a quotient of length 36 to 42
    given: {sp: 0xf8911c3975084e21, a0: 0x14934b73, a2: 0xf450ad6a594a6be6, a3: 0xccfd893, a5: 0xf43cf84cb1407258, a6: 0x4d50e5d, ra: 0xc656f3f3501a7e74, s0: 0x28b9b41, s2: 0xf63f31c05e8d926d, s3: 0x1cb1f5b, s5: 0xfb40bc72c71ad41b, s6: 0xb4e2ad, s8: 0xda9011cf84143d7a, x0: 0x53b587}
    expect: {a4: 0xccfd892, a7: 0x1fffb42, s4: 0x1cb1f5a, s7: 0x24cf67}
  - name: a quotient of length 43 to 49
    given: {sp: 0xf19dac0b569c1d76, a0: 0x2deb45, a2: 0xecfb77068daf961f, a3: 0x1d97c1, a5: 0xdf4399456c7f7c02, a6: 0x8286f, ra: 0xf9e77b8dfb0c5347, s0: 0x7c549, s2: 0xff8696fe19f80b02, s3: 0x3fd09, s5: 0xe19ee0905ee40106, s6: 0x1bd5f, s8: 0xbffe72d3ea040db7, x0: 0x9437}
    expect: {a1: 0x2deb44, a4: 0x1503e0, s1: 0x7c548, s4: 0x833, x1: 0x9436}
  - name: a quotient of length 50 to 56
    given: {sp: 0xfe38244ab10c7dd3, a0: 0x5473, a2: 0xe6ab2604b38741bf, a3: 0x395f, a5: 0xe9215879f92c69b0, a6: 0x1ad1, ra: 0xdbfee34d7b3c882d, s0: 0xb31, s2: 0xd41ec393da4f1983, s3: 0x62b, s5: 0xff68514e0770ac9c, s6: 0x277, s8: 0xff9e55834e5b159f, x0: 0x1cb}
    expect: {a1: 0x2349, a7: 0x1ad0, s1: 0x20e, s7: 0x276, x1: 0x16e}
  - name: a quotient of length 57 to 63
    given: {sp: 0xbd3ba2444db30484, a0: 0x9b, a2: 0xb7835334f5439fd1, a3: 67, a5: 0xc5b849b3eea6f20a, a6: 45, ra: 0xe7e3053097aed4d4, s0: 27, s2: 0xfb733a648dc7e786, s3: 15, s5: 0xe978d4b80e13d743, s6: 7, s8: 0xea534a248ebade25, x0: 3}
    expect: {a4: 66, a7: 14, s4: 14, s7: 6}
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      remu sp, sp, ->a0
      remu sp, a1, ->a2
      remu sp, a3, ->a4
      remu sp, a5, ->a6
      remu sp, a7, ->ra
      remu a1, sp, ->s0
      remu a1, a1, ->s1
      remu a1, a3, ->s2
      remu a1, a5, ->s3
      remu a1, a7, ->s4
      remu a3, sp, ->s5
      remu a3, a1, ->s6
      remu a3, a3, ->s7
      remu a3, a5, ->s8
      remu a3, a7, ->x0
      remu a5, sp, ->x1
    expect: {s0: 1, s2: 1, s3: 1, s4: 1, s5: -1, s8: 1, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      remu sp, a0, ->a1
      remu sp, a2, ->a3
      remu sp, sp, ->a4
      remu sp, a5, ->a6
      remu a5, a7, ->ra
      remu a5, a0, ->s0
      remu a5, a2, ->s1
      remu a5, sp, ->s2
      remu a5, a5, ->s3
    expect: {a3: 0x7fffffffffffffff, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s1: 0x8000000000000000, s2: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: remu sp, a0, ->a1; remu a2, a0, ->a3; remu a4, a4, ->a5; remu a6, a7, ->ra; remu s0, a0, ->s1; remu a0, s0, ->s2; remu s3, s3, ->s4; remu s5, s3, ->s6
    expect: {ra: 0xffffffff80000000, s2: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x60d7667b6de71d9c, a0: 0x5f6539559937d9f5, a2: 0xa09ac6aa66c8260a, a4: 0x9f2899849218e263}
    run: remu sp, a0, ->a1; remu sp, a2, ->a3; remu a4, a0, ->a5; remu a4, a2, ->a6
    expect: {a1: 0x1722d25d4af43a7, a3: 0x60d7667b6de71d9c, a5: 0x3fc3602ef8e1086e, a6: 0x9f2899849218e263}
  - name: a power of two just above the one lost bit 0 to 30
    given: {sp: 0x8000000000000001, a0: 2, a2: 0x8000000000000020, a3: 64, a5: 0x8000000000000400, a6: 0x800, ra: 0x8000000000008000, s0: 0x10000, s2: 0x8000000000100000, s3: 0x200000, s5: 0x8000000002000000, s6: 0x4000000, s8: 0x8000000040000000, x0: 0x80000000}
    expect: {a1: 1, a4: 32, a7: 0x400, s1: 0x8000, s4: 0x100000, s7: 0x2000000, x1: 0x40000000}
  - name: a power of two just above the one lost bit 35 to 60
    given: {sp: 0x8000000800000000, a0: 0x1000000000, a2: 0x8000010000000000, a3: 0x20000000000, a5: 0x8000200000000000, a6: 0x400000000000, ra: 0x8004000000000000, s0: 0x8000000000000, s2: 0x8080000000000000, s3: 0x100000000000000, s5: 0x9000000000000000, s6: 0x2000000000000000}
    run: remu sp, a0, ->a1; remu a2, a3, ->a4; remu a5, a6, ->a7; remu ra, s0, ->s1; remu s2, s3, ->s4; remu s5, s6, ->s7
    expect: {a1: 0x800000000, a4: 0x10000000000, a7: 0x200000000000, s1: 0x4000000000000, s4: 0x80000000000000, s7: 0x1000000000000000}
  - name: a large power of two that loses only bit 0 to 35
    given: {sp: 0x8000000000000001, a0: 0x4000000000000000, a2: 0x8000000800000000}
    run: remu sp, a0, ->a1; remu a2, a0, ->a3
    expect: {a1: 1, a3: 0x800000000}
  - name: a power of two that loses nothing, of bit 0
    given: {sp: 0x8000000000000001, a0: 1}
    run: remu sp, a0, ->a1
    expect: {}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
