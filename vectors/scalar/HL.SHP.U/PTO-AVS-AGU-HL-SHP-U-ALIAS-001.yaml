id: PTO-AVS-AGU-HL-SHP-U-ALIAS-001
summary: HL.SHP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SHP.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [0x5d3, 0xa8fbbd0c23e64fc4, 26, 27], u: [28, 29, -1, 0x77cb5592b285653f], memory: {0x5d2: a1447fb0}}
    run: hl.shp.u t#2, u#4, [t#1, u#3]
    expect: {memory: {0x5d2: c44f3f65}}
  - name: full queues, U first
    given: {t: [24, 25, -3, 0x10201ae2964653eb], u: [0xc0592403afc5d6ed, 0xa9b, 30, 31], memory: {0xa98: b7f94b48}}
    run: hl.shp.u u#1, t#4, [u#2, t#3]
    expect: {memory: {0xa98: edd6eb53}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x518, memory: {0xa30: a11289b5}}
    run: hl.shp.u s0, s0, [s0, s0]
    expect: {memory: {0xa30: 18051805}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x1ff947b73ee4e3de, a1: 0xaf7, a2: -11, memory: {0xaec: 8b36df11}}
    run: hl.shp.u zero, a0, [a1, a2]
    expect: {memory: {0xaec: 0000dee3}}
  - name: SrcD1 is zero
    given: {a0: 0xb16085a62a041a38, a1: 0xae1, a2: -3, memory: {0xade: 7399a9aa}}
    run: hl.shp.u a0, zero, [a1, a2]
    expect: {memory: {0xade: 381a0000}}
  - name: SrcL is zero
    given: {a0: 0x485bff7e0454b417, a1: 0x360657564b05838f, a2: 0x72c, memory: {0x72c: bf930f2d}}
    run: hl.shp.u a0, a1, [zero, a2]
    expect: {memory: {0x72c: 17b48f83}}
  - name: SrcR is zero
    given: {a0: 0xc63ce2c0a8eb5dce, a1: 0xaaec7203e8c999a1, a2: 0x4d8, memory: {0x4d8: 0f2029a3}}
    run: hl.shp.u a0, a1, [a2, zero]
    expect: {memory: {0x4d8: ce5da199}}
