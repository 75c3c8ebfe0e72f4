id: PTO-AVS-AGU-HL-SH-PCR-ALIAS-001
summary: HL.SH.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.SH.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x322ae7f9e6d892c0, 26, 27], u: [28, 29, 30, 31], memory: {0x4e8: b195}}
    run: hl.sh.pcr t#2, [250]
    expect: {memory: {0x4e8: c092}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb83f50db15a6fac7], memory: {0x644: 1d96}}
    run: hl.sh.pcr u#4, [0x151]
    expect: {memory: {0x644: c7fa}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x8e4: b771}}
    run: hl.sh.pcr zero, [0x1f9]
    expect: {memory: {0x8e4: 0000}}
