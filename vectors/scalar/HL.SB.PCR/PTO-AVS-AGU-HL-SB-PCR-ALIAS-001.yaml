id: PTO-AVS-AGU-HL-SB-PCR-ALIAS-001
summary: HL.SB.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.SB.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0xbfb00a97fd58f1c6, 27], u: [28, 29, 30, 31], memory: {0xa54: bf}}
    run: hl.sb.pcr t#3, [0x255]
    expect: {memory: {0xa54: c6}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [0xeb314fb4919b40d8, 29, 30, 31], memory: {0x848: fb}}
    run: hl.sb.pcr u#1, [0x1d2]
    expect: {memory: {0x848: d8}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0xa98: d7}}
    run: hl.sb.pcr zero, [0x266]
    expect: {memory: {0xa98: 00}}
