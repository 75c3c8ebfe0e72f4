id: PTO-AVS-SCALAR-SUBIW-ALIASES-001
summary: SUBIW takes its sources from any register or queue, and sends its result to any
instruction: SUBIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x3079294d0342c24], u: [28, 29, 30, 31]}
    run: subiw t#4, 0xe82, ->u
    expect: {u: [0xffffffffd0341da2, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x19cfaf3eaa10e959], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: subiw u#4, 0x7d1, ->t
    expect: {t: [0xffffffffaa10e188, 24, 25, 26]}
  - name: U to U
    given: {u: [0x707c66b79436c330]}
    run: subiw u#1, 0x17a, ->u
    expect: {u: [0xffffffff9436c1b6, 0x707c66b79436c330]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x87827fe3fac248d6}
    run: subiw x3, 0xa27, ->x3
    expect: {x3: 0xfffffffffac23eaf}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: subiw zero, 0x4d5, ->a0
    expect: {a0: 0xfffffffffffffb2b}
  - name: RegDst is zero
    given: {a0: 0x7bdd7a10fd3a8a2f}
    run: subiw a0, 0x57b, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x55cef3c82fb171cc, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      subiw a0, 0x3ab, ->discard24
      subiw a0, 0x3ab, ->discard27
      subiw a0, 0x3ab, ->discard25
      subiw a0, 0x3ab, ->discard26
      subiw a0, 0x3ab, ->discard29
      subiw a0, 0x3ab, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x850753bf92a16a27]}
    run: subiw t#1, 0xc45, ->t; subiw t#1, 0xc45, ->t
    expect: {t: [0xffffffff92a1519d, 0xffffffff92a15de2, 0x850753bf92a16a27]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: subiw t#2, 0x2d3, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: subiw u#3, 0xf14, ->a0
