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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x53d, memory: {0x540: 21d1d21628616f2a}}
    run: hl.ldi.upr [x3, 3], ->x3, a0
    expect: {a0: 0x540, x3: 0x2a6f612816d2d121}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x992, memory: {0x998: 5d6eff3df4a5d7ac}}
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
    given: {a0: -91, a1: -91, memory: {0x510: 81cd3c5c63237271}}
    run: hl.ldi.upr [zero, 0x510], ->a0, a1
    expect: {a0: 0x717223635c3ccd81, a1: 0x510}
  - name: RegDst0 is zero
    given: {a0: 0x70e, a1: -91, memory: {0x700: 83a389e85ad46a63}}
    run: hl.ldi.upr [a0, -14], ->zero, a1
    expect: {a1: 0x700}
  - name: RegDst1 is zero
    given: {a0: 0x883, a1: -91, memory: {0x880: bf82a766b814ed38}}
    run: hl.ldi.upr [a0, -3], ->a1, zero
    expect: {a1: 0x38ed14b866a782bf}
  - name: discard codes
    given: {a0: 0x4a7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4a8: 8d65c615ccb6b3d2}}
    run: |
      hl.ldi.upr [a0, 1], ->discard26, discard24
      hl.ldi.upr [a0, 1], ->discard25, discard29
      hl.ldi.upr [a0, 1], ->discard27, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x558, a0: 0x697, a1: 0x8a9, a2: 0xffffffffffff0939, a3: 0x10718, a4: 0x77c, a5: 0x45d, memory: {0x450: 9102b36e36db3115, 0x558: 41e18d14c36f75c8, 0x698: 0f1e976e64a44942, 0x6a8: 93b986039008f3f5, 0x718: f3fa5639668f2bc1, 0x780: 8db4b33e756de48a, 0x8a8: 63835f84184eb08c, 0x938: cfa45673c14a1a1c}}
    run: |
      hl.ldi.upr [zero, 0x6a8], ->a6, s5
      hl.ldi.upr [sp, 0], ->a7, s6
      hl.ldi.upr [a0, 1], ->ra, s7
      hl.ldi.upr [a1, -1], ->s0, s8
      hl.ldi.upr [a2, 0xffff], ->s1, x0
      hl.ldi.upr [a3, -0x10000], ->s2, x1
      hl.ldi.upr [a4, 4], ->s3, x2
      hl.ldi.upr [a5, -13], ->s4, x3
    expect: {a6: 0xf5f308900386b993, a7: 0xc8756fc3148de141, ra: 0x4249a4646e971e0f, s0: 0x8cb04e18845f8363, s1: 0x1c1a4ac17356a4cf, s2: 0xc12b8f663956faf3, s3: 0x8ae46d753eb3b48d, s4: 0x1531db366eb30291, s5: 0x6a8, s6: 0x558, s7: 0x698, s8: 0x8a8, x0: 0x938, x1: 0x718, x2: 0x780, x3: 0x450}
  - name: turns 8 to 15
    given: {a6: 0x703, a7: 0x4c7, ra: 0x49c, s0: 0x871, s1: 0x44b, s2: 0x756, s3: 0x701, s4: 0x4cc, memory: {0x450: 9922c6d3c5baf31e, 0x4a0: 43db635963b6008b, 0x4c0: cd1394d9a9bd352c 9f64a8c2741a73c5, 0x700: 8b4e0692b0805b11 e1fa2b47e9ec0f2d, 0x748: 99a601420d7500d6, 0x870: 456d32b288743cd4}}
    run: |
      hl.ldi.upr [a6, 5], ->s5, zero
      hl.ldi.upr [a7, -7], ->s6, sp
      hl.ldi.upr [ra, 4], ->s7, a0
      hl.ldi.upr [s0, -1], ->s8, a1
      hl.ldi.upr [s1, 5], ->x0, a2
      hl.ldi.upr [s2, -14], ->x1, a3
      hl.ldi.upr [s3, -1], ->x2, a4
      hl.ldi.upr [s4, -4], ->x3, a5
    expect: {sp: 0x4c0, a0: 0x4a0, a1: 0x870, a2: 0x450, a3: 0x748, a4: 0x700, a5: 0x4c8, s5: 0x2d0fece9472bfae1, s6: 0x2c35bda9d99413cd, s7: 0x8b00b6635963db43, s8: 0xd43c7488b2326d45, x0: 0x1ef3bac5d3c62299, x1: 0xd600750d4201a699, x2: 0x115b80b092064e8b, x3: 0xc5731a74c2a8649f}
  - name: turns 16 to 23
    given: {s5: 0x9d2, s6: 0x6bb, s7: 0x79b, s8: 0x479, x0: 0x510, x1: 0x596, x2: 0x4b9, x3: 0xaf3, memory: {0x488: 0fe61f66e326e2a0, 0x4b0: 4f534ed73cbd815d, 0x518: fbf74aba197efc83, 0x5a0: 9f34dd02a9fced3f, 0x6c0: 03f4f8556dee2e3e, 0x790: 3dfd07e302ddd3f4, 0x9d0: cbb477e8c92de416, 0xaf8: b969e87e088142d0}}
    run: |
      hl.ldi.upr [s5, -2], ->zero, a6
      hl.ldi.upr [s6, 5], ->sp, a7
      hl.ldi.upr [s7, -11], ->a0, ra
      hl.ldi.upr [s8, 15], ->a1, s0
      hl.ldi.upr [x0, 8], ->a2, s1
      hl.ldi.upr [x1, 10], ->a3, s2
      hl.ldi.upr [x2, -9], ->a4, s3
      hl.ldi.upr [x3, 5], ->a5, s4
    expect: {sp: 0x3e2eee6d55f8f403, a0: 0xf4d3dd02e307fd3d, a1: 0xa0e226e3661fe60f, a2: 0x83fc7e19ba4af7fb, a3: 0x3fedfca902dd349f, a4: 0x5d81bd3cd74e534f, a5: 0xd04281087ee869b9, a6: 0x9d0, a7: 0x6c0, ra: 0x790, s0: 0x488, s1: 0x518, s2: 0x5a0, s3: 0x4b0, s4: 0xaf8}
  - name: turns 24 to 31
    given: {t: [0x620, 0x62e, 0x916, 0x99b], u: [0x8e4, 0x93b, 0x723, 0x73a], memory: {0x618: 3fd127fe5821284b, 0x630: ef26b689678f7971, 0x720: dd1866acca7f738f, 0x730: 75123eb907ea1b5a, 0x8e0: 31c4b8c3ff97b7df, 0x910: e9c6b6e077ded758, 0x938: 89c1961d0b2a095c, 0x990: f16fa3537a5b4112}}
    run: |
      hl.ldi.upr [t#1, -8], ->a6, s5
      hl.ldi.upr [t#2, 2], ->a7, s6
      hl.ldi.upr [t#3, -6], ->ra, s7
      hl.ldi.upr [t#4, -11], ->s0, s8
      hl.ldi.upr [u#1, -4], ->s1, x0
      hl.ldi.upr [u#2, -3], ->s2, x1
      hl.ldi.upr [u#3, -3], ->s3, x2
      hl.ldi.upr [u#4, -10], ->s4, x3
    expect: {a6: 0x4b282158fe27d13f, a7: 0x71798f6789b626ef, ra: 0x58d7de77e0b6c6e9, s0: 0x12415b7a53a36ff1, s1: 0xdfb797ffc3b8c431, s2: 0x5c092a0b1d96c189, s3: 0x8f737fcaac6618dd, s4: 0x5a1bea07b93e1275, s5: 0x618, s6: 0x630, s7: 0x910, s8: 0x990, x0: 0x8e0, x1: 0x938, x2: 0x720, x3: 0x730}
