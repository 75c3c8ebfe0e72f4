id: PTO-AVS-SCALAR-LD-SMIN-FORMS-001
summary: LD.SMIN takes its operands from any register or queue, with any hints
instruction: LD.SMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8c0], u: [0x4ff5793bb2d9f834, 29, 30, 31], memory: {0x8c0: 7996c72414984377}}
    run: ld.smin.aq [t#4], u#1, ->u
    expect: {u: [0x7743981424c79679, 0x4ff5793bb2d9f834, 29, 30], memory: {0x8c0: 34f8d9b23b79f54f}}
  - name: U to T
    given: {t: [24, 25, 0x44cb449024f49bd0, 27], u: [28, 0x908, 30, 31], memory: {0x908: ab9b666f5b2d1349}}
    run: ld.smin.f [u#2], t#3, ->t
    expect: {t: [0x49132d5b6f669bab, 24, 25, 0x44cb449024f49bd0], memory: {0x908: d09bf4249044cb44}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4dd58f87f965ae59, s0: 0x5b0, memory: {0x5b0: dcdb9633539fcc75}}
    run: ld.smin [s0], a0, ->s0
    expect: {s0: 0x75cc9f533396dbdc, memory: {0x5b0: 59ae65f9878fd54d}}
  - name: RegDst is SrcR
    given: {a0: 0xa48, s0: 0x636b1be40dfbb78d, memory: {0xa48: d3fdde25eb9a2967}}
    run: ld.smin.aqf [a0], s0, ->s0
    expect: {s0: 0x67299aeb25defdd3, memory: {0xa48: 8db7fb0de41b6b63}}
  - name: one register in every source
    given: {a0: -91, s0: 0x6b0, memory: {0x6b0: fecc3239f93f035e}}
    run: ld.smin.aqrl [s0], s0, ->a0
    expect: {a0: 0x5e033ff93932ccfe, memory: {0x6b0: b006000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x880, a1: -91, memory: {0x880: 6167325de0f79a7f}}
    run: ld.smin [a0], zero, ->a1
    expect: {a1: 0x7f9af7e05d326761, memory: {0x880: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x7d0, a1: 0x50992075e83587ae, memory: {0x7d0: 11544c066d31ee7c}}
    run: ld.smin.f [a0], a1, ->zero
    expect: {memory: {0x7d0: ae8735e875209950}}
  - name: RegDst discards
    given: {a0: 0x9f0, a1: 0x55d3870f43128d2b, memory: {0x9f0: a681886559ee116d}}
    run: ld.smin.aqrl [a0], a1, ->discard24
    expect: {memory: {0x9f0: 2b8d12430f87d355}}
