id: PTO-AVS-SCALAR-LD-ADD-FORMS-001
summary: LD.ADD takes its operands from any register or queue, with any hints
instruction: LD.ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x930], u: [28, 29, 30, 0x4aa1461cb60a7339], memory: {0x930: ff23adc8d0f3a57d}}
    run: ld.add.aqrl [t#4], u#4, ->u
    expect: {u: [0x7da5f3d0c8ad23ff, 28, 29, 30], memory: {0x930: 3897b77eed3947c8}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x9aceb6658fb196f3], u: [28, 29, 30, 0x528], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x528: 11259b6955c836f4}}
    run: ld.add.aqf [u#4], t#4, ->t
    expect: {t: [0xf436c855699b2511, 24, 25, 26], memory: {0x528: 04bc4cf9ba7e058f}}
  - name: U to U
    given: {u: [0x9c0, 0x84ca9251f1e71019], memory: {0x9c1: 2e2b98ddfaaad1}}
    run: ld.add [u#1], u#2, ->u
    expect: {u: [0xd1aafadd982b2e00, 0x9c0, 0x84ca9251f1e71019], memory: {0x9c0: 193e128a2f8d7556}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x7468bf6e64d0c77a, x3: 0x770, memory: {0x770: 4b707adf349da92a}}
    run: ld.add.aq [x3], a0, ->x3
    expect: {x3: 0x2aa99d34df7a704b, memory: {0x770: c5374b44a35c129f}}
  - name: RegDst is SrcR
    given: {a0: 0x5e0, x3: 0xb873e6e6e95f586b, memory: {0x5e0: 0794a3c893241e4d}}
    run: ld.add.aq [a0], x3, ->x3
    expect: {x3: 0x4d1e2493c8a39407, memory: {0x5e0: 72ec02b27a0b9205}}
  - name: one register in every source
    given: {a0: -91, x3: 0x708, memory: {0x708: a5bbd771540fe567}}
    run: ld.add.f [x3], x3, ->a0
    expect: {a0: 0x67e50f5471d7bba5, memory: {0x708: adc2}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x5a0, a1: -91, memory: {0x5a0: 33b557ca7dd797d3}}
    run: ld.add.aqf [a0], zero, ->a1
    expect: {a1: 0xd397d77dca57b533}
  - name: RegDst is zero
    given: {a0: 0x950, a1: 0xa323f7608e6018d9, memory: {0x950: e6837e76acb7fb4e}}
    run: ld.add.aqrl [a0], a1, ->zero
    expect: {memory: {0x950: bf9cde040daf1ff2}}
  - name: discard codes
    given: {a0: 0x550, a1: 0x2782be908287bb4e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x550: dddf1c7e15d8c915}}
    run: |
      ld.add.aqrl [a0], a1, ->discard24
      ld.add.aqrl [a0], a1, ->discard27
      ld.add.aqrl [a0], a1, ->discard26
      ld.add.aqrl [a0], a1, ->discard28
      ld.add.aqrl [a0], a1, ->discard29
      ld.add.aqrl [a0], a1, ->discard25
    expect: {memory: {0x550: b1434b8d784fda02}}
