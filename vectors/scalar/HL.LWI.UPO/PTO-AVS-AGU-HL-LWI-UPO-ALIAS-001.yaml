id: PTO-AVS-AGU-HL-LWI-UPO-ALIAS-001
summary: "HL.LWI.UPO: routing, aliasing, nowhere, every code"
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x824], u: [28, 29, 30, 31], memory: {0x824: 8b328a05}}
    run: hl.lwi.upo [t#4, 4], ->u, t
    expect: {t: [0x828, 24, 25, 26], u: [0x58a328b, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x7f8], memory: {0x7f8: 31f20b3a}}
    run: hl.lwi.upo [u#4, 5], ->t, u
    expect: {t: [0x3a0bf231, 24, 25, 26], u: [0x7fd, 28, 29, 30]}
  - name: U to U
    given: {u: [0x838], memory: {0x838: 7be669fb}}
    run: hl.lwi.upo [u#1, -1], ->u, u
    expect: {u: [0x837, 0xfffffffffb69e67b, 0x838]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x640, memory: {0x640: a73bea7b}}
    run: hl.lwi.upo [x3, -4], ->x3, a0
    expect: {a0: 0x63c, x3: 0x7bea3ba7}
  - name: RegDst1 is SrcL
    given: {x3: 0x5bc, memory: {0x5bc: cb7923e8}}
    run: hl.lwi.upo [x3, -14], ->a0, x3
    expect: {a0: 0xffffffffe82379cb, x3: 0x5ae}
  - name: both results to one register
    given: {a0: 0x7b0, x3: -91, memory: {0x7b0: 57f70be5}}
    run: hl.lwi.upo [a0, 5], ->x3, x3
    expect: {x3: 0x7b5}
  - name: both results to one queue
    given: {a0: 0x604, memory: {0x604: 3ff23af4}}
    run: hl.lwi.upo [a0, 9], ->t, t
    expect: {t: [0x60d, 0xfffffffff43af23f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x778, a1: -91, memory: {0x778: 8308e97c}}
    run: hl.lwi.upo [a0, -6], ->zero, a1
    expect: {a1: 0x772}
  - name: RegDst1 is zero
    given: {a0: 0x9d8, a1: -91, memory: {0x9d8: 2d0ce814}}
    run: hl.lwi.upo [a0, 1], ->a1, zero
    expect: {a1: 0x14e80c2d}
  - name: discard codes
    given: {a0: 0x9e8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9e8: 9147345e}}
    run: |
      hl.lwi.upo [a0, -10], ->discard24, discard26
      hl.lwi.upo [a0, -10], ->discard27, discard24
      hl.lwi.upo [a0, -10], ->discard29, discard27
      hl.lwi.upo [a0, -10], ->discard25, discard29
      hl.lwi.upo [a0, -10], ->discard28, discard25
      hl.lwi.upo [a0, -10], ->discard26, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xaa0, a0: 0x70c, a1: 0x648, a2: 0x888, a3: 0x810, a4: 0x464, a5: 0x800, memory: {0x464: 55da3c34, 0x648: 13fa7af6, 0x70c: f9a8e9f8, 0x800: ef6d551c, 0x810: c383dea6, 0x888: 4dc0c754, 0xaa0: 292030d9}}
    run: |
      hl.lwi.upo [sp, -2], ->a7, s6
      hl.lwi.upo [a0, 0], ->ra, s7
      hl.lwi.upo [a1, 1], ->s0, s8
      hl.lwi.upo [a2, -1], ->s1, x0
      hl.lwi.upo [a3, 0xffff], ->s2, x1
      hl.lwi.upo [a4, -0x10000], ->s3, x2
      hl.lwi.upo [a5, -10], ->s4, x3
    expect: {a7: 0xffffffffd9302029, ra: 0xfffffffff8e9a8f9, s0: 0xfffffffff67afa13, s1: 0x54c7c04d, s2: 0xffffffffa6de83c3, s3: 0x343cda55, s4: 0x1c556def, s6: 0xa9e, s7: 0x70c, s8: 0x649, x0: 0x887, x1: 0x1080f, x2: 0xffffffffffff0464, x3: 0x7f6}
  - name: turns 7 to 13
    given: {a6: 0x8e8, a7: 0x46c, ra: 0x444, s0: 0x458, s1: 0x9c0, s2: 0x998, s3: 0xa1c, memory: {0x444: bf3f9e6b, 0x458: a5946d5f, 0x46c: 4b7d9726, 0x8e8: 87e151db, 0x998: 696d36e4, 0x9c0: bb9778fd, 0xa1c: a3aceb6e}}
    run: |
      hl.lwi.upo [a6, 4], ->s5, sp
      hl.lwi.upo [a7, 6], ->s6, a0
      hl.lwi.upo [ra, -7], ->s7, a1
      hl.lwi.upo [s0, -14], ->s8, a2
      hl.lwi.upo [s1, -3], ->x0, a3
      hl.lwi.upo [s2, 9], ->x1, a4
      hl.lwi.upo [s3, -15], ->x2, a5
    expect: {sp: 0x8ec, a0: 0x472, a1: 0x43d, a2: 0x44a, a3: 0x9bd, a4: 0x9a1, a5: 0xa0d, s5: 0xffffffffdb51e187, s6: 0x26977d4b, s7: 0x6b9e3fbf, s8: 0x5f6d94a5, x0: 0xfffffffffd7897bb, x1: 0xffffffffe4366d69, x2: 0x6eebaca3}
  - name: turns 14 to 20
    given: {s4: 0x480, s5: 0x710, s6: 0x864, s7: 0x73c, s8: 0x6d8, x0: 0x8a4, x1: 0x5b8, memory: {0x480: eb615a89, 0x5b8: 2177d750, 0x6d8: db28245f, 0x710: 67289e42, 0x73c: dd078b69, 0x864: 4fcbddcf, 0x8a4: d9bae7f7}}
    run: |
      hl.lwi.upo [s4, -8], ->x3, a6
      hl.lwi.upo [s5, 1], ->sp, a7
      hl.lwi.upo [s6, -7], ->a0, ra
      hl.lwi.upo [s7, 12], ->a1, s0
      hl.lwi.upo [s8, -10], ->a2, s1
      hl.lwi.upo [x0, 3], ->a3, s2
      hl.lwi.upo [x1, -13], ->a4, s3
    expect: {sp: 0x429e2867, a0: 0xffffffffcfddcb4f, a1: 0x698b07dd, a2: 0x5f2428db, a3: 0xfffffffff7e7bad9, a4: 0x50d77721, a6: 0x478, a7: 0x711, ra: 0x85d, s0: 0x748, s1: 0x6ce, s2: 0x8a7, s3: 0x5ab, x3: 0xffffffff895a61eb}
  - name: turns 21 to 27
    given: {sp: 0xa24, x2: 0x578, x3: 0xa7c, t: [0x674, 0x4b4, 0x94c, 0x960], memory: {0x4b4: 51e3bb51, 0x578: 19048b38, 0x674: b31d80cd, 0x94c: 0514d7ae, 0x960: c7c73a3c, 0xa24: e73f869c, 0xa7c: df3063ba}}
    run: |
      hl.lwi.upo [x2, -10], ->a5, s4
      hl.lwi.upo [x3, -4], ->a6, s5
      hl.lwi.upo [sp, 10], ->a7, s6
      hl.lwi.upo [t#1, -2], ->ra, s7
      hl.lwi.upo [t#2, 2], ->s0, s8
      hl.lwi.upo [t#3, -10], ->s1, x0
      hl.lwi.upo [t#4, -12], ->s2, x1
    expect: {a5: 0x388b0419, a6: 0xffffffffba6330df, a7: 0xffffffff9c863fe7, ra: 0xffffffffcd801db3, s0: 0x51bbe351, s1: 0xffffffffaed71405, s2: 0x3c3ac7c7, s4: 0x56e, s5: 0xa78, s6: 0xa2e, s7: 0x672, s8: 0x4b6, x0: 0x942, x1: 0x954}
  - name: turns 28 to 31
    given: {u: [0x458, 0x65c, 0xaa0, 0x704], memory: {0x458: 979d32ed, 0x65c: eb98628c, 0x704: 3f668ad3, 0xaa0: 53ef39db}}
    run: hl.lwi.upo [u#1, -7], ->s3, x2; hl.lwi.upo [u#2, -15], ->s4, x3; hl.lwi.upo [u#3, -11], ->s5, sp; hl.lwi.upo [u#4, -13], ->s6, a0
    expect: {sp: 0xa95, a0: 0x6f7, s3: 0xffffffffed329d97, s4: 0xffffffff8c6298eb, s5: 0xffffffffdb39ef53, s6: 0xffffffffd38a663f, x2: 0x451, x3: 0x64d}
