id: PTO-AVS-AGU-LD-ALIAS-001
summary: LD takes its operands from any register or queue, even one that it writes
instruction: LD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x731, 25, 26, 27], u: [28, 29, 7, 31], memory: {0x738: 1da0b0ef245f2742}}
    run: ld [t#1, u#3], ->u
    expect: {u: [0x42275f24efb0a01d, 28, 29, 7]}
  - name: U to T
    given: {t: [24, 25, 26, 8], u: [28, 29, 0x9a8, 31], memory: {0x9b0: 4d2a054efb562e5d}}
    run: ld [u#3, t#4], ->t
    expect: {t: [0x5d2e56fb4e052a4d, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 4, s0: 0x79c, memory: {0x7a0: 4f20e517d9f3f6a9}}
    run: ld [s0, a0], ->s0
    expect: {s0: 0xa9f6f3d917e5204f}
  - name: RegDst is SrcR
    given: {a0: 0x48b, s0: 5, memory: {0x490: 9bf42d373fd771}}
    run: ld [a0, s0], ->s0
    expect: {s0: 0x71d73f372df49b}
  - name: one register in every source
    given: {a0: -91, s0: 0x390, memory: {0x720: 1055a22c5dfbca74}}
    run: ld [s0, s0], ->a0
    expect: {a0: 0x74cafb5d2ca25510}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x578, a1: -91, memory: {0x578: 3bd6443628e99bc4}}
    run: ld [zero, a0], ->a1
    expect: {a1: 0xc49be9283644d63b}
  - name: SrcR is zero
    given: {a0: 0x8c8, a1: -91, memory: {0x8c8: 65eb13b80ac8ce3f}}
    run: ld [a0, zero], ->a1
    expect: {a1: 0x3fcec80ab813eb65}
  - name: RegDst is zero
    given: {a0: 0x65e, a1: 10, memory: {0x668: c1d53b854e267f9f}}
    run: ld [a0, a1], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa39, a1: -1, memory: {0xa38: 2b0b09a2a7bd0a1e}}
    run: ld [a0, a1], ->discard25
    expect: {}
