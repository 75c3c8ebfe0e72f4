id: PTO-AVS-AGU-HL-LWUI-U-ALIAS-001
summary: "HL.LWUI.U: routing, aliasing, nowhere, every code"
instruction: HL.LWUI.U
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x28: 81c3b52c}}
    run: hl.lwui.u [zero, 40], ->a0
    expect: {a0: 0x2cb5c381}
  - name: RegDst is zero
    given: {a0: 0x8a6, memory: {0x898: 6b8772dd}}
    run: hl.lwui.u [a0, -14], ->zero
  - name: discard codes
    given: {a0: 0x505, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x50c: b1fadf1f}}
    run: |
      hl.lwui.u [a0, 7], ->discard25
      hl.lwui.u [a0, 7], ->discard26
      hl.lwui.u [a0, 7], ->discard28
      hl.lwui.u [a0, 7], ->discard27
      hl.lwui.u [a0, 7], ->discard29
      hl.lwui.u [a0, 7], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x6c7, a0: 0x9ec, a1: 0x563, a2: 0x5d1, a3: 0xffffffffffe00585, a4: 0x200680, a5: 0x7cb, a6: 0x921, a7: 0x781, ra: 0x7a4, s0: 0x4fc, memory: {0x500: 418ff394, 0x564: 13c25148, 0x584: 475f513e, 0x5d0: 598b55be, 0x680: 0f7a47a1, 0x6c0: 813a1867, 0x780: abd66c3b, 0x7a8: 8b21ed4e, 0x7d0: 6f8b87fb, 0x914: 1d1ec869, 0x9ec: e530fcf7}}
    run: |
      hl.lwui.u [sp, -7], ->s2
      hl.lwui.u [a0, 0], ->s3
      hl.lwui.u [a1, 1], ->s4
      hl.lwui.u [a2, -1], ->s5
      hl.lwui.u [a3, 0x1fffff], ->s6
      hl.lwui.u [a4, -0x200000], ->s7
      hl.lwui.u [a5, 5], ->s8
      hl.lwui.u [a6, -13], ->x0
      hl.lwui.u [a7, -1], ->x1
      hl.lwui.u [ra, 4], ->x2
      hl.lwui.u [s0, 4], ->x3
    expect: {s2: 0x67183a81, s3: 0xf7fc30e5, s4: 0x4851c213, s5: 0xbe558b59, s6: 0x3e515f47, s7: 0xa1477a0f, s8: 0xfb878b6f, x0: 0x69c81e1d, x1: 0x3b6cd6ab, x2: 0x4eed218b, x3: 0x94f38f41}
  - name: turns 11 to 21
    given: {s1: 0x841, s2: 0x9ae, s3: 0x83d, s4: 0x53f, s5: 0x661, s6: 0x832, s7: 0xab4, s8: 0x6cc, x0: 0x973, x1: 0xa55, x2: 0x617, memory: {0x54c: 491f02fd, 0x618: 434f8e9c, 0x65c: db7e96e7, 0x6c0: 2b46c772, 0x83c: 7f62338dc7d32b92 00000000b5d2140e, 0x968: bbb31266, 0x9a0: f5f833c9, 0xa58: 5b67cd86, 0xab8: 5785279a}}
    run: |
      hl.lwui.u [s1, -5], ->sp
      hl.lwui.u [s2, -14], ->a0
      hl.lwui.u [s3, 11], ->a1
      hl.lwui.u [s4, 13], ->a2
      hl.lwui.u [s5, -5], ->a3
      hl.lwui.u [s6, 14], ->a4
      hl.lwui.u [s7, 4], ->a5
      hl.lwui.u [s8, -12], ->a6
      hl.lwui.u [x0, -11], ->a7
      hl.lwui.u [x1, 3], ->ra
      hl.lwui.u [x2, 1], ->s0
    expect: {sp: 0x8d33627f, a0: 0xc933f8f5, a1: 0xe14d2b5, a2: 0xfd021f49, a3: 0xe7967edb, a4: 0x922bd3c7, a5: 0x9a278557, a6: 0x72c7462b, a7: 0x6612b3bb, ra: 0x86cd675b, s0: 0x9c8e4f43}
  - name: turns 22 to 31
    given: {sp: 0x90c, x3: 0x4f6, t: [0x79f, 0x763, 0x520, 0xa64], u: [0x46f, 0x708, 0x716, 0xa05], memory: {0x470: 938c88b4, 0x4ec: 8180ae12, 0x514: db3625ee, 0x704: 19df251b, 0x718: ad0aa77e, 0x754: 11568ccd, 0x7ac: 594ea86d, 0x910: edd52b09, 0x9fc: 4b5f47c5, 0xa5c: 975c3a28}}
    run: |
      hl.lwui.u [x3, -10], ->s1
      hl.lwui.u [sp, 4], ->s2
      hl.lwui.u [t#1, 13], ->s3
      hl.lwui.u [t#2, -15], ->s4
      hl.lwui.u [t#3, -12], ->s5
      hl.lwui.u [t#4, -8], ->s6
      hl.lwui.u [u#1, 1], ->s7
      hl.lwui.u [u#2, -4], ->s8
      hl.lwui.u [u#3, 2], ->x0
      hl.lwui.u [u#4, -9], ->x1
    expect: {s1: 0x12ae8081, s2: 0x92bd5ed, s3: 0x6da84e59, s4: 0xcd8c5611, s5: 0xee2536db, s6: 0x283a5c97, s7: 0xb4888c93, s8: 0x1b25df19, x0: 0x7ea70aad, x1: 0xc5475f4b}
