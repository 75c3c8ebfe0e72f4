id: PTO-AVS-AGU-HL-PRF-ALIAS-001
summary: HL.PRF accepts any register or queue
instruction: HL.PRF
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [0x50798896559ed0d1, 25, 26, 27], u: [28, 0xb167325db44fc768, 30, 31]}
    run: hl.prf.l3 [t#1, u#2.neg<<15]
  - name: full queues, U first
    given: {t: [24, 25, 26, 0x28b64ca52a35bef9], u: [28, 0x4c2a071f491a58ab, 30, 31]}
    run: hl.prf.l3 [u#2, t#4.neg<<12]
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0xf0bbe235a7b91ab}
    run: hl.prf.l3 [s0, s0.sw<<2]
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x40c4273046e52deb}
    run: hl.prf.l2 [zero, a0.neg<<10]
  - name: SrcR is zero
    given: {a0: 0x1e4563121f852d19}
    run: hl.prf.l3 [a0, zero<<1]
