id: PTO-AVS-AGU-PRF-ALIAS-001
summary: PRF accepts any register or queue
instruction: PRF
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  expect: {}
  cases:
  - name: full queues, T first
    given: {t: [0x314b4760277fcd83, 25, 26, 27], u: [28, 29, 0xbb7e2b581c581b84, 31]}
    run: prf [t#1, u#3.neg<<17], unused=8
  - name: full queues, U first
    given: {t: [24, 0xb380e7d872c3d37d, 26, 27], u: [28, 29, 30, 0x1637e71aeab29d32]}
    run: prf [u#4, t#2.uw<<27], unused=3
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x924a4a60a5b69da7}
    run: prf [s0, s0<<17], unused=5
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x9dfda5d5a6d908e8}
    run: prf [zero, a0<<17], unused=28
  - name: SrcR is zero
    given: {a0: 0x619e3aac3422d063}
    run: prf [a0, zero.sw<<9], unused=27
