id: PTO-AVS-AGU-HL-SBI-ALIAS-001
summary: HL.SBI takes its operands from any register or queue, even one that it writes
instruction: HL.SBI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x72c37ec58cea4a50], u: [28, 29, 0x6a5, 31], memory: {0x6a1: 47}}
    run: hl.sbi t#4, [u#3, -4]
    expect: {memory: {0x6a1: 50}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0xa35], u: [28, 0x377259f4294b6008, 30, 31], memory: {0xa29: 67}}
    run: hl.sbi u#2, [t#4, -12]
    expect: {memory: {0xa29: 08}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x90b, memory: {0x904: e7}}
    run: hl.sbi s0, [s0, -7]
    expect: {memory: {0x904: 0b}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x659, memory: {0x666: cf}}
    run: hl.sbi zero, [a0, 13]
    expect: {memory: {0x666: 00}}
  - name: SrcR is zero
    given: {a0: 0xa75e7ee3c0fdc48, memory: {0xa26: d3}}
    run: hl.sbi a0, [zero, 0xa26]
    expect: {memory: {0xa26: 48}}
