id: PTO-AVS-SCALAR-SW-UMAX-FORMS-001
summary: "SW.UMAX: routing, aliasing, nowhere, every code"
instruction: SW.UMAX
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4b0], u: [28, 29, 30, 0x7ce7d780], memory: {0x4b0: 0a439b78}}
    run: sw.umax.rlf [t#4], u#4
    expect: {memory: {0x4b0: 80d7e77c}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x517bc3ca], u: [28, 29, 30, 0xacc], memory: {0xacc: 34425a40}}
    run: sw.umax.rlf [u#4], t#4
    expect: {memory: {0xacc: cac37b51}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x4e8, memory: {0x4e8: 56221b6b}}
    run: sw.umax.f [x3], x3
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x595a7b2c, memory: {0x0: ffda0e51}}
    run: sw.umax.rlf [zero], a0
    expect: {memory: {0x0: 2c7b5a59}}
  - name: SrcR is zero
    given: {a0: 0xa64, memory: {0xa64: a5fac54e}}
    run: sw.umax [a0], zero
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x440, a0: 0xa9c, a1: 0x868, a2: 0x5d4, a3: 0x988, a4: 0x99c, a5: 0x5fc, a6: 0x588, a7: 0x7c0, ra: 0x51c, s0: 0x5f0, s2: 0x5b808f19, s3: 0x69575749, s4: 0x4baa2ecd, s5: 0x62624d30, s6: 0x66447f4d, s7: 0x4725dfd2, s8: 0x75bbab31, x0: 0x6dfab7a0, x1: 0x731cff11, x2: 0x7c77e42d, x3: 0x755ee533, memory: {0x440: 7a89f847, 0x51c: 88bd8c59, 0x588: 0ab6bb6c, 0x5d4: 8418fa47, 0x5f0: 5b23a75d, 0x5fc: 34ab2b6b, 0x7c0: 6a6c9761, 0x868: c2749645, 0x988: 3b248a61, 0x99c: b4124944, 0xa9c: f3c31866}}
    run: |
      sw.umax.f [sp], s2
      sw.umax.rl [a0], s3
      sw.umax.f [a1], s4
      sw.umax.rl [a2], s5
      sw.umax.f [a3], s6
      sw.umax.rl [a4], s7
      sw.umax.f [a5], s8
      sw.umax.rl [a6], x0
      sw.umax.f [a7], x1
      sw.umax.rl [ra], x2
      sw.umax.f [s0], x3
    expect: {memory: {0x440: 198f805b, 0x51c: 2de4777c, 0x588: a0b7fa6d, 0x5d4: 304d6262, 0x5f0: 33e55e75, 0x5fc: 31abbb75, 0x7c0: 11ff1c73, 0x868: cd2eaa4b, 0x988: 4d7f4466, 0x99c: d2df2547, 0xa9c: 49575769}}
  - name: turns 11 to 21
    given: {sp: 0x5f76ff83, a0: 0x67592f3f, a1: 0x5edaca54, a2: 0x7d4aa28b, a3: 0x60deb506, a4: 0x71ae5d6e, a5: 0x5b14a7ab, a6: 0x7b8def72, a7: 0x7fd7fc59, ra: 0x44916d08, s0: 0x499bdb78, s1: 0x948, s2: 0x4e0, s3: 0x5b4, s4: 0xa50, s5: 0x91c, s6: 0x7c4, s7: 0x568, s8: 0x57c, x0: 0xaa8, x1: 0x4b8, x2: 0x86c, memory: {0x4b8: a8a19d41, 0x4e0: 9f699e49, 0x568: 6cb96b59, 0x57c: 9d38cd6e, 0x5b4: fad13147, 0x7c4: 06c5a562, 0x86c: 27ab9a44, 0x91c: 8498044e, 0x948: 4cb38c40, 0xa50: 6adf2954, 0xaa8: 0ab67f44}}
    run: |
      sw.umax.rl [s1], sp
      sw.umax.f [s2], a0
      sw.umax.rl [s3], a1
      sw.umax.f [s4], a2
      sw.umax.rl [s5], a3
      sw.umax.f [s6], a4
      sw.umax.rl [s7], a5
      sw.umax.f [s8], a6
      sw.umax.rl [x0], a7
      sw.umax.f [x1], ra
      sw.umax.rl [x2], s0
    expect: {memory: {0x4b8: 086d9144, 0x4e0: 3f2f5967, 0x568: aba7145b, 0x57c: 72ef8d7b, 0x5b4: 54cada5e, 0x7c4: 6e5dae71, 0x86c: 78db9b49, 0x91c: 06b5de60, 0x948: 83ff765f, 0xa50: 8ba24a7d, 0xaa8: 59fcd77f}}
  - name: turns 22 to 26
    given: {sp: 0x718, s1: 0x7c772211, s2: 0x784b6501, x3: 0x788, t: [0x9c0, 0x7e0, 0xa74], u: [28, 0x5e370819, 0x5940fe57, 0x7eb01f86], memory: {0x718: cea4885f, 0x788: 3e920777, 0x7e0: 5bd60357, 0x9c0: 68d7bc4e, 0xa74: 2dd96343}}
    run: sw.umax.f [x3], s1; sw.umax.rl [sp], s2; sw.umax.f [t#1], u#2; sw.umax.rl [t#2], u#3; sw.umax.f [t#3], u#4
    expect: {memory: {0x718: 01654b78, 0x788: 1122777c, 0x7e0: 57fe4059, 0x9c0: 1908375e, 0xa74: 861fb07e}}
  - name: turns 27 to 29
    given: {t: [0x5c6cba86, 0x5ba538af, 0x6230f554, 0x5a8], u: [0x4c0, 0x690], memory: {0x4c0: 3e826341, 0x5a8: 6432bb55, 0x690: 062ad150}}
    run: sw.umax.rl [t#4], t#1; sw.umax.f [u#1], t#2; sw.umax.rl [u#2], t#3
    expect: {memory: {0x4c0: af38a55b, 0x5a8: 86ba6c5c, 0x690: 54f53062}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x51afeb17], u: [0x7497faa0, 29, 0xa4c, 0xa54], memory: {0xa4c: 594cdd4500000000 8881c841}}
    run: sw.umax.f [u#3], t#4; sw.umax.rl [u#4], u#1
    expect: {memory: {0xa4c: 17ebaf5100000000 a0fa9774}}
