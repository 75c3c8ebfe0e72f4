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
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x748, memory: {0x748: d7c192524f14c6ad}}
    run: hl.ldi.po [x3, -14], ->x3, a0
    expect: {a0: 0x6d8, x3: 0xadc6144f5292c1d7}
  - name: RegDst1 is SrcL
    given: {x3: 0xaa8, memory: {0xaa8: 6ba990265d3c8e60}}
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
      hl.ldi.po [a0, -12], ->discard28, discard24
      hl.ldi.po [a0, -12], ->discard25, discard28
      hl.ldi.po [a0, -12], ->discard27, discard25
      hl.ldi.po [a0, -12], ->discard26, discard27
      hl.ldi.po [a0, -12], ->discard29, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x478, a0: 0x460, a1: 0x548, a2: 0xa38, a3: 0x608, a4: 0xab8, a5: 0x988, memory: {0x460: d9834ec777d1b771, 0x478: 81eebe1e60731d75, 0x548: 93f8bd34e5305527, 0x608: 7547af5e82066324, 0x988: e7546abd5ba710ee, 0xa38: 9bf615b728de3f1f, 0xab8: 3f59976e3c59bc78}}
    run: |
      hl.ldi.po [sp, 12], ->a7, s6
      hl.ldi.po [a0, 0], ->ra, s7
      hl.ldi.po [a1, 1], ->s0, s8
      hl.ldi.po [a2, -1], ->s1, x0
      hl.ldi.po [a3, 0xffff], ->s2, x1
      hl.ldi.po [a4, -0x10000], ->s3, x2
      hl.ldi.po [a5, -2], ->s4, x3
    expect: {a7: 0x751d73601ebeee81, ra: 0x71b7d177c74e83d9, s0: 0x275530e534bdf893, s1: 0x1f3fde28b715f69b, s2: 0x246306825eaf4775, s3: 0x78bc593c6e97593f, s4: 0xee10a75bbd6a54e7, s6: 0x4d8, s7: 0x460, s8: 0x550, x0: 0xa30, x1: 0x80600, x2: 0xfffffffffff80ab8, x3: 0x978}
  - name: turns 7 to 13
    given: {a6: 0x628, a7: 0x820, ra: 0x8c0, s0: 0x5d0, s1: 0xaf0, s2: 0x900, s3: 0x608, memory: {0x5d0: 3d548ee58bd3b866, 0x608: e564dfaff42b70d3, 0x628: 75649ea65798af3a, 0x820: ab4c53ea598ffb9e, 0x8c0: 6f15686f8370232e, 0x900: eb36b89ae789d4f7, 0xaf0: 3fab1c2df0e353ea}}
    run: |
      hl.ldi.po [a6, 11], ->s5, sp
      hl.ldi.po [a7, 8], ->s6, a0
      hl.ldi.po [ra, -8], ->s7, a1
      hl.ldi.po [s0, -5], ->s8, a2
      hl.ldi.po [s1, -2], ->x0, a3
      hl.ldi.po [s2, -9], ->x1, a4
      hl.ldi.po [s3, 12], ->x2, a5
    expect: {sp: 0x680, a0: 0x860, a1: 0x880, a2: 0x5a8, a3: 0xae0, a4: 0x8b8, a5: 0x668, s5: 0x3aaf9857a69e6475, s6: 0x9efb8f59ea534cab, s7: 0x2e2370836f68156f, s8: 0x66b8d38be58e543d, x0: 0xea53e3f02d1cab3f, x1: 0xf7d489e79ab836eb, x2: 0xd3702bf4afdf64e5}
  - name: turns 14 to 20
    given: {s4: 0x7d8, s5: 0x590, s6: 0xa70, s7: 0x828, s8: 0x6a8, x0: 0x5c0, x1: 0x670, memory: {0x590: 430810e238b3064e, 0x5c0: b72bbbc2cf35a0f2, 0x670: 29b2756592fe56b4, 0x6a8: ebb99483015b1cf1, 0x7d8: a1aa104c960a3171, 0x828: d55bda0dc19f57a7, 0xa70: 8d57d60f6d08eb92}}
    run: |
      hl.ldi.po [s4, 13], ->x3, a6
      hl.ldi.po [s5, -6], ->sp, a7
      hl.ldi.po [s6, -3], ->a0, ra
      hl.ldi.po [s7, -2], ->a1, s0
      hl.ldi.po [s8, -5], ->a2, s1
      hl.ldi.po [x0, 12], ->a3, s2
      hl.ldi.po [x1, -11], ->a4, s3
    expect: {sp: 0x4e06b338e2100843, a0: 0x92eb086d0fd6578d, a1: 0xa7579fc10dda5bd5, a2: 0xf11c5b018394b9eb, a3: 0xf2a035cfc2bb2bb7, a4: 0xb456fe926575b229, a6: 0x840, a7: 0x560, ra: 0xa58, s0: 0x818, s1: 0x680, s2: 0x620, s3: 0x618, x3: 0x71310a964c10aaa1}
  - name: turns 21 to 27
    given: {sp: 0x5c8, x2: 0x9c0, x3: 0x670, t: [0x7d0, 0x6e0, 0x838, 0xae8], memory: {0x5c8: 915dac10ace17303, 0x670: 7de1f92f76642993, 0x6e0: c7bd2892ac04e0a7, 0x7d0: 6d6f7ce1f941b77e, 0x838: 379d165bdb42548e, 0x9c0: 538ee469a921b03d, 0xae8: d9fb113611a966c7}}
    run: |
      hl.ldi.po [x2, -3], ->a5, s4
      hl.ldi.po [x3, 13], ->a6, s5
      hl.ldi.po [sp, 12], ->a7, s6
      hl.ldi.po [t#1, 3], ->ra, s7
      hl.ldi.po [t#2, 4], ->s0, s8
      hl.ldi.po [t#3, 1], ->s1, x0
      hl.ldi.po [t#4, 8], ->s2, x1
    expect: {a5: 0x3db021a969e48e53, a6: 0x932964762ff9e17d, a7: 0x373e1ac10ac5d91, ra: 0x7eb741f9e17c6f6d, s0: 0xa7e004ac9228bdc7, s1: 0x8e5442db5b169d37, s2: 0xc766a9113611fbd9, s4: 0x9a8, s5: 0x6d8, s6: 0x628, s7: 0x7e8, s8: 0x700, x0: 0x840, x1: 0xb28}
  - name: turns 28 to 31
    given: {u: [0x9f0, 0x9f0, 0x608, 0x838], memory: {0x608: ed566c28c618dd02, 0x838: b73b9482ca093e66, 0x9f0: 0320bc1b49aef2e9}}
    run: hl.ldi.po [u#1, -10], ->s3, x2; hl.ldi.po [u#2, 8], ->s4, x3; hl.ldi.po [u#3, -5], ->s5, sp; hl.ldi.po [u#4, -7], ->s6, a0
    expect: {sp: 0x5e0, a0: 0x800, s3: 0xe9f2ae491bbc2003, s4: 0xe9f2ae491bbc2003, s5: 0x2dd18c6286c56ed, s6: 0x663e09ca82943bb7, x2: 0x9a0, x3: 0xa30}
