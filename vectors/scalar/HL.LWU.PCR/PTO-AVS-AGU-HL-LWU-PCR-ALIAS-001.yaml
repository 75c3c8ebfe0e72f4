id: PTO-AVS-AGU-HL-LWU-PCR-ALIAS-001
summary: "HL.LWU.PCR: routing, aliasing, nowhere, every code"
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {memory: {0x954: 8591eff7}}
    run: hl.lwu.pcr [0x215], ->u
    expect: {u: [0xf7ef9185, 28, 29, 30]}
  - name: full queues, U to T
    given: {memory: {0x944: e554b3f1}}
    run: hl.lwu.pcr [0x211], ->t
    expect: {t: [0xf1b354e5, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {memory: {0x584: dfb0e479}}
    run: hl.lwu.pcr [0x121], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x558: 6db62393}}
    run: |
      hl.lwu.pcr [0x116], ->discard28
      hl.lwu.pcr [0x116], ->discard27
      hl.lwu.pcr [0x116], ->discard25
      hl.lwu.pcr [0x116], ->discard29
      hl.lwu.pcr [0x116], ->discard26
      hl.lwu.pcr [0x116], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: -91, memory: {0x6c4: 37ea6ca7}}
    run: hl.lwu.pcr [0x171], ->sp
    expect: {sp: 0xa76cea37}
  - name: turn 4
    given: {tpc: 0xffffffffc0000668, a3: -91, memory: {0x664: e5bdca53}}
    run: hl.lwu.pcr [0xfffffff], ->a3
    expect: {a3: 0x53cabde5}
  - name: turn 5
    given: {tpc: 0x40000928, a4: -91, memory: {0x928: 9d33be32}}
    run: hl.lwu.pcr [-0x10000000], ->a4
    expect: {a4: 0x32be339d}
  - name: turn 6
    given: {a5: -91, memory: {0x710: 4fa32710}}
    run: hl.lwu.pcr [0x184], ->a5
    expect: {a5: 0x1027a34f}
  - name: turn 7
    given: {a6: -91, memory: {0xa20: ad7d3a20}}
    run: hl.lwu.pcr [0x248], ->a6
    expect: {a6: 0x203a7dad}
  - name: turn 8
    given: {a7: -91, memory: {0x5a4: b7b74c91}}
    run: hl.lwu.pcr [0x129], ->a7
    expect: {a7: 0x914cb7b7}
  - name: turn 9
    given: {ra: -91, memory: {0x4f0: e972de23}}
    run: hl.lwu.pcr [252], ->ra
    expect: {ra: 0x23de72e9}
  - name: turn 10
    given: {s0: -91, memory: {0xaa4: 67b6ebb1}}
    run: hl.lwu.pcr [0x269], ->s0
    expect: {s0: 0xb1ebb667}
  - name: turn 11
    given: {s1: -91, memory: {0x670: cd0b9621}}
    run: hl.lwu.pcr [0x15c], ->s1
    expect: {s1: 0x21960bcd}
  - name: turn 12
    given: {s2: -91, memory: {0x920: 4d0a5a9b}}
    run: hl.lwu.pcr [0x208], ->s2
    expect: {s2: 0x9b5a0a4d}
  - name: turn 13
    given: {s3: -91, memory: {0x718: 87027b34}}
    run: hl.lwu.pcr [0x186], ->s3
    expect: {s3: 0x347b0287}
  - name: turn 14
    given: {s4: -91, memory: {0x4d0: a5f0ecbc}}
    run: hl.lwu.pcr [244], ->s4
    expect: {s4: 0xbcecf0a5}
  - name: turn 15
    given: {s5: -91, memory: {0xad0: eb7f3059}}
    run: hl.lwu.pcr [0x274], ->s5
    expect: {s5: 0x59307feb}
  - name: turn 16
    given: {s6: -91, memory: {0x64c: dd1ed8fc}}
    run: hl.lwu.pcr [0x153], ->s6
    expect: {s6: 0xfcd81edd}
  - name: turn 17
    given: {s7: -91, memory: {0x92c: 01529157}}
    run: hl.lwu.pcr [0x20b], ->s7
    expect: {s7: 0x57915201}
  - name: turn 18
    given: {s8: -91, memory: {0x848: 4788c048}}
    run: hl.lwu.pcr [0x1d2], ->s8
    expect: {s8: 0x48c08847}
  - name: turn 19
    given: {x0: -91, memory: {0x7bc: 6fc6b56b}}
    run: hl.lwu.pcr [0x1af], ->x0
    expect: {x0: 0x6bb5c66f}
  - name: turn 20
    given: {x1: -91, memory: {0x7c8: 850440e6}}
    run: hl.lwu.pcr [0x1b2], ->x1
    expect: {x1: 0xe6400485}
  - name: turn 21
    given: {x2: -91, memory: {0x860: bb030524}}
    run: hl.lwu.pcr [0x1d8], ->x2
    expect: {x2: 0x240503bb}
  - name: turn 22
    given: {x3: -91, memory: {0x798: bfdc1b}}
    run: hl.lwu.pcr [0x1a6], ->x3
    expect: {x3: 0x1bdcbf}
  - name: turn 23
    given: {sp: -91, memory: {0x870: 077997b8}}
    run: hl.lwu.pcr [0x1dc], ->sp
    expect: {sp: 0xb8977907}
  - name: turn 24
    given: {a0: -91, memory: {0x7dc: 854c2f82}}
    run: hl.lwu.pcr [0x1b7], ->a0
    expect: {a0: 0x822f4c85}
  - name: turn 25
    given: {a1: -91, memory: {0x618: a583a04f}}
    run: hl.lwu.pcr [0x146], ->a1
    expect: {a1: 0x4fa083a5}
  - name: turn 26
    given: {a2: -91, memory: {0x48c: 7511d353}}
    run: hl.lwu.pcr [227], ->a2
    expect: {a2: 0x53d31175}
  - name: turn 27
    given: {a3: -91, memory: {0x5c4: cbbdb60b}}
    run: hl.lwu.pcr [0x131], ->a3
    expect: {a3: 0xbb6bdcb}
  - name: turn 28
    given: {a4: -91, memory: {0x74c: ffa81f8f}}
    run: hl.lwu.pcr [0x193], ->a4
    expect: {a4: 0x8f1fa8ff}
  - name: turn 29
    given: {a5: -91, memory: {0x4b4: bda516b1}}
    run: hl.lwu.pcr [237], ->a5
    expect: {a5: 0xb116a5bd}
  - name: turn 30
    given: {a6: -91, memory: {0x5b0: 4720455a}}
    run: hl.lwu.pcr [0x12c], ->a6
    expect: {a6: 0x5a452047}
  - name: turn 31
    given: {a7: -91, memory: {0x600: 1f5d2052}}
    run: hl.lwu.pcr [0x140], ->a7
    expect: {a7: 0x52205d1f}
