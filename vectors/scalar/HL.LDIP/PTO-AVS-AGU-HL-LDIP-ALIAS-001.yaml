id: PTO-AVS-AGU-HL-LDIP-ALIAS-001
summary: "HL.LDIP: routing, aliasing, nowhere, every code"
instruction: HL.LDIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x940], u: [28, 29, 30, 31], memory: {0x980: 6de849919db758b3 518bc98aa7590e8a}}
    run: hl.ldip [t#4, 8], ->u, t
    expect: {t: [0x8a0e59a78ac98b51, 24, 25, 26], u: [0xb358b79d9149e86d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x7f0], memory: {0x790: 3db660bbe2f385b9 4dda1df951a452ce}}
    run: hl.ldip [u#4, -12], ->t, u
    expect: {t: [0xb985f3e2bb60b63d, 24, 25, 26], u: [0xce52a451f91dda4d, 28, 29, 30]}
  - name: U to U
    given: {u: [0x580], memory: {0x560: 87bc31b3c8f49673 69803cb547bb1c54}}
    run: hl.ldip [u#1, -4], ->u, u
    expect: {u: [0x541cbb47b53c8069, 0x7396f4c8b331bc87, 0x580]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x830, memory: {0x858: 2bc4fcd3d3983121 f7370bb67479e860}}
    run: hl.ldip [x3, 5], ->x3, a0
    expect: {a0: 0x60e87974b60b37f7, x3: 0x213198d3d3fcc42b}
  - name: RegDst1 is SrcL
    given: {x3: 0x588, memory: {0x548: e9d6ac54eb69ae8e 110a07f749346552}}
    run: hl.ldip [x3, -8], ->a0, x3
    expect: {a0: 0x8eae69eb54acd6e9, x3: 0x52653449f7070a11}
  - name: both results to one register
    given: {a0: 0x5a8, x3: -91, memory: {0x5b8: 61eabc2f05908d84 69af480039805fd2}}
    run: hl.ldip [a0, 2], ->x3, x3
    expect: {x3: 0xd25f80390048af69}
  - name: both results to one queue
    given: {a0: 0x9e8, memory: {0x9f0: 3be8531bee5016a1 115a3d4277ac008d}}
    run: hl.ldip [a0, 1], ->t, t
    expect: {t: [0x8d00ac77423d5a11, 0xa11650ee1b53e83b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x18: 7d63c4147410c524 dd8fa7bc068b302e}}
    run: hl.ldip [zero, 3], ->a0, a1
    expect: {a0: 0x24c5107414c4637d, a1: 0x2e308b06bca78fdd}
  - name: RegDst0 is zero
    given: {a0: 0x658, a1: -91, memory: {0x5f8: 8fdf36c7eb11cfe3 41e02af6d7152a3a}}
    run: hl.ldip [a0, -12], ->zero, a1
    expect: {a1: 0x3a2a15d7f62ae041}
  - name: RegDst1 is zero
    given: {a0: 0x780, a1: -91, memory: {0x798: 2b080972ad8c5205 2353e5043b3f15ac}}
    run: hl.ldip [a0, 3], ->a1, zero
    expect: {a1: 0x5528cad7209082b}
  - name: discard codes
    given: {a0: 0xa00, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9a0: c7eb7e4b68ed8c51 4ffa359e0f8db544}}
    run: |
      hl.ldip [a0, -12], ->discard28, discard24
      hl.ldip [a0, -12], ->discard25, discard28
      hl.ldip [a0, -12], ->discard27, discard25
      hl.ldip [a0, -12], ->discard26, discard27
      hl.ldip [a0, -12], ->discard29, discard26
      hl.ldip [a0, -12], ->discard24, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x830, a0: 0x9e8, a1: 0x870, a2: 0x6e8, a3: 0xfffffffffff80838, a4: 0x80530, a5: 0xb00, memory: {0x530: 0bf596db161cb56b d16eed07dbe2595d, 0x6e0: 4f9890870985948a 4d06ccb46663f079, 0x830: 553567288a3744c1 cbd8befff5b6b2df, 0x878: 27f5f04796b24138 21ce852195ceba4a, 0x898: 67987e69ddc2d8b9 53dadbf384fd392f, 0x9e8: 97e03c752a4fce91 b3371ad8c85a708c, 0xa88: 253ec1fff7b8f923 05de168adbc6bd33}}
    run: |
      hl.ldip [sp, 13], ->a7, s6
      hl.ldip [a0, 0], ->ra, s7
      hl.ldip [a1, 1], ->s0, s8
      hl.ldip [a2, -1], ->s1, x0
      hl.ldip [a3, 0xffff], ->s2, x1
      hl.ldip [a4, -0x10000], ->s3, x2
      hl.ldip [a5, -15], ->s4, x3
    expect: {a7: 0xb9d8c2dd697e9867, ra: 0x91ce4f2a753ce097, s0: 0x3841b29647f0f527, s1: 0x8a9485098790984f, s2: 0xc144378a28673555, s3: 0x6bb51c16db96f50b, s4: 0x23f9b8f7ffc13e25, s6: 0x2f39fd84f3dbda53, s7: 0x8c705ac8d81a37b3, s8: 0x4abace952185ce21, x0: 0x79f06366b4cc064d, x1: 0xdfb2b6f5ffbed8cb, x2: 0x5d59e2db07ed6ed1, x3: 0x33bdc6db8a16de05}
  - name: turns 7 to 13
    given: {a6: 0x9d0, a7: 0x780, ra: 0x510, s0: 0x4c8, s1: 0x6d0, s2: 0x608, s3: 0x7c0, memory: {0x500: 1bd867ed336885f7 4957240d43361471, 0x568: cd3fb0e1bd0e2075 4b0c6ca9e6751e7c, 0x5d0: b153f5bafcd6181d f5d848afac292778, 0x660: 5f9d80c685f5b7f6 eb40df9598883771, 0x778: 252dbdf8caeee365 415a580617d89465, 0x7f0: 29d5597c5c1f2a2b db1adc6521cb4b64, 0x980: 43b88e37d1f51a4e ff390d62380497f7}}
    run: |
      hl.ldip [a6, -10], ->s5, sp
      hl.ldip [a7, 14], ->s6, a0
      hl.ldip [ra, 11], ->s7, a1
      hl.ldip [s0, 7], ->s8, a2
      hl.ldip [s1, -14], ->x0, a3
      hl.ldip [s2, -7], ->x1, a4
      hl.ldip [s3, -9], ->x2, a5
    expect: {sp: 0xf7970438620d39ff, a0: 0x644bcb2165dc1adb, a1: 0x7c1e75e6a96c0c4b, a2: 0x711436430d245749, a3: 0x7137889895df40eb, a4: 0x782729acaf48d8f5, a5: 0x6594d81706585a41, s5: 0x4e1af5d1378eb843, s6: 0x2b2a1f5c7c59d529, s7: 0x75200ebde1b03fcd, s8: 0xf7856833ed67d81b, x0: 0xf6b7f585c6809d5f, x1: 0x1d18d6fcbaf553b1, x2: 0x65e3eecaf8bd2d25}
  - name: turns 14 to 20
    given: {s4: 0xab8, s5: 0xaa8, s6: 0x678, s7: 0x618, s8: 0x750, x0: 0x848, x1: 0x428, memory: {0x480: 1f6fd18e74ebd920 f37d6cbcd1698feb, 0x5f0: d584d4ea1100b875 31f59d0c71dd3cba, 0x608: 9bb559f3b977ac36 45af44a2677588a5, 0x6e8: 4fe3fe2edad2822f 29e9412257e0c9b7, 0x8a8: 630823cddbef016e ff957683b081e356, 0xa70: 59f6737be70d64fc 133b0aeaf8f4103b, 0xa88: 1b918c312844c2bc e96571d799737a93}}
    run: |
      hl.ldip [s4, -6], ->x3, a6
      hl.ldip [s5, -7], ->sp, a7
      hl.ldip [s6, -14], ->a0, ra
      hl.ldip [s7, -5], ->a1, s0
      hl.ldip [s8, -13], ->a2, s1
      hl.ldip [x0, 12], ->a3, s2
      hl.ldip [x1, 11], ->a4, s3
    expect: {sp: 0xfc640de77b73f659, a0: 0x36ac77b9f359b59b, a1: 0x75b80011ead484d5, a2: 0x2f82d2da2efee34f, a3: 0x6e01efdbcd230863, a4: 0x20d9eb748ed16f1f, a6: 0x937a7399d77165e9, a7: 0x3b10f4f8ea0a3b13, ra: 0xa5887567a244af45, s0: 0xba3cdd710c9df531, s1: 0xb7c9e0572241e929, s2: 0x56e381b0837695ff, s3: 0xeb8f69d1bc6c7df3, x3: 0xbcc24428318c911b}
  - name: turns 21 to 27
    given: {sp: 0x480, x2: 0x8e8, x3: 0x618, t: [0x910, 0xa10, 0xb10, 0xad8], memory: {0x4a0: 1f1e60dc4539c553 1979c54228d416b5, 0x5d8: 7dde6eb233b04ac9 4f2159a8531cedd4, 0x938: 7f6b0b95769f5ef2 35f8706ab1197092, 0x9f0: 8bfed3a870eaf88a c777ba61d57f8ef7, 0xac8: 2d7ae322aed4f9b8 13c08bbbf6ef4cc6, 0xae8: e9d63e74515b409b ad48eb378676346a}}
    run: |
      hl.ldip [x2, 10], ->a5, s4
      hl.ldip [x3, -8], ->a6, s5
      hl.ldip [sp, 4], ->a7, s6
      hl.ldip [t#1, 5], ->ra, s7
      hl.ldip [t#2, -4], ->s0, s8
      hl.ldip [t#3, -9], ->s1, x0
      hl.ldip [t#4, 2], ->s2, x1
    expect: {a5: 0xf25e9f76950b6b7f, a6: 0xc94ab033b26ede7d, a7: 0x53c53945dc601e1f, ra: 0xf25e9f76950b6b7f, s0: 0x8af8ea70a8d3fe8b, s1: 0xb8f9d4ae22e37a2d, s2: 0x9b405b51743ed6e9, s4: 0x927019b16a70f835, s5: 0xd4ed1c53a859214f, s6: 0xb516d42842c57919, s7: 0x927019b16a70f835, s8: 0xf78e7fd561ba77c7, x0: 0xc64ceff6bb8bc013, x1: 0x6a34768637eb48ad}
  - name: turns 28 to 31
    given: {u: [0x840, 0x430, 0x948, 0x780], memory: {0x4a8: e16792741a235ed1 b7d2c82f9dff8b36, 0x7a0: 076b170ac8318414 ef65a75ba0b95c14, 0x8a0: edb1aedcb73d1d9c 09d0b8a391d974, 0x8f0: d1de7a0a3aacc17d 6d5a3adeaf125bd7}}
    run: hl.ldip [u#1, 12], ->s3, x2; hl.ldip [u#2, 15], ->s4, x3; hl.ldip [u#3, -11], ->s5, sp; hl.ldip [u#4, 4], ->s6, a0
    expect: {sp: 0xd75b12afde3a5a6d, a0: 0x145cb9a05ba765ef, s3: 0x9c1d3db7dcaeb1ed, s4: 0xd15e231a749267e1, s5: 0x7dc1ac3a0a7aded1, s6: 0x148431c80a176b07, x2: 0x74d991a3b8d009, x3: 0x368bff9d2fc8d2b7}
