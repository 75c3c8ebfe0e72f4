id: PTO-AVS-AGU-HL-SHI-ALIAS-001
summary: HL.SHI takes its operands from any register or queue, even one that it writes
instruction: HL.SHI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x63cf21485f8ef255, 26, 27], u: [28, 29, 30, 0x8ec], memory: {0x8f0: 9b64}}
    run: hl.shi t#2, [u#4, 2]
    expect: {memory: {0x8f0: 55f2}}
  - name: full queues, U first
    given: {t: [24, 25, 0x932, 27], u: [28, 0x2634f6a61de6de75, 30, 31], memory: {0x946: 5ba5}}
    run: hl.shi u#2, [t#3, 10]
    expect: {memory: {0x946: 75de}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x55c, memory: {0x56c: 7185}}
    run: hl.shi s0, [s0, 8]
    expect: {memory: {0x56c: 5c05}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x66c, memory: {0x664: 5152}}
    run: hl.shi zero, [a0, -4]
    expect: {memory: {0x664: 0000}}
  - name: SrcR is zero
    given: {a0: 0xc9b4d241c9ffbf6c, memory: {0x8ac: 8b25}}
    run: hl.shi a0, [zero, 0x456]
    expect: {memory: {0x8ac: 6cbf}}
