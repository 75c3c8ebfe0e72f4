id: PTO-AVS-AGU-SW-ALIAS-001
summary: "SW: routing, aliasing, nowhere, every code"
instruction: SW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, -4, 0x47175e7c4efa60e6], u: [28, 29, 30, 0x9e0], memory: {0x9d0: 991a346f}}
    run: sw t#4, [u#4, t#3<<2]
    expect: {memory: {0x9d0: e660fa4e}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa24], u: [13, 29, 30, 0x5c92e670b0a4167c], memory: {0xa58: 57a0709c}}
    run: sw u#4, [t#4, u#1<<2]
    expect: {memory: {0xa58: 7c16a4b0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x1f8, memory: {0x9d8: 31c0e6ec}}
    run: sw x3, [x3, x3<<2]
    expect: {memory: {0x9d8: f8010000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x998, a1: 15, memory: {0x9d4: 1b20c41b}}
    run: sw zero, [a0, a1<<2]
    expect: {memory: {0x9d4: 00000000}}
  - name: SrcL is zero
    given: {a0: 0xe54916e7dd1d7a4f, a1: 5, memory: {0x14: d7dff7ab}}
    run: sw a0, [zero, a1<<2]
    expect: {memory: {0x14: 4f7a1ddd}}
  - name: SrcR is zero
    given: {a0: 0x97e53ec38c26284b, a1: 0x524, memory: {0x524: 23f910df}}
    run: sw a0, [a1, zero<<2]
    expect: {memory: {0x524: 4b28268c}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x180d93deb971922b, a0: 0xc5353fd20c2c43f9, a1: 0xfc529c3b6a51a0f, a2: 0x852d95294fdef822, a3: 0x237641988495902e, a4: 0x33278970eb20805e, a5: 0xad3a8fe3596ffb1c, a7: 0x4a4, ra: 0xfffffffc000007b0, s0: 0x8c0, s1: 0x700, s2: 0x9d0, s3: 0x7ec, s4: 0x52c, s6: -13, s7: -10, s8: -6, x0: -3, x1: 14, x2: 10, x3: 10, memory: {0x4d8: 23f5eff2, 0x554: b3943d5c, 0x6f4: 035d7aa6, 0x788: 8ba5f155, 0x814: 4763a386, 0x8a8: 658fdefd, 0x998: 17a14fb3}}
    run: sw sp, [a7, s6.neg<<2]; sw a0, [ra, s7.uw<<2]; sw a1, [s0, s8.sw<<2]; sw a2, [s1, x0<<2]; sw a3, [s2, x1.neg<<2]; sw a4, [s3, x2.uw<<2]; sw a5, [s4, x3.sw<<2]
    expect: {memory: {0x4d8: 2b9271b9, 0x554: 1cfb6f59, 0x6f4: 22f8de4f, 0x788: f9432c0c, 0x814: 5e8020eb, 0x8a8: 0f1aa5b6, 0x998: 2e909584}}
  - name: turns 7 to 13
    given: {sp: -2, a0: 9, a1: 6, a2: -2, a3: 8, a4: -6, a5: 4, a6: 0x8eec18d7aacaf4ef, a7: 0x1f93bcd6a5dfb0c, ra: 0x7884e1809c5e9dd0, s0: 0xb1f7d0c0766c9f35, s1: 0x2cd09a55bbafaa11, s2: 0x6abd3a30aad5a880, s3: 0x1f0aa9667e9dcc62, s5: 0x45c, s6: 0x560, s7: 0x5f4, s8: 0x6c8, x0: 0x864, x1: 0x9c0, x2: 0x868, memory: {0x454: 1b374690, 0x53c: d39a6d69, 0x60c: 111b9e40, 0x6c0: cfa97bf2, 0x878: 8d0658b2, 0x884: 3f0c4e93, 0x9d8: 716883b2}}
    run: sw a6, [s5, sp<<2]; sw a7, [s6, a0.neg<<2]; sw ra, [s7, a1.uw<<2]; sw s0, [s8, a2.sw<<2]; sw s1, [x0, a3<<2]; sw s2, [x1, a4.neg<<2]; sw s3, [x2, a5.uw<<2]
    expect: {memory: {0x454: eff4caaa, 0x53c: 0cfb5d6a, 0x60c: d09d5e9c, 0x6c0: 359f6c76, 0x878: 62cc9d7e, 0x884: 11aaafbb, 0x9d8: 80a8d5aa}}
  - name: turns 14 to 20
    given: {sp: 0x840, a0: 0x5a4, a1: 0x468, a2: 0x9b4, a3: 0x750, a4: 0xa60, a6: -12, a7: 13, ra: 12, s0: 1, s1: 7, s2: 3, s3: -14, s4: 0x9a2dac7f48c28184, s5: 0x21e7372e1ff77eba, s6: 0xf0ca28be79cb95cf, s7: 0x7a4173c889514a94, s8: 0x3c2746d435404ac1, x0: 0x1f9824217f91829a, x1: 0x3dc2b0956a393a58, x3: 0xa60, memory: {0x46c: 93e40fa7, 0x574: 9b2559e7, 0x75c: 41e52667, 0x874: 53af9cc1, 0x9d0: a37fcd39, 0xa30: 493fd78c, 0xa98: 2f0fc924}}
    run: sw s4, [x3, a6.sw<<2]; sw s5, [sp, a7<<2]; sw s6, [a0, ra.neg<<2]; sw s7, [a1, s0.uw<<2]; sw s8, [a2, s1.sw<<2]; sw x0, [a3, s2<<2]; sw x1, [a4, s3.neg<<2]
    expect: {memory: {0x46c: 944a5189, 0x574: cf95cb79, 0x75c: 9a82917f, 0x874: ba7ef71f, 0x9d0: c14a4035, 0xa30: 8481c248, 0xa98: 583a396a}}
  - name: turns 21 to 24
    given: {sp: 0xaf96ed0493e4cd67, a5: 0xfffffffc00000868, a6: 0x560, a7: 0x564, s4: -12, s5: 6, s6: -11, x2: 0x7f6ea389cb0021a, x3: 0x268f4c6e5bbb7fb8, t: [0xb73ebbc8cea59eb3, 0x57c, -4], memory: {0x538: 935587ff, 0x578: 8bf88f29, 0x58c: 8755b952, 0x838: 416450d9}}
    run: sw x2, [a5, s4.uw<<2]; sw x3, [a6, s5.sw<<2]; sw sp, [a7, s6<<2]; sw t#1, [t#2, t#3.neg<<2]
    expect: {memory: {0x538: 67cde493, 0x578: b87fbb5b, 0x58c: b39ea5ce, 0x838: 1a02b09c}}
  - name: turns 25
    given: {t: [24, 0x8c2fe97570d585c1, 0xfffffffc00000a9c, -15], memory: {0xa60: efda72d1}}
    run: sw t#2, [t#3, t#4.uw<<2]
    expect: {memory: {0xa60: c185d570}}
  - name: turns 26
    given: {t: [24, 25, 0x30fcfbe206757210, 0x774], u: [-4], memory: {0x764: 639da0a6}}
    run: sw t#3, [t#4, u#1.sw<<2]
    expect: {memory: {0x764: 10727506}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xb0dff3a25e10ef3e], u: [0x900, -4], memory: {0x8f0: c1c344aa}}
    run: sw t#4, [u#1, u#2<<2]
    expect: {memory: {0x8f0: 3eef105e}}
  - name: turns 28
    given: {u: [0x544c798eba3b8dc3, 0x834, 7], memory: {0x818: f312621f}}
    run: sw u#1, [u#2, u#3.neg<<2]
    expect: {memory: {0x818: c38d3bba}}
  - name: turns 29
    given: {u: [28, 0x96aeb8307449c08c, 0xfffffffc00000574, -13], memory: {0x540: 0fbe7665}}
    run: sw u#2, [u#3, u#4.uw<<2]
    expect: {memory: {0x540: 8cc04974}}
  - name: turns 30
    given: {t: [-12], u: [28, 29, 0x5924cecf7fd55ac8, 0xab0], memory: {0xa80: 81c5380f}}
    run: sw u#3, [u#4, t#1.sw<<2]
    expect: {memory: {0xa80: c85ad57f}}
  - name: turns 31
    given: {t: [0x5c4, 11], u: [28, 29, 30, 0xfb64d15a662e0b22], memory: {0x5f0: 31258928}}
    run: sw u#4, [t#1, t#2<<2]
    expect: {memory: {0x5f0: 220b2e66}}
