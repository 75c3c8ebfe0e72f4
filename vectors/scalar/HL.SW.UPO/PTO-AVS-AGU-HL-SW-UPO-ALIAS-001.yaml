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
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x790, a1: -15, memory: {0x790: a7f18c85}}
    run: hl.sw.upo zero, [a0, a1], ->a2
    expect: {a2: 0x781, memory: {0x790: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xaa6c27a5ad9e5ee2, a1: 0x558, memory: {0x558: c7ec0545}}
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
  - name: turns 0 to 4
    given: {sp: 0x9a84e080926bca5b, a0: 0x179b85e2fd16041, a1: 0x9a0a2e1073df99e1, a2: 0xdf97eab069986f99, a3: 0x53f588f3ec7a1321, a5: 0x4e4, a6: 0xadc, a7: 0x4f4, ra: 0x978, s0: 0x934, s2: -15, s3: 4, s4: -9, s5: -12, s6: -12, memory: {0x4e4: 8d725030, 0x4f4: 3fa00aae, 0x934: e1022df4, 0x978: b377a11e, 0xadc: 61197680}}
    run: |
      hl.sw.upo sp, [a5, s2.neg], ->s8
      hl.sw.upo a0, [a6, s3.uw], ->x0
      hl.sw.upo a1, [a7, s4.sw], ->x1
      hl.sw.upo a2, [ra, s5], ->x2
      hl.sw.upo a3, [s0, s6.neg], ->x3
    expect: {s8: 0x4f3, x0: 0xae0, x1: 0x4eb, x2: 0x96c, x3: 0x940, memory: {0x4e4: 5bca6b92, 0x4f4: e199df73, 0x934: 21137aec, 0x978: 996f9869, 0xadc: 4160d12f}}
  - name: turns 5 to 9
    given: {a4: 0xc9c445724b098b04, a5: 0xb4c61c33c9db463f, a6: 0x75d7b9cbca41ded8, a7: 0xbbc0a9f0a6d948bc, ra: 0xf28ded66ec7bf80a, s1: 0x834, s2: 0x6b8, s3: 0x4fc, s4: 0x84c, s5: 0x79c, s7: -5, s8: 14, x0: 13, x1: 12, x2: 4, memory: {0x4fc: 1d2902a3, 0x6b8: 2b2c79c7, 0x79c: 6d5df3ba, 0x834: 3bb605b5, 0x84c: ebe2af0d}}
    run: |
      hl.sw.upo a4, [s1, s7.uw], ->sp
      hl.sw.upo a5, [s2, s8.sw], ->a0
      hl.sw.upo a6, [s3, x0], ->a1
      hl.sw.upo a7, [s4, x1.neg], ->a2
      hl.sw.upo ra, [s5, x2.uw], ->a3
    expect: {sp: 0x10000082f, a0: 0x6c6, a1: 0x509, a2: 0x840, a3: 0x7a0, memory: {0x4fc: d8de41ca, 0x6b8: 3f46dbc9, 0x79c: 0af87bec, 0x834: 048b094b, 0x84c: bc48d9a6}}
  - name: turns 10 to 14
    given: {sp: 4, a0: 2, a1: -8, a2: 6, s0: 0xfa0da6526d173d86, s1: 0xe26a51cbeaa29369, s2: 0x327c43209a90b0c3, s3: 0x4267692ac2d57b1b, s4: 0x505069df650ac79c, s6: 0x574, s7: 0x700, s8: 0x900, x0: 0x628, x1: 0x720, x3: 5, memory: {0x574: cde31e6c, 0x628: 19cfa9f7, 0x700: f1892b5c, 0x720: a1a6d8ef, 0x900: db2a8e46}}
    run: |
      hl.sw.upo s0, [s6, x3.sw], ->a4
      hl.sw.upo s1, [s7, sp], ->a5
      hl.sw.upo s2, [s8, a0.neg], ->a6
      hl.sw.upo s3, [x0, a1.uw], ->a7
      hl.sw.upo s4, [x1, a2.sw], ->ra
    expect: {a4: 0x579, a5: 0x704, a6: 0x8fe, a7: 0x100000620, ra: 0x726, memory: {0x574: 863d176d, 0x628: 1b7bd5c2, 0x700: 6993a2ea, 0x720: 9cc70a65, 0x900: c3b0909a}}
  - name: turns 15 to 19
    given: {sp: 0x5a8, a0: 0x688, a1: 0xab0, a3: 5, a4: -1, a5: -6, a6: -9, a7: -13, s5: 0xaec4072461846e1d, s6: 0xcaabce35e3e09eb5, s7: 0xf8b9abc5379dc6f, s8: 0x38b0ca979ac736d3, x0: 0xee0b309f5a667c0a, x2: 0x80c, x3: 0x844, memory: {0x5a8: 4bfd2afe, 0x688: fd9a39f9, 0x80c: 1d0d4d70, 0x844: 2f14eeeb, 0xab0: c9558a0a}}
    run: hl.sw.upo s5, [x2, a3], ->s0; hl.sw.upo s6, [x3, a4.neg], ->s1; hl.sw.upo s7, [sp, a5.uw], ->s2; hl.sw.upo s8, [a0, a6.sw], ->s3; hl.sw.upo x0, [a1, a7], ->s4
    expect: {s0: 0x811, s1: 0x845, s2: 0x1000005a2, s3: 0x67f, s4: 0xaa3, memory: {0x5a8: 6fdc7953, 0x688: d336c79a, 0x80d: 6e8461, 0x844: b59ee0e3, 0xab0: 0a7c665a}}
  - name: turns 20 to 24
    given: {sp: 0xaf25e5173c78e65c, a2: 0x8fc, a3: 0x9cc, a4: 0x66c, a5: 0x96c, ra: 8, s0: 7, s1: 13, s2: -13, x1: 0xa93f649b1ebd857, x2: 0x55672a05fc1ca271, x3: 0x2d071ca5e3758fb7, t: [0xd73b5e3efa8cc7db], u: [28, -14, 0x870], memory: {0x66c: e1f980ad, 0x870: f7595941, 0x8fc: 8f89e438, 0x96c: c136843e, 0x9cc: d599f939}}
    run: |
      hl.sw.upo x1, [a2, ra.neg], ->s5
      hl.sw.upo x2, [a3, s0.uw], ->s6
      hl.sw.upo x3, [a4, s1.sw], ->s7
      hl.sw.upo sp, [a5, s2], ->s8
      hl.sw.upo t#1, [u#3, u#2.neg], ->x0
    expect: {s5: 0x8f4, s6: 0x9d3, s7: 0x679, s8: 0x95f, x0: 0x87e, memory: {0x66c: b78f75e3, 0x870: dbc78cfa, 0x8fc: 57d8ebb1, 0x96c: 5ce6783c, 0x9cc: 71a21cfc}}
  - name: turns 25
    given: {t: [24, 0x8d8f3634cc2acf34], u: [28, 29, 3, 0x904], memory: {0x904: 2fa41faa}}
    run: hl.sw.upo t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x907, memory: {0x904: 34cf2acc}}
  - name: turns 26
    given: {t: [0x7b4, 25, 0xab9ec362f14f999d], u: [28, 29, 30, 1], memory: {0x7b4: 23e05d94}}
    run: hl.sw.upo t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x7b5, memory: {0x7b4: 9d994ff1}}
  - name: turns 27
    given: {t: [1, 0xaa8, 26, 0xa57fe4a29399a131], memory: {0xaa8: b9825aea}}
    run: hl.sw.upo t#4, [t#2, t#1], ->x3
    expect: {x3: 0xaa9, memory: {0xaa8: 31a19993}}
  - name: turns 28
    given: {t: [24, -12, 0x910], u: [0x44886781fc6510bd], memory: {0x910: ed64658d}}
    run: hl.sw.upo u#1, [t#3, t#2.neg], ->sp
    expect: {sp: 0x91c, memory: {0x910: bd1065fc}}
  - name: turns 29
    given: {t: [24, 25, -1, 0x488], u: [28, 0xb8e13a982416cd2b], memory: {0x488: a3252ab7}}
    run: hl.sw.upo u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x100000487, memory: {0x488: 2bcd1624}}
  - name: turns 30
    given: {t: [24, 25, 26, -12], u: [0xa60, 29, 0xca728d937fda557c], memory: {0xa60: df93d567}}
    run: hl.sw.upo u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0xa54, memory: {0xa60: 7c55da7f}}
  - name: turns 31
    given: {u: [13, 0x5dc, 30, 0x8cbd38cb25efe83c], memory: {0x5dc: 9dc34027}}
    run: hl.sw.upo u#4, [u#2, u#1], ->a2
    expect: {a2: 0x5e9, memory: {0x5dc: 3ce8ef25}}
