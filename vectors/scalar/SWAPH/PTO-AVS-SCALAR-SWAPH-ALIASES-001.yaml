id: PTO-AVS-SCALAR-SWAPH-ALIASES-001
summary: SWAPH takes its operands from any register or queue, with any hints
instruction: SWAPH
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xaac], u: [28, 29, 30, 0x3f30574122f09aa6], memory: {0xaac: f19a}}
    run: swaph.aqf [t#4], u#4, ->u
    expect: {u: [0x9af1, 28, 29, 30], memory: {0xaac: a6}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xe27792b2c7a3d921], u: [28, 29, 30, 0x446], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x446: 0dca}}
    run: swaph.rlf [u#4], t#4, ->t
    expect: {t: [0xca0d, 24, 25, 26], memory: {0x446: 21d9}}
  - name: U to U
    given: {u: [0x48a, 0xaf193c6d6fcbd76b], memory: {0x48a: 390b}}
    run: swaph.f [u#1], u#2, ->u
    expect: {u: [0xb39, 0x48a, 0xaf193c6d6fcbd76b], memory: {0x48a: 6bd7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x11dcba97bc4866ac, x3: 0xa5e, memory: {0xa5e: 8ea2}}
    run: swaph.rl [x3], a0, ->x3
    expect: {x3: 0xa28e, memory: {0xa5e: ac66}}
  - name: RegDst is SrcR
    given: {a0: 0x6fa, x3: 0xe5b1fb9284b045ac, memory: {0x6fa: e923}}
    run: swaph.aqrlf [a0], x3, ->x3
    expect: {x3: 0x23e9, memory: {0x6fa: ac45}}
  - name: one register in every source
    given: {a0: -91, x3: 0x914, memory: {0x914: 7192}}
    run: swaph.rlf [x3], x3, ->a0
    expect: {a0: 0x9271, memory: {0x914: 1409}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xaa0, a1: -91, memory: {0xaa0: cb90}}
    run: swaph.aqrl [a0], zero, ->a1
    expect: {a1: 0x90cb, memory: {0xaa0: 0000}}
  - name: RegDst is zero
    given: {a0: 0x7ee, a1: 0x9bc5569c03ea0a46, memory: {0x7ee: 319f}}
    run: swaph.aqrlf [a0], a1, ->zero
    expect: {memory: {0x7ee: 460a}}
  - name: discard codes
    given: {a0: 0x4c2, a1: 0xfe4448a236e0d946, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4c2: 2cc7}}
    run: |
      swaph.f [a0], a1, ->discard26
      swaph.f [a0], a1, ->discard24
      swaph.f [a0], a1, ->discard25
      swaph.f [a0], a1, ->discard29
      swaph.f [a0], a1, ->discard27
      swaph.f [a0], a1, ->discard28
    expect: {memory: {0x4c2: 46d9}}
