id: PTO-AVS-AGU-HL-LDI-PO-ALIAS-001
summary: "HL.LDI.PO: routing, aliasing, nowhere, every code"
instruction: HL.LDI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x450], u: [28, 29, 30, 31], memory: {0x450: 65662094cb7fdc88}}
    run: hl.ldi.po [t#4, 6], ->u, t
    expect: {t: [0x480, 24, 25, 26], u: [0x88dc7fcb94206665, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xaf8], memory: {0xaf8: 6b355b87d4261d81}}
    run: hl.ldi.po [u#4, -6], ->t, u
    expect: {t: [0x811d26d4875b356b, 24, 25, 26], u: [0xac8, 28, 29, 30]}
  - name: U to U
    given: {u: [0x628], memory: {0x628: 3bba9d98ef0497f2}}
    run: hl.ldi.po [u#1, -8], ->u, u
    expect: {u: [0x5e8, 0xf29704ef989dba3b, 0x628]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x748, memory: {0x748: d7c192524f14c6ad}}
    run: hl.ldi.po [x3, -14], ->x3, a0
    expect: {a0: 0x6d8, x3: 0xadc6144f5292c1d7}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0xaa8, memory: {0xaa8: 6ba990265d3c8e60}}
    run: hl.ldi.po [x3, -12], ->a0, x3
    expect: {a0: 0x608e3c5d2690a96b, x3: 0xa48}
  - name: both results to one register
    given: {a0: 0x538, x3: -91, memory: {0x538: 634b311b04d31a10}}
    run: hl.ldi.po [a0, 13], ->x3, x3
    expect: {x3: 0x5a0}
  - name: both results to one queue
    given: {a0: 0x7f8, memory: {0x7f8: 93c4972151c9641d}}
    run: hl.ldi.po [a0, -13], ->t, t
    expect: {t: [0x790, 0x1d64c9512197c493]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x9f0, a1: -91, memory: {0x9f0: 677d1ae0a34d19d4}}
    run: hl.ldi.po [a0, -1], ->zero, a1
    expect: {a1: 0x9e8}
  - name: RegDst1 is zero
    given: {a0: 0x630, a1: -91, memory: {0x630: 0d8c368ea0e6b7a9}}
    run: hl.ldi.po [a0, -11], ->a1, zero
    expect: {a1: 0xa9b7e6a08e368c0d}
  - name: discard codes
    given: {a0: 0x750, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x750: 03014e4de2a09ca9}}
    run: |
      hl.ldi.po [a0, -12], ->discard24, discard29
      hl.ldi.po [a0, -12], ->discard25, discard28
      hl.ldi.po [a0, -12], ->discard26, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0x830, a0: 0x6e0, a1: 0x5e0, a2: 0x9f8, a3: 0x620, a4: 0x810, a5: 0x508, memory: {0x508: 730869ad75649ea6, 0x5e0: 3564465ed20bbabd, 0x620: 79f0b3cfb5632126, 0x6e0: 99e53a05dfb5a668, 0x810: 0ff882a9b1829e2d, 0x830: c502e204438b1b50, 0x9f8: d964e3d6a7c17323}}
    run: |
      hl.ldi.po [sp, 0], ->a7, s6
      hl.ldi.po [a0, 1], ->ra, s7
      hl.ldi.po [a1, -1], ->s0, s8
      hl.ldi.po [a2, 0xffff], ->s1, x0
      hl.ldi.po [a3, -0x10000], ->s2, x1
      hl.ldi.po [a4, 8], ->s3, x2
      hl.ldi.po [a5, -8], ->s4, x3
    expect: {a7: 0x501b8b4304e202c5, ra: 0x68a6b5df053ae599, s0: 0xbdba0bd25e466435, s1: 0x2373c1a7d6e364d9, s2: 0x262163b5cfb3f079, s3: 0x2d9e82b1a982f80f, s4: 0xa69e6475ad690873, s6: 0x830, s7: 0x6e8, s8: 0x5d8, x0: 0x809f0, x1: 0xfffffffffff80620, x2: 0x850, x3: 0x4c8}
  - name: turns 8 to 15
    given: {a6: 0x610, a7: 0x7c0, ra: 0x5d0, s0: 0xaf0, s1: 0x900, s2: 0x608, s3: 0x7d8, s4: 0x590, memory: {0x590: 430810e238b3064e, 0x5d0: 3d548ee58bd3b866, 0x608: e564dfaff42b70d3 ef533994fa5dae69, 0x7c0: 6f15686f8370232e, 0x7d8: a1aa104c960a3171, 0x900: eb36b89ae789d4f7, 0xaf0: 3fab1c2df0e353ea}}
    run: |
      hl.ldi.po [a6, 11], ->s5, zero
      hl.ldi.po [a7, -8], ->s6, sp
      hl.ldi.po [ra, -5], ->s7, a0
      hl.ldi.po [s0, -2], ->s8, a1
      hl.ldi.po [s1, -9], ->x0, a2
      hl.ldi.po [s2, 12], ->x1, a3
      hl.ldi.po [s3, 13], ->x2, a4
      hl.ldi.po [s4, -6], ->x3, a5
    expect: {sp: 0x780, a0: 0x5a8, a1: 0xae0, a2: 0x8b8, a3: 0x668, a4: 0x840, a5: 0x560, s5: 0x69ae5dfa943953ef, s6: 0x2e2370836f68156f, s7: 0x66b8d38be58e543d, s8: 0xea53e3f02d1cab3f, x0: 0xf7d489e79ab836eb, x1: 0xd3702bf4afdf64e5, x2: 0x71310a964c10aaa1, x3: 0x4e06b338e2100843}
  - name: turns 16 to 23
    given: {s5: 0xa70, s6: 0x828, s7: 0x6a8, s8: 0x5c0, x0: 0x670, x1: 0x9c0, x2: 0x670, x3: 0x5c8, memory: {0x5c0: b72bbbc2cf35a0f2 915dac10ace17303, 0x670: 7de1f92f76642993, 0x6a8: ebb99483015b1cf1, 0x828: d55bda0dc19f57a7, 0x9c0: 538ee469a921b03d, 0xa70: 8d57d60f6d08eb92}}
    run: |
      hl.ldi.po [s5, -3], ->zero, a6
      hl.ldi.po [s6, -2], ->sp, a7
      hl.ldi.po [s7, -5], ->a0, ra
      hl.ldi.po [s8, 12], ->a1, s0
      hl.ldi.po [x0, -11], ->a2, s1
      hl.ldi.po [x1, -3], ->a3, s2
      hl.ldi.po [x2, 13], ->a4, s3
      hl.ldi.po [x3, 12], ->a5, s4
    expect: {sp: 0xa7579fc10dda5bd5, a0: 0xf11c5b018394b9eb, a1: 0xf2a035cfc2bb2bb7, a2: 0x932964762ff9e17d, a3: 0x3db021a969e48e53, a4: 0x932964762ff9e17d, a5: 0x373e1ac10ac5d91, a6: 0xa58, a7: 0x818, ra: 0x680, s0: 0x620, s1: 0x618, s2: 0x9a8, s3: 0x6d8, s4: 0x628}
  - name: turns 24 to 31
    given: {t: [0x7d0, 0x6e0, 0x838, 0xae8], u: [0x9f0, 0x9f0, 0x608, 0x838], memory: {0x608: ed566c28c618dd02, 0x6e0: c7bd2892ac04e0a7, 0x7d0: 6d6f7ce1f941b77e, 0x838: b73b9482ca093e66, 0x9f0: 0320bc1b49aef2e9, 0xae8: d9fb113611a966c7}}
    run: |
      hl.ldi.po [t#1, 3], ->a6, s5
      hl.ldi.po [t#2, 4], ->a7, s6
      hl.ldi.po [t#3, 1], ->ra, s7
      hl.ldi.po [t#4, 8], ->s0, s8
      hl.ldi.po [u#1, -10], ->s1, x0
      hl.ldi.po [u#2, 8], ->s2, x1
      hl.ldi.po [u#3, -5], ->s3, x2
      hl.ldi.po [u#4, -7], ->s4, x3
    expect: {a6: 0x7eb741f9e17c6f6d, a7: 0xa7e004ac9228bdc7, ra: 0x663e09ca82943bb7, s0: 0xc766a9113611fbd9, s1: 0xe9f2ae491bbc2003, s2: 0xe9f2ae491bbc2003, s3: 0x2dd18c6286c56ed, s4: 0x663e09ca82943bb7, s5: 0x7e8, s6: 0x700, s7: 0x840, s8: 0xb28, x0: 0x9a0, x1: 0xa30, x2: 0x5e0, x3: 0x800}
