id: PTO-AVS-SCALAR-CASW-MATCH-001
summary: CASW stores where it finds what it expects
instruction: CASW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is sign-extended
  given: {a3: -91}
  run: casw [a0], a1, a2, ->a3
  cases:
  - name: the smallest
    given: {a0: 0x55c, a1: 0xee42cc580000000, a2: 0xb65b95897fffffff, memory: {0x55a: b9e1000000809606}}
    expect: {a3: 0xffffffff80000000, memory: {0x55c: ffffff7f}}
  - name: the largest
    given: {a0: 0x544, a1: 0xe58c93a77fffffff, a2: 0x5da46bdf80000000, memory: {0x542: 4860ffffff7f0330}}
    expect: {a3: 0x7fffffff, memory: {0x544: 00000080}}
  - name: mixed bytes
    given: {a0: 0x880, a1: 0x561bdca785943ded, a2: 0xa8bc4ef77a6bc212, memory: {0x87e: 35eced3d9485896e}}
    expect: {a3: 0xffffffff85943ded, memory: {0x880: 12c26b7a}}
  - name: zero
    given: {a0: 0x5d4, a1: 0xc45e023f00000000, a2: 0x26e76e01ffffffff, memory: {0x5d2: 56a500000000bc8f}}
    expect: {a3: 0, memory: {0x5d4: ffffffff}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x957994241aec92af, a2: 0x3ea6ed100e29c56, memory: {0xffc: af92ec1a}}
    run: casw.rl [a0], a1, a2, ->a3
    expect: {a3: 0x1aec92af, memory: {0xffc: 569ce200}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xf0be1d487e801280, a2: 0xa967431baaf35d03, core_state: 2, memory: {0xbfc: 8012807e}}
    run: casw.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0x7e801280, memory: {0xbfc: 035df3aa}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x5c6d83f5105f9f96, 26, 0x668], u: [28, 29, 0x9e8917deff7218f3, 31], memory: {0x668: f31872ff}}
    run: casw [t#4], u#3, t#2, ->u
    expect: {u: [0xffffffffff7218f3, 28, 29, 0x9e8917deff7218f3], memory: {0x668: 969f5f10}}
  - name: U to T
    given: {t: [24, 25, 0x63b830e69281cdfb, 27], u: [0x508, 29, 30, 0x387de0bcf93a5e3], memory: {0x508: fbcd8192}}
    run: casw.rl [u#1], t#3, u#4, ->t
    expect: {t: [0xffffffff9281cdfb, 24, 25, 0x63b830e69281cdfb], memory: {0x508: e3a593cf}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x372ed6b6bf1a4efd, a1: 0xc28f9d91540124d, s0: 0x568, memory: {0x568: fd4e1abf}}
    run: casw.rl [s0], a0, a1, ->s0
    expect: {s0: 0xffffffffbf1a4efd, memory: {0x568: 4d124015}}
  - name: RegDst is SrcR
    given: {a0: 0x7a4, a1: 0x4bcfb9138cc6d02e, s0: 0x69269f3770493f40, memory: {0x7a4: 403f4970}}
    run: casw.aqrl [a0], s0, a1, ->s0
    expect: {s0: 0x70493f40, memory: {0x7a4: 2ed0c68c}}
  - name: RegDst is SrcD
    given: {a0: 0x508, a1: 0x7531a8997527cbde, s0: 0xde73aed764c495f, memory: {0x508: decb2775}}
    run: casw.aq [a0], a1, s0, ->s0
    expect: {s0: 0x7527cbde, memory: {0x508: 5f494c76}}
  - name: one register in every source
    given: {a0: -91, s0: 0x524, memory: {0x524: 212e7aeb}}
    run: casw.aq [s0], s0, s0, ->a0
    expect: {a0: 0xffffffffeb7a2e21}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa1c, a1: 0x11bf4859bcc4f733, a2: -91, memory: {0xa1c: dfb91b46}}
    run: casw.aqrl [a0], zero, a1, ->a2
    expect: {a2: 0x461bb9df}
  - name: SrcD is zero
    given: {a0: 0xad8, a1: 0x1471b672e42fe004, a2: -91, memory: {0xad8: 04e02fe4}}
    run: casw.aqrl [a0], a1, zero, ->a2
    expect: {a2: 0xffffffffe42fe004, memory: {0xad8: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x7f0, a1: 0xd154c598ec4808ab, a2: 0x9b65344ea6edc7bd, memory: {0x7f0: ab0848ec}}
    run: casw.rl [a0], a1, a2, ->zero
    expect: {memory: {0x7f0: bdc7eda6}}
  - name: RegDst discards
    given: {a0: 0x994, a1: 0xb478bd6cc404a1ff, a2: 0xf7d2795122b75e8, memory: {0x994: ffa104c4}}
    run: casw.aqrl [a0], a1, a2, ->discard27
    expect: {memory: {0x994: e8752b12}}
