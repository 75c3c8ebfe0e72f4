id: PTO-AVS-AGU-HL-LDI-UPR-ALIAS-001
summary: "HL.LDI.UPR: routing, aliasing, nowhere, every code"
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x892], u: [28, 29, 30, 31], memory: {0x8a0: 5dd432b589f3de8c}}
    run: hl.ldi.upr [t#4, 14], ->u, t
    expect: {t: [0x8a0, 24, 25, 26], u: [0x8cdef389b532d45d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x784], memory: {0x790: 5f09dc1a809ba909}}
    run: hl.ldi.upr [u#4, 12], ->t, u
    expect: {t: [0x9a99b801adc095f, 24, 25, 26], u: [0x790, 28, 29, 30]}
  - name: U to U
    given: {u: [0x5a4], memory: {0x5b0: fd04d77ba232463e}}
    run: hl.ldi.upr [u#1, 12], ->u, u
    expect: {u: [0x5b0, 0x3e4632a27bd704fd, 0x5a4]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x53d, memory: {0x540: 21d1d21628616f2a}}
    run: hl.ldi.upr [x3, 3], ->x3, a0
    expect: {a0: 0x540, x3: 0x2a6f612816d2d121}
  - name: RegDst1 is SrcL
    given: {x3: 0x992, memory: {0x998: 5d6eff3df4a5d7ac}}
    run: hl.ldi.upr [x3, 6], ->a0, x3
    expect: {a0: 0xacd7a5f43dff6e5d, x3: 0x998}
  - name: both results to one register
    given: {a0: 0x68c, x3: -91, memory: {0x688: 37704101a3304d91}}
    run: hl.ldi.upr [a0, -4], ->x3, x3
    expect: {x3: 0x688}
  - name: both results to one queue
    given: {a0: 0x6c7, memory: {0x6d0: 6d2418839ee4b9f7}}
    run: hl.ldi.upr [a0, 9], ->t, t
    expect: {t: [0x6d0, 0xf7b9e49e8318246d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x10: 81cd3c5c63237271}}
    run: hl.ldi.upr [zero, 16], ->a0, a1
    expect: {a0: 0x717223635c3ccd81, a1: 16}
  - name: RegDst0 is zero
    given: {a0: 0x86e, a1: -91, memory: {0x878: 4ba4339e2b6cabd4}}
    run: hl.ldi.upr [a0, 10], ->zero, a1
    expect: {a1: 0x878}
  - name: RegDst1 is zero
    given: {a0: 0x4af, a1: -91, memory: {0x4b8: 1952832791bcda27}}
    run: hl.ldi.upr [a0, 9], ->a1, zero
    expect: {a1: 0x27dabc9127835219}
  - name: discard codes
    given: {a0: 0x8ce, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8d8: 31c6382c47ced00d}}
    run: |
      hl.ldi.upr [a0, 10], ->discard27, discard25
      hl.ldi.upr [a0, 10], ->discard29, discard27
      hl.ldi.upr [a0, 10], ->discard28, discard29
      hl.ldi.upr [a0, 10], ->discard24, discard28
      hl.ldi.upr [a0, 10], ->discard26, discard24
      hl.ldi.upr [a0, 10], ->discard25, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x6ab, a0: 0x4e0, a1: 0x9e7, a2: 0x779, a3: 0xffffffffffff0719, a4: 0x10780, a5: 0x45d, memory: {0x450: 9102b36e36db3115, 0x4e0: 679d2efba1736358, 0x6a8: e5a58510ef966f0a, 0x718: f3fa5639668f2bc1, 0x778: cfa45673c14a1a1c 8db4b33e756de48a, 0x9e8: 5b65578d345a6453}}
    run: |
      hl.ldi.upr [sp, -3], ->a7, s6
      hl.ldi.upr [a0, 0], ->ra, s7
      hl.ldi.upr [a1, 1], ->s0, s8
      hl.ldi.upr [a2, -1], ->s1, x0
      hl.ldi.upr [a3, 0xffff], ->s2, x1
      hl.ldi.upr [a4, -0x10000], ->s3, x2
      hl.ldi.upr [a5, -13], ->s4, x3
    expect: {a7: 0xa6f96ef1085a5e5, ra: 0x586373a1fb2e9d67, s0: 0x53645a348d57655b, s1: 0x1c1a4ac17356a4cf, s2: 0xc12b8f663956faf3, s3: 0x8ae46d753eb3b48d, s4: 0x1531db366eb30291, s6: 0x6a8, s7: 0x4e0, s8: 0x9e8, x0: 0x778, x1: 0x718, x2: 0x780, x3: 0x450}
  - name: turns 7 to 13
    given: {a6: 0x703, a7: 0x4c7, ra: 0x49c, s0: 0x871, s1: 0x44b, s2: 0x756, s3: 0x701, memory: {0x450: 9922c6d3c5baf31e, 0x4a0: 43db635963b6008b, 0x4c0: cd1394d9a9bd352c, 0x700: 8b4e0692b0805b11 e1fa2b47e9ec0f2d, 0x748: 99a601420d7500d6, 0x870: 456d32b288743cd4}}
    run: |
      hl.ldi.upr [a6, 5], ->s5, sp
      hl.ldi.upr [a7, -7], ->s6, a0
      hl.ldi.upr [ra, 4], ->s7, a1
      hl.ldi.upr [s0, -1], ->s8, a2
      hl.ldi.upr [s1, 5], ->x0, a3
      hl.ldi.upr [s2, -14], ->x1, a4
      hl.ldi.upr [s3, -1], ->x2, a5
    expect: {sp: 0x708, a0: 0x4c0, a1: 0x4a0, a2: 0x870, a3: 0x450, a4: 0x748, a5: 0x700, s5: 0x2d0fece9472bfae1, s6: 0x2c35bda9d99413cd, s7: 0x8b00b6635963db43, s8: 0xd43c7488b2326d45, x0: 0x1ef3bac5d3c62299, x1: 0xd600750d4201a699, x2: 0x115b80b092064e8b}
  - name: turns 14 to 20
    given: {s4: 0x4cc, s5: 0x9d2, s6: 0x6bb, s7: 0x79b, s8: 0x479, x0: 0x510, x1: 0x596, memory: {0x488: 0fe61f66e326e2a0, 0x4c8: 9f64a8c2741a73c5, 0x518: fbf74aba197efc83, 0x5a0: 9f34dd02a9fced3f, 0x6c0: 03f4f8556dee2e3e, 0x790: 3dfd07e302ddd3f4, 0x9d0: cbb477e8c92de416}}
    run: |
      hl.ldi.upr [s4, -4], ->x3, a6
      hl.ldi.upr [s5, -2], ->sp, a7
      hl.ldi.upr [s6, 5], ->a0, ra
      hl.ldi.upr [s7, -11], ->a1, s0
      hl.ldi.upr [s8, 15], ->a2, s1
      hl.ldi.upr [x0, 8], ->a3, s2
      hl.ldi.upr [x1, 10], ->a4, s3
    expect: {sp: 0x16e42dc9e877b4cb, a0: 0x3e2eee6d55f8f403, a1: 0xf4d3dd02e307fd3d, a2: 0xa0e226e3661fe60f, a3: 0x83fc7e19ba4af7fb, a4: 0x3fedfca902dd349f, a6: 0x4c8, a7: 0x9d0, ra: 0x6c0, s0: 0x790, s1: 0x488, s2: 0x518, s3: 0x5a0, x3: 0xc5731a74c2a8649f}
  - name: turns 21 to 27
    given: {sp: 0x620, x2: 0x4b9, x3: 0xaf3, t: [0x62e, 0x916, 0x99b, 0x8e4], memory: {0x4b0: 4f534ed73cbd815d, 0x618: 3fd127fe5821284b, 0x630: ef26b689678f7971, 0x8e0: 31c4b8c3ff97b7df, 0x910: e9c6b6e077ded758, 0x990: f16fa3537a5b4112, 0xaf8: b969e87e088142d0}}
    run: |
      hl.ldi.upr [x2, -9], ->a5, s4
      hl.ldi.upr [x3, 5], ->a6, s5
      hl.ldi.upr [sp, -8], ->a7, s6
      hl.ldi.upr [t#1, 2], ->ra, s7
      hl.ldi.upr [t#2, -6], ->s0, s8
      hl.ldi.upr [t#3, -11], ->s1, x0
      hl.ldi.upr [t#4, -4], ->s2, x1
    expect: {a5: 0x5d81bd3cd74e534f, a6: 0xd04281087ee869b9, a7: 0x4b282158fe27d13f, ra: 0x71798f6789b626ef, s0: 0x58d7de77e0b6c6e9, s1: 0x12415b7a53a36ff1, s2: 0xdfb797ffc3b8c431, s4: 0x4b0, s5: 0xaf8, s6: 0x618, s7: 0x630, s8: 0x910, x0: 0x990, x1: 0x8e0}
  - name: turns 28 to 31
    given: {u: [0x93b, 0x723, 0x73a, 0x768], memory: {0x720: dd1866acca7f738f, 0x730: 75123eb907ea1b5a, 0x770: 2fecafd994f713df, 0x938: 89c1961d0b2a095c}}
    run: hl.ldi.upr [u#1, -3], ->s3, x2; hl.ldi.upr [u#2, -3], ->s4, x3; hl.ldi.upr [u#3, -10], ->s5, sp; hl.ldi.upr [u#4, 8], ->s6, a0
    expect: {sp: 0x730, a0: 0x770, s3: 0x5c092a0b1d96c189, s4: 0x8f737fcaac6618dd, s5: 0x5a1bea07b93e1275, s6: 0xdf13f794d9afec2f, x2: 0x938, x3: 0x720}
