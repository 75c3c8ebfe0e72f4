id: PTO-AVS-AGU-LD-PCR-ALIAS-001
summary: "LD.PCR: routing, aliasing, nowhere, every code"
instruction: LD.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x698: d9c00a75f8297019}}
    run: ld.pcr [0x166], ->u
    expect: {u: [0x197029f8750ac0d9, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x468: e75b817c6792ce15}}
    run: ld.pcr [218], ->t
    expect: {t: [0x15ce92677c815be7, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x988: 9d9e04ba2f7db012}}
    run: ld.pcr [0x222], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x678: 713f521e6a1223dc}}
    run: ld.pcr [0x15e], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x7e0: 6351934138d8b3ef}}
    run: ld.pcr [0x1b8], ->sp
    expect: {sp: 0xefb3d83841935163}
  - name: turn 4
    given: {tpc: 0xfffffffffffc0ad4, a3: -91, memory: {0xad0: 49de0342097270e3}}
    run: ld.pcr [0xffff], ->a3
    expect: {a3: 0xe37072094203de49}
  - name: turn 5
    given: {tpc: 0x40478, a4: -91, memory: {0x478: c341a8e6079bbd0d}}
    run: ld.pcr [-0x10000], ->a4
    expect: {a4: 0xdbd9b07e6a841c3}
  - name: turn 6
    given: {a5: -91, memory: {0x610: 25324c8a03ed5351}}
    run: ld.pcr [0x144], ->a5
    expect: {a5: 0x5153ed038a4c3225}
  - name: turn 7
    given: {a6: -91, memory: {0x778: 2bcf83918fb575f8}}
    run: ld.pcr [0x19e], ->a6
    expect: {a6: 0xf875b58f9183cf2b}
  - name: turn 8
    given: {a7: -91, memory: {0x528: 1d034b8fd1e8442e}}
    run: ld.pcr [0x10a], ->a7
    expect: {a7: 0x2e44e8d18f4b031d}
  - name: turn 9
    given: {ra: -91, memory: {0x928: 81e732f818a32bd3}}
    run: ld.pcr [0x20a], ->ra
    expect: {ra: 0xd32ba318f832e781}
  - name: turn 10
    given: {s0: -91, memory: {0x848: 6d7b6c2680867535}}
    run: ld.pcr [0x1d2], ->s0
    expect: {s0: 0x35758680266c7b6d}
  - name: turn 11
    given: {s1: -91, memory: {0x7e0: 6f4079540fd53575}}
    run: ld.pcr [0x1b8], ->s1
    expect: {s1: 0x7535d50f5479406f}
  - name: turn 12
    given: {s2: -91, memory: {0x568: bbcd330bd7775784}}
    run: ld.pcr [0x11a], ->s2
    expect: {s2: 0x845777d70b33cdbb}
  - name: turn 13
    given: {s3: -91, memory: {0x830: 1de07f1084ed0b23}}
    run: ld.pcr [0x1cc], ->s3
    expect: {s3: 0x230bed84107fe01d}
  - name: turn 14
    given: {s4: -91, memory: {0x9f0: 13e47aa141555424}}
    run: ld.pcr [0x23c], ->s4
    expect: {s4: 0x24545541a17ae413}
  - name: turn 15
    given: {s5: -91, memory: {0x4f0: ade8a814a411f86f}}
    run: ld.pcr [252], ->s5
    expect: {s5: 0x6ff811a414a8e8ad}
  - name: turn 16
    given: {s6: -91, memory: {0x5d8: 73650b3c4cb7c8e4}}
    run: ld.pcr [0x136], ->s6
    expect: {s6: 0xe4c8b74c3c0b6573}
  - name: turn 17
    given: {s7: -91, memory: {0x7c8: 7be12fb95ca9119b}}
    run: ld.pcr [0x1b2], ->s7
    expect: {s7: 0x9b11a95cb92fe17b}
  - name: turn 18
    given: {s8: -91, memory: {0x5a8: 195797b13b66b029}}
    run: ld.pcr [0x12a], ->s8
    expect: {s8: 0x29b0663bb1975719}
  - name: turn 19
    given: {x0: -91, memory: {0x600: addc24565f72acc4}}
    run: ld.pcr [0x140], ->x0
    expect: {x0: 0xc4ac725f5624dcad}
  - name: turn 20
    given: {x1: -91, memory: {0x7c0: 634f8410b06f3cbe}}
    run: ld.pcr [0x1b0], ->x1
    expect: {x1: 0xbe3c6fb010844f63}
  - name: turn 21
    given: {x2: -91, memory: {0x9c8: 150e343e93038ff8}}
    run: ld.pcr [0x232], ->x2
    expect: {x2: 0xf88f03933e340e15}
  - name: turn 22
    given: {x3: -91, memory: {0x968: 1d46ada8a5420e22}}
    run: ld.pcr [0x21a], ->x3
    expect: {x3: 0x220e42a5a8ad461d}
  - name: turn 23
    given: {sp: -91, memory: {0x4c0: 81f7382767e5bd91}}
    run: ld.pcr [240], ->sp
    expect: {sp: 0x91bde5672738f781}
  - name: turn 24
    given: {a0: -91, memory: {0x840: 93ee90ac870a82e9}}
    run: ld.pcr [0x1d0], ->a0
    expect: {a0: 0xe9820a87ac90ee93}
  - name: turn 25
    given: {a1: -91, memory: {0x698: b1b0e88eb710c301}}
    run: ld.pcr [0x166], ->a1
    expect: {a1: 0x1c310b78ee8b0b1}
  - name: turn 26
    given: {a2: -91, memory: {0x960: f3026aaa96705074}}
    run: ld.pcr [0x218], ->a2
    expect: {a2: 0x74507096aa6a02f3}
  - name: turn 27
    given: {a3: -91, memory: {0x9f8: 5d67429a2e106717}}
    run: ld.pcr [0x23e], ->a3
    expect: {a3: 0x1767102e9a42675d}
  - name: turn 28
    given: {a4: -91, memory: {0x7e0: b52f605d638ba2f7}}
    run: ld.pcr [0x1b8], ->a4
    expect: {a4: 0xf7a28b635d602fb5}
  - name: turn 29
    given: {a5: -91, memory: {0x680: 053c5442981f164a}}
    run: ld.pcr [0x160], ->a5
    expect: {a5: 0x4a161f9842543c05}
  - name: turn 30
    given: {a6: -91, memory: {0x780: ff94aece36737390}}
    run: ld.pcr [0x1a0], ->a6
    expect: {a6: 0x90737336ceae94ff}
  - name: turn 31
    given: {a7: -91, memory: {0x4e8: 4dba62f4959a8ad5}}
    run: ld.pcr [250], ->a7
    expect: {a7: 0xd58a9a95f462ba4d}
