id: PTO-AVS-AGU-HL-SWI-PO-ALIAS-001
summary: "HL.SWI.PO: routing, aliasing, nowhere, every code"
instruction: HL.SWI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x89d6b5850581f9b4], u: [28, 29, 30, 0x6a0], memory: {0x6a0: cfda8df0}}
    run: hl.swi.po t#4, [u#4, -5], ->u
    expect: {u: [0x68c, 28, 29, 30], memory: {0x6a0: b4f98105}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x498], u: [28, 29, 30, 0xe699db73ae312e6b], memory: {0x498: 21f11195}}
    run: hl.swi.po u#4, [t#4, 3], ->t
    expect: {t: [0x4a4, 24, 25, 26], memory: {0x498: 6b2e31ae}}
  - name: U to U
    given: {u: [0x496f34311f75d677, 0x548], memory: {0x548: d5d60d37}}
    run: hl.swi.po u#1, [u#2, -12], ->u
    expect: {u: [0x518, 0x496f34311f75d677, 0x548], memory: {0x548: 77d6751f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x63c, x3: 0x71f6a92d2425b5ee, memory: {0x63c: 65ef322e}}
    run: hl.swi.po x3, [a0, -15], ->x3
    expect: {x3: 0x600, memory: {0x63c: eeb52524}}
  - name: RegDst is SrcR
    given: {a0: 0xec52ce140595015f, x3: 0xa5c, memory: {0xa5c: 85b15f77}}
    run: hl.swi.po a0, [x3, 2], ->x3
    expect: {x3: 0xa64, memory: {0xa5c: 5f019505}}
  - name: one register in every source
    given: {a0: -91, x3: 0x590, memory: {0x590: d9ce5dfd}}
    run: hl.swi.po x3, [x3, 12], ->a0
    expect: {a0: 0x5c0, memory: {0x590: 90050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x79c, a1: -91, memory: {0x79c: 7d954998}}
    run: hl.swi.po zero, [a0, 10], ->a1
    expect: {a1: 0x7c4, memory: {0x79c: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x7386d9ac27fd41df, a1: 0x46c, memory: {0x46c: 73e558d9}}
    run: hl.swi.po a0, [a1, -3], ->zero
    expect: {memory: {0x46c: df41fd27}}
  - name: discard codes
    given: {a0: 0xbe117f9748df9eff, a1: 0xaac, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaac: 7f1a9b1e}}
    run: |
      hl.swi.po a0, [a1, -1], ->discard28
      hl.swi.po a0, [a1, -1], ->discard27
      hl.swi.po a0, [a1, -1], ->discard29
      hl.swi.po a0, [a1, -1], ->discard24
      hl.swi.po a0, [a1, -1], ->discard25
      hl.swi.po a0, [a1, -1], ->discard26
    expect: {memory: {0xaac: ff9edf48}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x8f46bcd55d092820, a0: 0x6c64498399aa4c3f, a1: 0x75aef14ec9c4dec6, a2: 0xaca517e7722309d2, a3: 0x5c5072f956e531ae, a4: 0xa08ef3dea6b9bad1, a5: 0x98f4b179a651def0, a7: 0x4a4, ra: 0x608, s0: 0xaf0, s1: 0x9d4, s2: 0x450, s3: 0x4f4, s4: 0x704, memory: {0x450: a5da685c, 0x4a4: 69e42a90, 0x4f4: 1dc9bba4, 0x608: 1b404761, 0x704: cd637c9d, 0x9d4: d189bf70, 0xaf0: 5d839a50}}
    run: |
      hl.swi.po sp, [a7, -1], ->s6
      hl.swi.po a0, [ra, 0], ->s7
      hl.swi.po a1, [s0, 1], ->s8
      hl.swi.po a2, [s1, -1], ->x0
      hl.swi.po a3, [s2, 0xffff], ->x1
      hl.swi.po a4, [s3, -0x10000], ->x2
      hl.swi.po a5, [s4, 12], ->x3
    expect: {s6: 0x4a0, s7: 0x608, s8: 0xaf4, x0: 0x9d0, x1: 0x4044c, x2: 0xfffffffffffc04f4, x3: 0x734, memory: {0x450: ae31e556, 0x4a4: 2028095d, 0x4f4: d1bab9a6, 0x608: 3f4caa99, 0x704: f0de51a6, 0x9d4: d2092372, 0xaf0: c6dec4c9}}
  - name: turns 7 to 13
    given: {a6: 0x2a1f825e4daa290b, a7: 0x66aabebbeac2342d, ra: 0x84327d871505000, s0: 0x14228b929d2b5b49, s1: 0x8f5e765f3a05affc, s2: 0x5d1c96fc06baa756, s3: 0x1d5e97b484f6752e, s5: 0x9d4, s6: 0x458, s7: 0x718, s8: 0xa04, x0: 0x53c, x1: 0x694, x2: 0x65c, memory: {0x458: bd0312e9, 0x53c: 77ead146, 0x65c: 115264bb, 0x694: abb9e02c, 0x718: 9392a7d3, 0x9d4: 33c9b24d, 0xa04: 11ea1313}}
    run: |
      hl.swi.po a6, [s5, 8], ->sp
      hl.swi.po a7, [s6, 4], ->a0
      hl.swi.po ra, [s7, 10], ->a1
      hl.swi.po s0, [s8, 13], ->a2
      hl.swi.po s1, [x0, -12], ->a3
      hl.swi.po s2, [x1, -13], ->a4
      hl.swi.po s3, [x2, 8], ->a5
    expect: {sp: 0x9f4, a0: 0x468, a1: 0x740, a2: 0xa38, a3: 0x50c, a4: 0x660, a5: 0x67c, memory: {0x458: 2d34c2ea, 0x53c: fcaf053a, 0x65c: 2e75f684, 0x694: 56a7ba06, 0x718: 00505071, 0x9d4: 0b29aa, 0xa04: 495b2b9d}}
  - name: turns 14 to 20
    given: {sp: 0x534, a0: 0x5f8, a1: 0x7a8, a2: 0x7bc, a3: 0x468, a4: 0x8a0, s4: 0x4392133e02bfc927, s5: 0x2353882b246c96ca, s6: 0xddb6a254dd5c6f0b, s7: 0xc68d96efbfb8c849, s8: 0x85abd3e807240b1, x0: 0x2ca3ca7550feaab3, x1: 0x3892ba3de465fa95, x3: 0x930, memory: {0x468: 8d15e5a6, 0x534: dfdea174, 0x5f8: 43341bfd, 0x7a8: 3fe18e05, 0x7bc: fb4cdd74, 0x8a0: e3707754, 0x930: c18ce761}}
    run: |
      hl.swi.po s4, [x3, -9], ->a6
      hl.swi.po s5, [sp, 2], ->a7
      hl.swi.po s6, [a0, 5], ->ra
      hl.swi.po s7, [a1, 7], ->s0
      hl.swi.po s8, [a2, -1], ->s1
      hl.swi.po x0, [a3, 13], ->s2
      hl.swi.po x1, [a4, -12], ->s3
    expect: {a6: 0x90c, a7: 0x53c, ra: 0x60c, s0: 0x7c4, s1: 0x7b8, s2: 0x49c, s3: 0x870, memory: {0x468: b3aafe50, 0x534: ca966c24, 0x5f8: 0b6f5cdd, 0x7a8: 49c8b8bf, 0x7bc: b1407280, 0x8a0: 95fa65e4, 0x930: 27c9bf02}}
  - name: turns 21 to 24
    given: {sp: 0x837486f30c941545, a5: 0xa1c, a6: 0x910, a7: 0x95c, x2: 0xab4f0005558f0429, x3: 0x80ed28bf8109d703, t: [0x40d2bf4da370983c, 0x55c], memory: {0x55c: bd0cc5, 0x910: c39d8895, 0x95c: 69fff867, 0xa1c: 0576dc52}}
    run: hl.swi.po x2, [a5, 11], ->s4; hl.swi.po x3, [a6, -10], ->s5; hl.swi.po sp, [a7, -10], ->s6; hl.swi.po t#1, [t#2, -6], ->s7
    expect: {s4: 0xa48, s5: 0x8e8, s6: 0x934, s7: 0x544, memory: {0x55c: 3c9870a3, 0x910: 03d70981, 0x95c: 4515940c, 0xa1c: 29048f55}}
  - name: turns 25
    given: {t: [24, 0x9a086c3057382dd5, 0x768], memory: {0x768: 156dd462}}
    run: hl.swi.po t#2, [t#3, -3], ->s8
    expect: {s8: 0x75c, memory: {0x768: d52d3857}}
  - name: turns 26
    given: {t: [24, 25, 0xe5a5de7544415248, 0x768], memory: {0x768: bb9a2ee1}}
    run: hl.swi.po t#3, [t#4, 13], ->x0
    expect: {x0: 0x79c, memory: {0x768: 48524144}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xe127a243f8b46a98], u: [0x520], memory: {0x520: cf33d704}}
    run: hl.swi.po t#4, [u#1, -1], ->x1
    expect: {x1: 0x51c, memory: {0x520: 986ab4f8}}
  - name: turns 28
    given: {u: [0x4dfd82423f153ad0, 0x7dc], memory: {0x7dc: 4fd9524e}}
    run: hl.swi.po u#1, [u#2, 3], ->x2
    expect: {x2: 0x7e8, memory: {0x7dc: d03a153f}}
  - name: turns 29
    given: {u: [28, 0xc9245ff4248ebe70, 0x52c], memory: {0x52c: f7cabedb}}
    run: hl.swi.po u#2, [u#3, -4], ->x3
    expect: {x3: 0x51c, memory: {0x52c: 70be8e24}}
  - name: turns 30
    given: {u: [28, 29, 0x39194a4b5606584c, 0x6b0], memory: {0x6b0: f9518d9f}}
    run: hl.swi.po u#3, [u#4, 6], ->sp
    expect: {sp: 0x6c8, memory: {0x6b0: 4c580656}}
  - name: turns 31
    given: {t: [0x8f4], u: [28, 29, 30, 0xd69bb3cb440ca366], memory: {0x8f4: a18350f7}}
    run: hl.swi.po u#4, [t#1, -8], ->a0
    expect: {a0: 0x8d4, memory: {0x8f4: 66a30c44}}
