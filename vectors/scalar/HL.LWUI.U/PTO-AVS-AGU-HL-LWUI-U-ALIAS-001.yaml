id: PTO-AVS-AGU-HL-LWUI-U-ALIAS-001
summary: "HL.LWUI.U: routing, aliasing, nowhere, every code"
instruction: HL.LWUI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x489], u: [28, 29, 30, 31], memory: {0x498: 0f0f8301}}
    run: hl.lwui.u [t#4, 15], ->u
    expect: {u: [0x1830f0f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x93f], memory: {0x944: 9bafa93a}}
    run: hl.lwui.u [u#4, 5], ->t
    expect: {t: [0x3aa9af9b, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6db], memory: {0x6e0: b55b9e50}}
    run: hl.lwui.u [u#1, 5], ->u
    expect: {u: [0x509e5bb5, 0x6db]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x911, memory: {0x91c: 23a8923f}}
    run: hl.lwui.u [x3, 11], ->x3
    expect: {x3: 0x3f92a823}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8c4: 81c3b52c}}
    run: hl.lwui.u [zero, 0x8c4], ->a0
    expect: {a0: 0x2cb5c381}
  - name: RegDst is zero
    given: {a0: 0x8a6, memory: {0x898: 6b8772dd}}
    run: hl.lwui.u [a0, -14], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x505, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x50c: b1fadf1f}}
    run: |
      hl.lwui.u [a0, 7], ->discard25
      hl.lwui.u [a0, 7], ->discard26
      hl.lwui.u [a0, 7], ->discard28
      hl.lwui.u [a0, 7], ->discard27
      hl.lwui.u [a0, 7], ->discard29
      hl.lwui.u [a0, 7], ->discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x518, a0: 0x803, a1: 0xa59, a2: 0xffffffffffe005d1, a3: 0x200584, a4: 0x687, a5: 0x7cb, a6: 0x921, a7: 0x781, ra: 0x7a4, s0: 0x4fc, memory: {0x500: 418ff394, 0x518: 251bd453, 0x584: 475f513e, 0x5d0: 598b55be, 0x680: 0f7a47a1, 0x6c0: c13f89d9, 0x780: abd66c3b, 0x7a8: 8b21ed4e, 0x7d0: 6f8b87fb, 0x804: 1fa52af6, 0x914: 1d1ec869, 0xa58: 13c25148}}
    run: |
      hl.lwui.u [zero, 0x6c0], ->s1
      hl.lwui.u [sp, 0], ->s2
      hl.lwui.u [a0, 1], ->s3
      hl.lwui.u [a1, -1], ->s4
      hl.lwui.u [a2, 0x1fffff], ->s5
      hl.lwui.u [a3, -0x200000], ->s6
      hl.lwui.u [a4, -7], ->s7
      hl.lwui.u [a5, 5], ->s8
      hl.lwui.u [a6, -13], ->x0
      hl.lwui.u [a7, -1], ->x1
      hl.lwui.u [ra, 4], ->x2
      hl.lwui.u [s0, 4], ->x3
    expect: {s1: 0xd9893fc1, s2: 0x53d41b25, s3: 0xf62aa51f, s4: 0x4851c213, s5: 0xbe558b59, s6: 0x3e515f47, s7: 0xa1477a0f, s8: 0xfb878b6f, x0: 0x69c81e1d, x1: 0x3b6cd6ab, x2: 0x4eed218b, x3: 0x94f38f41}
  - name: turns 12 to 23
    given: {s1: 0x841, s2: 0x9ae, s3: 0x83d, s4: 0x53f, s5: 0x661, s6: 0x832, s7: 0xab4, s8: 0x6cc, x0: 0x973, x1: 0xa55, x2: 0x617, x3: 0x4f6, memory: {0x4ec: 8180ae12, 0x54c: 491f02fd, 0x618: 434f8e9c, 0x65c: db7e96e7, 0x6c0: 2b46c772, 0x83c: 7f62338dc7d32b92 00000000b5d2140e, 0x968: bbb31266, 0x9a0: f5f833c9, 0xa58: 5b67cd86, 0xab8: 5785279a}}
    run: |
      hl.lwui.u [s1, -5], ->zero
      hl.lwui.u [s2, -14], ->sp
      hl.lwui.u [s3, 11], ->a0
      hl.lwui.u [s4, 13], ->a1
      hl.lwui.u [s5, -5], ->a2
      hl.lwui.u [s6, 14], ->a3
      hl.lwui.u [s7, 4], ->a4
      hl.lwui.u [s8, -12], ->a5
      hl.lwui.u [x0, -11], ->a6
      hl.lwui.u [x1, 3], ->a7
      hl.lwui.u [x2, 1], ->ra
      hl.lwui.u [x3, -10], ->s0
    expect: {sp: 0xc933f8f5, a0: 0xe14d2b5, a1: 0xfd021f49, a2: 0xe7967edb, a3: 0x922bd3c7, a4: 0x9a278557, a5: 0x72c7462b, a6: 0x6612b3bb, a7: 0x86cd675b, ra: 0x9c8e4f43, s0: 0x12ae8081}
  - name: turns 24 to 31
    given: {t: [0x90c, 0x79f, 0x763, 0x520], u: [0xa64, 0x46f, 0x708, 0x716], memory: {0x470: 938c88b4, 0x514: db3625ee, 0x704: 19df251b, 0x718: ad0aa77e, 0x754: 11568ccd, 0x7ac: 594ea86d, 0x910: edd52b09, 0xa5c: 975c3a28}}
    run: |
      hl.lwui.u [t#1, 4], ->s1
      hl.lwui.u [t#2, 13], ->s2
      hl.lwui.u [t#3, -15], ->s3
      hl.lwui.u [t#4, -12], ->s4
      hl.lwui.u [u#1, -8], ->s5
      hl.lwui.u [u#2, 1], ->s6
      hl.lwui.u [u#3, -4], ->s7
      hl.lwui.u [u#4, 2], ->s8
    expect: {s1: 0x92bd5ed, s2: 0x6da84e59, s3: 0xcd8c5611, s4: 0xee2536db, s5: 0x283a5c97, s6: 0xb4888c93, s7: 0x1b25df19, s8: 0x7ea70aad}
