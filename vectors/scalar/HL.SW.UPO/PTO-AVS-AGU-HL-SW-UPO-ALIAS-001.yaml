id: PTO-AVS-AGU-HL-SW-UPO-ALIAS-001
summary: "HL.SW.UPO: routing, aliasing, nowhere, every code"
instruction: HL.SW.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [4, 25, 26, 0xbc4df163ebc3942a], u: [28, 29, 30, 0x670], memory: {0x670: 4733c5cd}}
    run: hl.sw.upo t#4, [u#4, t#1], ->u
    expect: {u: [0x674, 28, 29, 30], memory: {0x670: 2a94c3eb}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4c4], u: [8, 29, 30, 0xdd66daa520f2be80], memory: {0x4c4: e9c6f7fc}}
    run: hl.sw.upo u#4, [t#4, u#1], ->t
    expect: {t: [0x4cc, 24, 25, 26], memory: {0x4c4: 80bef220}}
  - name: U to U
    given: {u: [0x5f1450faca77feaf, 0x96c, -4], memory: {0x96c: 89bff825}}
    run: hl.sw.upo u#1, [u#2, u#3], ->u
    expect: {u: [0x968, 0x5f1450faca77feaf, 0x96c, -4], memory: {0x96c: affe77ca}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa08, a1: -9, x3: 0xc891030a270bbb90, memory: {0xa08: 933eb309}}
    run: hl.sw.upo x3, [a0, a1], ->x3
    expect: {x3: 0x9ff, memory: {0xa08: 90bb0b27}}
  - name: RegDst is SrcL
    given: {a0: 0x33c534d6902d1c62, a1: -5, x3: 0x45c, memory: {0x45c: 5f9b9492}}
    run: hl.sw.upo a0, [x3, a1], ->x3
    expect: {x3: 0x457, memory: {0x45c: 621c2d90}}
  - name: RegDst is SrcR
    given: {a0: 0xfa3439cd22f3fbba, a1: 0x648, x3: -8, memory: {0x648: c799f71f}}
    run: hl.sw.upo a0, [a1, x3], ->x3
    expect: {x3: 0x640, memory: {0x648: bafbf322}}
  - name: one register in every source
    given: {a0: -91, x3: 0x7f0, memory: {0x7f0: 510c57df}}
    run: hl.sw.upo x3, [x3, x3], ->a0
    expect: {a0: 0xfe0, memory: {0x7f0: f0070000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x790, a1: -15, a2: -91, memory: {0x790: a7f18c85}}
    run: hl.sw.upo zero, [a0, a1], ->a2
    expect: {a2: 0x781, memory: {0x790: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xaa6c27a5ad9e5ee2, a1: 0x558, a2: -91, memory: {0x558: c7ec0545}}
    run: hl.sw.upo a0, [a1, zero], ->a2
    expect: {a2: 0x558, memory: {0x558: e25e9ead}}
  - name: RegDst is zero
    given: {a0: 0x13dd9023697d855, a1: 0x4c0, a2: -12, memory: {0x4c0: e32f8ea7}}
    run: hl.sw.upo a0, [a1, a2], ->zero
    expect: {memory: {0x4c0: 55d89736}}
  - name: discard codes
    given: {a0: 0xc536dab89297fb06, a1: 0x5a8, a2: 12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5a8: 6fe427bc}}
    run: |
      hl.sw.upo a0, [a1, a2], ->discard29
      hl.sw.upo a0, [a1, a2], ->discard25
      hl.sw.upo a0, [a1, a2], ->discard27
      hl.sw.upo a0, [a1, a2], ->discard24
      hl.sw.upo a0, [a1, a2], ->discard28
      hl.sw.upo a0, [a1, a2], ->discard26
    expect: {memory: {0x5a8: 06fb9792}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 5
    given: {sp: 0x179b85e2fd16041, a0: 0x9a0a2e1073df99e1, a1: 0xdf97eab069986f99, a2: 0x53f588f3ec7a1321, a3: 0xc9c445724b098b04, a4: 0x4e4, a5: 0xadc, a6: 0x4f4, a7: 0x978, ra: 0x934, s0: 0x834, s1: -15, s2: 4, s3: -9, s4: -12, s5: -12, s6: -5, memory: {0x4e4: 8d725030, 0x4f4: 3fa00aae, 0x834: 3bb605b5, 0x934: e1022df4, 0x978: b377a11e, 0xadc: 61197680}}
    run: |
      hl.sw.upo zero, [a4, s1.neg], ->s7
      hl.sw.upo sp, [a5, s2.uw], ->s8
      hl.sw.upo a0, [a6, s3.sw], ->x0
      hl.sw.upo a1, [a7, s4], ->x1
      hl.sw.upo a2, [ra, s5.neg], ->x2
      hl.sw.upo a3, [s0, s6.uw], ->x3
    expect: {s7: 0x4f3, s8: 0xae0, x0: 0x4eb, x1: 0x96c, x2: 0x940, x3: 0x10000082f, memory: {0x4e4: 00000000, 0x4f4: e199df73, 0x834: 048b094b, 0x934: 21137aec, 0x978: 996f9869, 0xadc: 4160d12f}}
  - name: turns 6 to 11
    given: {a4: 0xb4c61c33c9db463f, a5: 0x75d7b9cbca41ded8, a6: 0xbbc0a9f0a6d948bc, a7: 0xf28ded66ec7bf80a, ra: 0xfa0da6526d173d86, s0: 0xe26a51cbeaa29369, s1: 0x6b8, s2: 0x4fc, s3: 0x84c, s4: 0x79c, s5: 0x574, s6: 0x700, s7: 14, s8: 13, x0: 12, x1: 4, x2: 5, x3: 4, memory: {0x4fc: 1d2902a3, 0x574: cde31e6c, 0x6b8: 2b2c79c7, 0x700: f1892b5c, 0x79c: 6d5df3ba, 0x84c: ebe2af0d}}
    run: |
      hl.sw.upo a4, [s1, s7.sw], ->zero
      hl.sw.upo a5, [s2, s8], ->sp
      hl.sw.upo a6, [s3, x0.neg], ->a0
      hl.sw.upo a7, [s4, x1.uw], ->a1
      hl.sw.upo ra, [s5, x2.sw], ->a2
      hl.sw.upo s0, [s6, x3], ->a3
    expect: {sp: 0x509, a0: 0x840, a1: 0x7a0, a2: 0x579, a3: 0x704, memory: {0x4fc: d8de41ca, 0x574: 863d176d, 0x6b8: 3f46dbc9, 0x700: 6993a2ea, 0x79c: 0af87bec, 0x84c: bc48d9a6}}
  - name: turns 12 to 17
    given: {sp: -8, a0: 6, a1: 5, a2: -1, a3: -6, s1: 0x327c43209a90b0c3, s2: 0x4267692ac2d57b1b, s3: 0x505069df650ac79c, s4: 0xaec4072461846e1d, s5: 0xcaabce35e3e09eb5, s6: 0xf8b9abc5379dc6f, s7: 0x900, s8: 0x628, x0: 0x720, x1: 0x80c, x2: 0x844, x3: 0x5a8, memory: {0x5a8: 4bfd2afe, 0x628: 19cfa9f7, 0x720: a1a6d8ef, 0x80c: 1d0d4d70, 0x844: 2f14eeeb, 0x900: db2a8e46}}
    run: |
      hl.sw.upo s1, [s7, zero.neg], ->a4
      hl.sw.upo s2, [s8, sp.uw], ->a5
      hl.sw.upo s3, [x0, a0.sw], ->a6
      hl.sw.upo s4, [x1, a1], ->a7
      hl.sw.upo s5, [x2, a2.neg], ->ra
      hl.sw.upo s6, [x3, a3.uw], ->s0
    expect: {a4: 0x900, a5: 0x100000620, a6: 0x726, a7: 0x811, ra: 0x845, s0: 0x1000005a2, memory: {0x5a8: 6fdc7953, 0x628: 1b7bd5c2, 0x720: 9cc70a65, 0x80d: 6e8461, 0x844: b59ee0e3, 0x900: c3b0909a}}
  - name: turns 19 to 23
    given: {sp: 0x854, a0: 0x494, a1: 0x820, a2: 0x68c, a3: 0xaa4, a5: -7, a6: -14, a7: -4, ra: 6, s0: -11, s8: 0x1112924dce0f536e, x0: 0x97e88232fa8ab7b0, x1: 0xb1a23ae0eced0155, x2: 0xf2e443d239f999d5, x3: 0xe631b851e42ddac7, memory: {0x494: d91129bb, 0x68c: efc5e645, 0x820: add0dbe8, 0x854: cffd51c5, 0xaa4: 636eeca5}}
    run: |
      hl.sw.upo s8, [sp, a5], ->s2
      hl.sw.upo x0, [a0, a6.neg], ->s3
      hl.sw.upo x1, [a1, a7.uw], ->s4
      hl.sw.upo x2, [a2, ra.sw], ->s5
      hl.sw.upo x3, [a3, s0], ->s6
    expect: {s2: 0x84d, s3: 0x4a2, s4: 0x10000081c, s5: 0x692, s6: 0xa99, memory: {0x494: b0b78afa, 0x68c: d599f939, 0x820: 5501edec, 0x854: 6e530fce, 0xaa4: c7da2de4}}
  - name: turns 24
    given: {t: [0xd01bc4d73e8436c0], u: [28, -11, 0xa94], memory: {0xa94: 779f0386}}
    run: hl.sw.upo t#1, [u#3, u#2.neg], ->s7
    expect: {s7: 0xa9f, memory: {0xa94: c036843e}}
  - name: turns 25
    given: {t: [24, 0x4cb17029988dbb12], u: [28, 29, 4, 0x5f4], memory: {0x5f4: e9fd9427}}
    run: hl.sw.upo t#2, [u#4, u#3.uw], ->s8
    expect: {s8: 0x5f8, memory: {0x5f4: 12bb8d98}}
  - name: turns 26
    given: {t: [0x8ac, 25, 0xf14f999d01f2f2e7], u: [28, 29, 30, 5], memory: {0x8ac: 63c39eab}}
    run: hl.sw.upo t#3, [t#1, u#4.sw], ->x0
    expect: {x0: 0x8b1, memory: {0x8ac: e7f2f201}}
  - name: turns 27
    given: {t: [1, 0x5b0, 26, 0xa57fe4a29399a131], memory: {0x5b0: b9825aea}}
    run: hl.sw.upo t#4, [t#2, t#1], ->x1
    expect: {x1: 0x5b1, memory: {0x5b0: 31a19993}}
  - name: turns 28
    given: {t: [24, -12, 0x910], u: [0x44886781fc6510bd], memory: {0x910: ed64658d}}
    run: hl.sw.upo u#1, [t#3, t#2.neg], ->x2
    expect: {x2: 0x91c, memory: {0x910: bd1065fc}}
  - name: turns 29
    given: {t: [24, 25, -1, 0x488], u: [28, 0xb8e13a982416cd2b], memory: {0x488: a3252ab7}}
    run: hl.sw.upo u#2, [t#4, t#3.uw], ->x3
    expect: {x3: 0x100000487, memory: {0x488: 2bcd1624}}
  - name: turns 30
    given: {t: [24, 25, 26, -12], u: [0xa60, 29, 0xca728d937fda557c], memory: {0xa60: df93d567}}
    run: hl.sw.upo u#3, [u#1, t#4.sw], ->zero
    expect: {memory: {0xa60: 7c55da7f}}
  - name: turns 31
    given: {u: [13, 0x5dc, 30, 0x8cbd38cb25efe83c], memory: {0x5dc: 9dc34027}}
    run: hl.sw.upo u#4, [u#2, u#1], ->sp
    expect: {sp: 0x5e9, memory: {0x5dc: 3ce8ef25}}
