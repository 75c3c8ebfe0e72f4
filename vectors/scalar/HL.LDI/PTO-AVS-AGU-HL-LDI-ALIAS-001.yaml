id: PTO-AVS-AGU-HL-LDI-ALIAS-001
summary: "HL.LDI: routing, aliasing, nowhere, every code"
instruction: HL.LDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x618], u: [28, 29, 30, 31], memory: {0x690: 7bdc3ca5db6d0b14}}
    run: hl.ldi [t#4, 15], ->u
    expect: {u: [0x140b6ddba53cdc7b, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x570], memory: {0x518: 89692d22eb2ae542}}
    run: hl.ldi [u#4, -11], ->t
    expect: {t: [0x42e52aeb222d6989, 24, 25, 26]}
  - name: U to U
    given: {u: [0x988], memory: {0x9c8: 7b5bbca879fb3bff}}
    run: hl.ldi [u#1, 8], ->u
    expect: {u: [0xff3bfb79a8bc5b7b, 0x988]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x540, memory: {0x588: b31ee7a2e8a9ecf6}}
    run: hl.ldi [x3, 9], ->x3
    expect: {x3: 0xf6eca9e8a2e71eb3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x590: e1f8ff92d7a3cf2d}}
    run: hl.ldi [zero, 178], ->a0
    expect: {a0: 0x2dcfa3d792fff8e1}
  - name: RegDst is zero
    given: {a0: 0x9a8, memory: {0x930: addfd383568e4ed8}}
    run: hl.ldi [a0, -15], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x850, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x840: c161bf3aea36d5f8}}
    run: |
      hl.ldi [a0, -2], ->discard24
      hl.ldi [a0, -2], ->discard26
      hl.ldi [a0, -2], ->discard28
      hl.ldi [a0, -2], ->discard29
      hl.ldi [a0, -2], ->discard27
      hl.ldi [a0, -2], ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x7a0, a0: 0x998, a1: 0x4a0, a2: 0xffffffffff000658, a3: 0x1000480, a4: 0x6a0, a5: 0xa28, a6: 0x4c8, a7: 0xab0, ra: 0x898, s0: 0x750, memory: {0x480: a7480f7575d2110c, 0x498: 0fae78571cabc0dd 5722632c534191ce, 0x648: 85110f12d3a846b3 37484e40dcd1f3c9, 0x6f0: 07bddd45a5f5c195 6b6d7b2d62543f6f, 0x7a0: 3556f913ed9e4cca, 0x8f8: adbe18140d6d71f4, 0x9a0: a3b468a01c249abf, 0xa20: c708689714b613f8, 0xa58: d34548aec7df0f68}}
    run: |
      hl.ldi [zero, 201], ->s1
      hl.ldi [sp, 0], ->s2
      hl.ldi [a0, 1], ->s3
      hl.ldi [a1, -1], ->s4
      hl.ldi [a2, 0x1fffff], ->s5
      hl.ldi [a3, -0x200000], ->s6
      hl.ldi [a4, 10], ->s7
      hl.ldi [a5, -1], ->s8
      hl.ldi [a6, -5], ->x0
      hl.ldi [a7, -11], ->x1
      hl.ldi [ra, 12], ->x2
      hl.ldi [s0, -11], ->x3
    expect: {s1: 0xb346a8d3120f1185, s2: 0xca4c9eed13f95635, s3: 0xbf9a241ca068b4a3, s4: 0xddc0ab1c5778ae0f, s5: 0xc9f3d1dc404e4837, s6: 0xc11d275750f48a7, s7: 0x95c1f5a545ddbd07, s8: 0xf813b614976808c7, x0: 0xce9141532c632257, x1: 0x680fdfc7ae4845d3, x2: 0xf4716d0d1418bead, x3: 0x6f3f54622d7b6d6b}
  - name: turns 12 to 23
    given: {s1: 0x4a8, s2: 0x960, s3: 0x428, s4: 0x868, s5: 0x880, s6: 0x778, s7: 0xb48, s8: 0x6c8, x0: 0x8a0, x1: 0x928, x2: 0xaa0, x3: 0xaa8, memory: {0x448: 2343f6c3c03e0f34, 0x4e8: 1d23610953909335, 0x720: ef579ed5cc69ca4d, 0x750: 6b28ed46c32f6512, 0x810: 7748f27d0cd2bc42, 0x888: 01a5f6e320d249b2, 0x900: 53e65e526befee9b, 0x9b8: a7d13f8adc422b4e, 0xab8: a7ab2f5572532e3b, 0xad0: f7c322f499f00f28, 0xaf8: ddfcf5558e8408cf}}
    run: |
      hl.ldi [s1, 8], ->zero
      hl.ldi [s2, 11], ->sp
      hl.ldi [s3, 4], ->a0
      hl.ldi [s4, 4], ->a1
      hl.ldi [s5, -14], ->a2
      hl.ldi [s6, -5], ->a3
      hl.ldi [s7, -15], ->a4
      hl.ldi [s8, 11], ->a5
      hl.ldi [x0, 12], ->a6
      hl.ldi [x1, -5], ->a7
      hl.ldi [x2, 11], ->ra
      hl.ldi [x3, 2], ->s0
    expect: {sp: 0x4e2b42dc8a3fd1a7, a0: 0x340f3ec0c3f64323, a1: 0xb249d220e3f6a501, a2: 0x42bcd20c7df24877, a3: 0x12652fc346ed286b, a4: 0x280ff099f422c3f7, a5: 0x4dca69ccd59e57ef, a6: 0x9beeef6b525ee653, a7: 0x9beeef6b525ee653, ra: 0xcf08848e55f5fcdd, s0: 0x3b2e5372552faba7}
  - name: turns 24 to 31
    given: {t: [0x5b8, 0x950, 0x840, 0x800], u: [0x690, 0x680, 0x508, 0x8f0], memory: {0x4f0: d708f0e301628137, 0x560: 578142e1d9b1b1b4, 0x6d8: 39d9694da1fdf0e8, 0x6e8: d99c1936ef796796, 0x7f8: 1b1a59aaf7744686, 0x810: cf4f7c54eb97dbf4, 0x880: f395e1199b9e95f9, 0x948: 635d7fae8bcccd52}}
    run: |
      hl.ldi [t#1, -11], ->s1
      hl.ldi [t#2, -1], ->s2
      hl.ldi [t#3, -6], ->s3
      hl.ldi [t#4, -1], ->s4
      hl.ldi [u#1, 11], ->s5
      hl.ldi [u#2, 11], ->s6
      hl.ldi [u#3, -3], ->s7
      hl.ldi [u#4, -14], ->s8
    expect: {s1: 0xb4b1b1d9e1428157, s2: 0x52cdcc8bae7f5d63, s3: 0xf4db97eb547c4fcf, s4: 0x864674f7aa591a1b, s5: 0x966779ef36199cd9, s6: 0xe8f0fda14d69d939, s7: 0x37816201e3f008d7, s8: 0xf9959e9b19e195f3}
