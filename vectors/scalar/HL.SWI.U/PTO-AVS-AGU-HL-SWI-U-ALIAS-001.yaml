id: PTO-AVS-AGU-HL-SWI-U-ALIAS-001
summary: HL.SWI.U takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x9dc47ec1d27ee98f], u: [28, 0x888, 30, 31], memory: {0x890: 35978111}}
    run: hl.swi.u t#4, [u#2, 8]
    expect: {memory: {0x890: 8fe97ed2}}
  - name: full queues, U first
    given: {t: [24, 25, 0xa97, 27], u: [28, 29, 30, 0x7ea1dabdca5d295d], memory: {0xaa4: 2dae6003}}
    run: hl.swi.u u#4, [t#3, 13]
    expect: {memory: {0xaa4: 5d295dca}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x9a2, memory: {0x99c: 65d3c941}}
    run: hl.swi.u s0, [s0, -6]
    expect: {memory: {0x99c: a2090000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9a9, memory: {0x9a4: 579f69f4}}
    run: hl.swi.u zero, [a0, -5]
    expect: {memory: {0x9a4: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x5508f8e3f148b704, memory: {0x698: d74ede60}}
    run: hl.swi.u a0, [zero, 0x698]
    expect: {memory: {0x698: 04b748f1}}
