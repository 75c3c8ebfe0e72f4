id: PTO-AVS-AGU-HL-LWIP-ALIAS-001
summary: "HL.LWIP: routing, aliasing, nowhere, every code"
instruction: HL.LWIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa40], u: [28, 29, 30, 31], memory: {0xa68: f1892c87b3801772}}
    run: hl.lwip [t#4, 10], ->u, t
    expect: {t: [0x721780b3, 24, 25, 26], u: [0xffffffff872c89f1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4dc], memory: {0x508: 7d16df5819dcdd2d}}
    run: hl.lwip [u#4, 11], ->t, u
    expect: {t: [0x58df167d, 24, 25, 26], u: [0x2ddddc19, 28, 29, 30]}
  - name: U to U
    given: {u: [0x5e4], memory: {0x5e0: 577439d0e3b494de}}
    run: hl.lwip [u#1, -1], ->u, u
    expect: {u: [0xffffffffde94b4e3, 0xffffffffd0397457, 0x5e4]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x424, memory: {0x44c: 55a1a238df56cadd}}
    run: hl.lwip [x3, 10], ->x3, a0
    expect: {a0: 0xffffffffddca56df, x3: 0x38a2a155}
  - name: RegDst1 is SrcL
    given: {x3: 0x80c, memory: {0x828: 09339c78dd7343bb}}
    run: hl.lwip [x3, 7], ->a0, x3
    expect: {a0: 0x789c3309, x3: 0xffffffffbb4373dd}
  - name: both results to one register
    given: {a0: 0xa54, x3: -91, memory: {0xa90: 33e4a0af03f945d2}}
    run: hl.lwip [a0, 15], ->x3, x3
    expect: {x3: 0xffffffffd245f903}
  - name: both results to one queue
    given: {a0: 0xa38, memory: {0xa74: bf67197d5508e3e5}}
    run: hl.lwip [a0, 15], ->t, t
    expect: {t: [0xffffffffe5e30855, 0x7d1967bf]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x28: 69d8e0f905683b82}}
    run: hl.lwip [zero, 10], ->a0, a1
    expect: {a0: 0xfffffffff9e0d869, a1: 0xffffffff823b6805}
  - name: RegDst0 is zero
    given: {a0: 0x920, a1: -91, memory: {0x95c: cb79f8edfd4a4cea}}
    run: hl.lwip [a0, 15], ->zero, a1
    expect: {a1: 0xffffffffea4c4afd}
  - name: RegDst1 is zero
    given: {a0: 0x7d8, a1: -91, memory: {0x7dc: 8b9b0c8e19cc9ed6}}
    run: hl.lwip [a0, 1], ->a1, zero
    expect: {a1: 0xffffffff8e0c9b8b}
  - name: discard codes
    given: {a0: 0x55c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x554: 0dfa833fe9678317}}
    run: |
      hl.lwip [a0, -2], ->discard25, discard28
      hl.lwip [a0, -2], ->discard24, discard25
      hl.lwip [a0, -2], ->discard27, discard24
      hl.lwip [a0, -2], ->discard29, discard27
      hl.lwip [a0, -2], ->discard26, discard29
      hl.lwip [a0, -2], ->discard28, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x580, a0: 0x8b4, a1: 0x974, a2: 0x5e8, a3: 0xfffffffffffc077c, a4: 0x40a70, a5: 0x7f0, memory: {0x594: 71381f30f9fe5e34, 0x5e4: bd50cafde3910614, 0x778: 450a7f34137325, 0x814: cd41f091f123610e, 0x8b4: 9521fa68ef180897, 0x978: 3f5dce791faea5, 0xa70: 939c1d5dd9058abd}}
    run: |
      hl.lwip [sp, 5], ->a7, s6
      hl.lwip [a0, 0], ->ra, s7
      hl.lwip [a1, 1], ->s0, s8
      hl.lwip [a2, -1], ->s1, x0
      hl.lwip [a3, 0xffff], ->s2, x1
      hl.lwip [a4, -0x10000], ->s3, x2
      hl.lwip [a5, 9], ->s4, x3
    expect: {a7: 0x301f3871, ra: 0x68fa2195, s0: 0x79ce5d3f, s1: 0xfffffffffdca50bd, s2: 0x347f0a45, s3: 0x5d1d9c93, s4: 0xffffffff91f041cd, s6: 0x345efef9, s7: 0xffffffff970818ef, s8: 0xa5ae1f, x0: 0x140691e3, x1: 0x257313, x2: 0xffffffffbd8a05d9, x3: 0xe6123f1}
  - name: turns 7 to 13
    given: {a6: 0x6bc, a7: 0x78c, ra: 0xa84, s0: 0x884, s1: 0x924, s2: 0x714, s3: 0x890, memory: {0x6dc: e780a929912cc55a, 0x71c: d915da3e5f11dcd0, 0x7bc: 992e4089bb6c65a0, 0x84c: 052e5c13f1d9fc11, 0x86c: 61e12b808d355690, 0x904: 35afbfc71759544a, 0xa98: 4d79be88d740f178}}
    run: |
      hl.lwip [a6, 8], ->s5, sp
      hl.lwip [a7, 12], ->s6, a0
      hl.lwip [ra, 5], ->s7, a1
      hl.lwip [s0, -14], ->s8, a2
      hl.lwip [s1, -8], ->x0, a3
      hl.lwip [s2, 2], ->x1, a4
      hl.lwip [s3, -9], ->x2, a5
    expect: {sp: 0x5ac52c91, a0: 0xffffffffa0656cbb, a1: 0x78f140d7, a2: 0x11fcd9f1, a3: 0x4a545917, a4: 0xffffffffd0dc115f, a5: 0xffffffff9056358d, s5: 0x29a980e7, s6: 0xffffffff89402e99, s7: 0xffffffff88be794d, s8: 0x135c2e05, x0: 0xffffffffc7bfaf35, x1: 0x3eda15d9, x2: 0xffffffff802be161}
  - name: turns 14 to 20
    given: {s4: 0x80c, s5: 0x690, s6: 0x960, s7: 0x9b8, s8: 0x9b8, x0: 0x89c, x1: 0x83c, memory: {0x68c: 050101722be77b8e, 0x814: 65b58611877b083d 0000000037a2349c 13057878, 0x874: c1d87dca115ac8a8, 0x990: a1c1bc40c1556c9f 00000000e3406ff7 c5466ae6, 0x9c0: 8bbf1893c9078eba}}
    run: |
      hl.lwip [s4, 2], ->x3, a6
      hl.lwip [s5, -1], ->sp, a7
      hl.lwip [s6, 15], ->a0, ra
      hl.lwip [s7, 2], ->a1, s0
      hl.lwip [s8, -10], ->a2, s1
      hl.lwip [x0, -10], ->a3, s2
      hl.lwip [x1, -7], ->a4, s3
    expect: {sp: 0x72010105, a0: 0xfffffffff76f40e3, a1: 0xffffffff9318bf8b, a2: 0x40bcc1a1, a3: 0xffffffffca7dd8c1, a4: 0xffffffff9c34a237, a6: 0x3d087b87, a7: 0xffffffff8e7be72b, ra: 0xffffffffe66a46c5, s0: 0xffffffffba8e07c9, s1: 0xffffffff9f6c55c1, s2: 0xffffffffa8c85a11, s3: 0x78780513, x3: 0x1186b565}
  - name: turns 21 to 27
    given: {sp: 0x8f0, x2: 0x87c, x3: 0x710, t: [0xa6c, 0x62c, 0x788, 0x8bc], memory: {0x5f8: 8b1936f3b1f83019, 0x6f0: 032cb4fd355f8f3e, 0x7c4: 579f19fb051ac627, 0x85c: 29d211a0b788393e, 0x890: 7fb2450db3e94a86, 0x8bc: 4bad7c729f1f7429, 0xa54: e5457dd56de2433e}}
    run: |
      hl.lwip [x2, -8], ->a5, s4
      hl.lwip [x3, -8], ->a6, s5
      hl.lwip [sp, -13], ->a7, s6
      hl.lwip [t#1, -6], ->ra, s7
      hl.lwip [t#2, -13], ->s0, s8
      hl.lwip [t#3, 15], ->s1, x0
      hl.lwip [t#4, -11], ->s2, x1
    expect: {a5: 0xffffffffa011d229, a6: 0xfffffffffdb42c03, a7: 0x727cad4b, ra: 0xffffffffd57d45e5, s0: 0xfffffffff336198b, s1: 0xfffffffffb199f57, s2: 0xd45b27f, s4: 0x3e3988b7, s5: 0x3e8f5f35, s6: 0x29741f9f, s7: 0x3e43e26d, s8: 0x1930f8b1, x0: 0x27c61a05, x1: 0xffffffff864ae9b3}
  - name: turns 28 to 31
    given: {u: [0x818, 0x884, 0x5fc, 0xafc], memory: {0x638: 298d21c5d1f4209b, 0x844: 694cb8d76d4fbb2a, 0x8b4: 3beffed93d44a6e3, 0xae8: 293f526cbf3bca49}}
    run: hl.lwip [u#1, 11], ->s3, x2; hl.lwip [u#2, 12], ->s4, x3; hl.lwip [u#3, 15], ->s5, sp; hl.lwip [u#4, -5], ->s6, a0
    expect: {sp: 0xffffffff9b20f4d1, a0: 0x49ca3bbf, s3: 0xffffffffd7b84c69, s4: 0xffffffffd9feef3b, s5: 0xffffffffc5218d29, s6: 0x6c523f29, x2: 0x2abb4f6d, x3: 0xffffffffe3a6443d}
