id: PTO-AVS-AGU-HL-LDI-UPR-ALIAS-001
summary: HL.LDI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa03], u: [28, 29, 30, 31], memory: {0x9f8: 8b37d8959f47052c}}
    run: hl.ldi.upr [t#4, -11], ->u, t
    expect: {t: [0x9f8, 24, 25, 26], u: [0x2c05479f95d8378b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x46c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x470: 13fafcbbe23f0391}}
    run: hl.ldi.upr [u#4, 4], ->t, u
    expect: {t: [0x91033fe2bbfcfa13, 24, 25, 26], u: [0x470, 28, 29, 30]}
  - name: U to U
    given: {u: [0x7e7], memory: {0x7e0: a3320421735482fb}}
    run: hl.ldi.upr [u#1, -7], ->u, u
    expect: {u: [0x7e0, 0xfb825473210432a3, 0x7e7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x66b, memory: {0x678: ad5c93ddc9b0f064}}
    run: hl.ldi.upr [x3, 13], ->x3, a0
    expect: {a0: 0x678, x3: 0x64f0b0c9dd935cad}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x9be, memory: {0x9c0: dd677f610fb39a01}}
    run: hl.ldi.upr [x3, 2], ->a0, x3
    expect: {a0: 0x19ab30f617f67dd, x3: 0x9c0}
  - name: both results to one register
    given: {a0: 0xa3c, x3: -91, memory: {0xa30: a9f145c6a74f9aea}}
    run: hl.ldi.upr [a0, -12], ->x3, x3
    expect: {x3: 0xa30}
  - name: both results to one queue
    given: {a0: 0x852, memory: {0x858: 31e6962b48f0b9ca}}
    run: hl.ldi.upr [a0, 6], ->t, t
    expect: {t: [0x858, 0xcab9f0482b96e631]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x598: a7929d916577bcf5}}
    run: hl.ldi.upr [zero, 0x598], ->a0, a1
    expect: {a0: 0xf5bc7765919d92a7, a1: 0x598}
  - name: RegDst0 is zero
    given: {a0: 0x7a3, a1: -91, memory: {0x7b0: 817d87f2924af4d1}}
    run: hl.ldi.upr [a0, 13], ->zero, a1
    expect: {a1: 0x7b0}
  - name: RegDst1 is zero
    given: {a0: 0x711, a1: -91, memory: {0x708: fb1c02e84e39a11c}}
    run: hl.ldi.upr [a0, -9], ->a1, zero
    expect: {a1: 0x1ca1394ee8021cfb}
  - name: discard codes
    given: {a0: 0x636, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x630: 3d61951497e5d715}}
    run: |
      hl.ldi.upr [a0, -6], ->discard26, discard25
      hl.ldi.upr [a0, -6], ->discard27, discard28
      hl.ldi.upr [a0, -6], ->discard24, discard29
    expect: {}
