id: PTO-AVS-AGU-HL-SHI-U-ALIAS-001
summary: HL.SHI.U takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x3212a5e38e897340, 26, 27], u: [0x716, 29, 30, 31], memory: {0x714: 973a}}
    run: hl.shi.u t#2, [u#1, -2]
    expect: {memory: {0x714: 4073}}
  - name: full queues, U first
    given: {t: [24, 0x95b, 26, 27], u: [0xceec0f3469a55175, 29, 30, 31], memory: {0x95c: 4351}}
    run: hl.shi.u u#1, [t#2, 1]
    expect: {memory: {0x95c: 75}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x9f6, memory: {0x9ea: 2393}}
    run: hl.shi.u s0, [s0, -12]
    expect: {memory: {0x9ea: f609}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8ec, memory: {0x8de: 8fc7}}
    run: hl.shi.u zero, [a0, -14]
    expect: {memory: {0x8de: 0000}}
  - name: SrcR is zero
    given: {a0: 0x2fdd7e1d4031b3d1, memory: {0x58a: 77fa}}
    run: hl.shi.u a0, [zero, 0x58a]
    expect: {memory: {0x58a: d1b3}}
