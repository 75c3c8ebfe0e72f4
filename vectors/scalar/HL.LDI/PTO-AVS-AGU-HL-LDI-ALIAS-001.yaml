id: PTO-AVS-AGU-HL-LDI-ALIAS-001
summary: "HL.LDI: routing, aliasing, nowhere, every code"
instruction: HL.LDI
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x78: cb3d10f5d6c52bf1}}
    run: hl.ldi [zero, 15], ->a0
    expect: {a0: 0xf12bc5d6f5103dcb}
  - name: RegDst is zero
    given: {a0: 0x938, memory: {0x8c8: a7a9531d2c9a9e9e}}
    run: hl.ldi [a0, -14], ->zero
  - name: discard codes
    given: {a0: 0x850, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x840: c161bf3aea36d5f8}}
    run: |
      hl.ldi [a0, -2], ->discard29
      hl.ldi [a0, -2], ->discard26
      hl.ldi [a0, -2], ->discard25
      hl.ldi [a0, -2], ->discard27
      hl.ldi [a0, -2], ->discard28
      hl.ldi [a0, -2], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x6a8, a0: 0x550, a1: 0xa80, a2: 0x4a0, a3: 0xffffffffff000658, a4: 0x1000480, a5: 0x6a0, a6: 0xa28, a7: 0x4c8, ra: 0xab0, s0: 0x898, memory: {0x480: a7480f7575d2110c, 0x498: 0fae78571cabc0dd 5722632c534191ce, 0x550: 935d44ac1f677ad1, 0x648: eb679c6ca7f72997 37484e40dcd1f3c9, 0x6f0: 07bddd45a5f5c195, 0x8f8: adbe18140d6d71f4, 0xa20: c708689714b613f8, 0xa58: d34548aec7df0f68, 0xa88: a3b468a01c249abf}}
    run: |
      hl.ldi [sp, -12], ->s2
      hl.ldi [a0, 0], ->s3
      hl.ldi [a1, 1], ->s4
      hl.ldi [a2, -1], ->s5
      hl.ldi [a3, 0x1fffff], ->s6
      hl.ldi [a4, -0x200000], ->s7
      hl.ldi [a5, 10], ->s8
      hl.ldi [a6, -1], ->x0
      hl.ldi [a7, -5], ->x1
      hl.ldi [ra, -11], ->x2
      hl.ldi [s0, 12], ->x3
    expect: {s2: 0x9729f7a76c9c67eb, s3: 0xd17a671fac445d93, s4: 0xbf9a241ca068b4a3, s5: 0xddc0ab1c5778ae0f, s6: 0xc9f3d1dc404e4837, s7: 0xc11d275750f48a7, s8: 0x95c1f5a545ddbd07, x0: 0xf813b614976808c7, x1: 0xce9141532c632257, x2: 0x680fdfc7ae4845d3, x3: 0xf4716d0d1418bead}
  - name: turns 11 to 21
    given: {s1: 0x750, s2: 0x4a8, s3: 0x960, s4: 0x428, s5: 0x868, s6: 0x880, s7: 0x778, s8: 0xb48, x0: 0x6c8, x1: 0x8a0, x2: 0x928, memory: {0x448: 2343f6c3c03e0f34, 0x4e8: 1d23610953909335, 0x6f8: 6b6d7b2d62543f6f, 0x720: ef579ed5cc69ca4d, 0x750: 6b28ed46c32f6512, 0x810: 7748f27d0cd2bc42, 0x888: 01a5f6e320d249b2, 0x900: 53e65e526befee9b, 0x9b8: a7d13f8adc422b4e, 0xad0: f7c322f499f00f28}}
    run: |
      hl.ldi [s1, -11], ->sp
      hl.ldi [s2, 8], ->a0
      hl.ldi [s3, 11], ->a1
      hl.ldi [s4, 4], ->a2
      hl.ldi [s5, 4], ->a3
      hl.ldi [s6, -14], ->a4
      hl.ldi [s7, -5], ->a5
      hl.ldi [s8, -15], ->a6
      hl.ldi [x0, 11], ->a7
      hl.ldi [x1, 12], ->ra
      hl.ldi [x2, -5], ->s0
    expect: {sp: 0x6f3f54622d7b6d6b, a0: 0x359390530961231d, a1: 0x4e2b42dc8a3fd1a7, a2: 0x340f3ec0c3f64323, a3: 0xb249d220e3f6a501, a4: 0x42bcd20c7df24877, a5: 0x12652fc346ed286b, a6: 0x280ff099f422c3f7, a7: 0x4dca69ccd59e57ef, ra: 0x9beeef6b525ee653, s0: 0x9beeef6b525ee653}
  - name: turns 22 to 31
    given: {sp: 0xaa8, x3: 0xaa0, t: [0x5b8, 0x950, 0x840, 0x800], u: [0x690, 0x680, 0x508, 0x8f0], memory: {0x4f0: d708f0e301628137, 0x560: 578142e1d9b1b1b4, 0x6d8: 39d9694da1fdf0e8, 0x6e8: d99c1936ef796796, 0x7f8: 1b1a59aaf7744686, 0x810: cf4f7c54eb97dbf4, 0x880: f395e1199b9e95f9, 0x948: 635d7fae8bcccd52, 0xab8: a7ab2f5572532e3b, 0xaf8: ddfcf5558e8408cf}}
    run: |
      hl.ldi [x3, 11], ->s1
      hl.ldi [sp, 2], ->s2
      hl.ldi [t#1, -11], ->s3
      hl.ldi [t#2, -1], ->s4
      hl.ldi [t#3, -6], ->s5
      hl.ldi [t#4, -1], ->s6
      hl.ldi [u#1, 11], ->s7
      hl.ldi [u#2, 11], ->s8
      hl.ldi [u#3, -3], ->x0
      hl.ldi [u#4, -14], ->x1
    expect: {s1: 0xcf08848e55f5fcdd, s2: 0x3b2e5372552faba7, s3: 0xb4b1b1d9e1428157, s4: 0x52cdcc8bae7f5d63, s5: 0xf4db97eb547c4fcf, s6: 0x864674f7aa591a1b, s7: 0x966779ef36199cd9, s8: 0xe8f0fda14d69d939, x0: 0x37816201e3f008d7, x1: 0xf9959e9b19e195f3}
