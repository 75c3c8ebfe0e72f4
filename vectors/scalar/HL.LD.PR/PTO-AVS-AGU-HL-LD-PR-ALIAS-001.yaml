id: PTO-AVS-AGU-HL-LD-PR-ALIAS-001
summary: HL.LD.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LD.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x446], u: [28, 29, 30, 10], memory: {0x450: 4931abf7f7fdc65a}}
    run: hl.ld.pr [t#4, u#4], ->u, t
    expect: {t: [0x450, 24, 25, 26], u: [0x5ac6fdf7f7ab3149, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -12], u: [28, 29, 30, 0x994], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x988: a5afffc71b84f972}}
    run: hl.ld.pr [u#4, t#4], ->t, u
    expect: {t: [0x72f9841bc7ffafa5, 24, 25, 26], u: [0x988, 28, 29, 30]}
  - name: U to U
    given: {u: [0x733, -11], memory: {0x728: 8dc51ae14a934b09}}
    run: hl.ld.pr [u#1, u#2], ->u, u
    expect: {u: [0x728, 0x94b934ae11ac58d, 0x733, -11]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -5, a1: -91, x3: 0x655, memory: {0x650: 45465af1507b8daa}}
    run: hl.ld.pr [x3, a0], ->x3, a1
    expect: {a1: 0x650, x3: 0xaa8d7b50f15a4645}
  - name: RegDst1 is SrcR
    given: {a0: 0x72a, a1: -91, x3: -10, memory: {0x720: 29f62c328fc61a29}}
    run: hl.ld.pr [a0, x3], ->a1, x3
    expect: {a1: 0x291ac68f322cf629, x3: 0x720}
  - name: RegDst1 is SrcL
    given: {a0: -3, a1: -91, x3: 0x8c3, memory: {0x8c0: 791a5645715a9528}}
    run: hl.ld.pr [x3, a0], ->a1, x3
    expect: {a1: 0x28955a7145561a79, x3: 0x8c0}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x250, memory: {0x4a0: 7f7b29f93237758d}}
    run: hl.ld.pr [x3, x3], ->a0, a1
    expect: {a0: 0x8d753732f9297b7f, a1: 0x4a0}
  - name: both results to one register
    given: {a0: 0xa57, a1: -7, x3: -91, memory: {0xa50: 33aaa1c55f8dbde4}}
    run: hl.ld.pr [a0, a1], ->x3, x3
    expect: {x3: 0xa50}
  - name: both results to one queue
    given: {a0: 0xa40, a1: 8, memory: {0xa48: 515408375771ef1f}}
    run: hl.ld.pr [a0, a1], ->t, t
    expect: {t: [0xa48, 0x1fef715737085451]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x518, a1: -91, a2: -91, memory: {0x518: e5f444b572327fdd}}
    run: hl.ld.pr [zero, a0], ->a1, a2
    expect: {a1: 0xdd7f3272b544f4e5, a2: 0x518}
  - name: SrcR is zero
    given: {a0: 0x8e8, a1: -91, a2: -91, memory: {0x8e8: 9941d746c9055126}}
    run: hl.ld.pr [a0, zero], ->a1, a2
    expect: {a1: 0x265105c946d74199, a2: 0x8e8}
  - name: RegDst0 is zero
    given: {a0: 0x709, a1: -1, a2: -91, memory: {0x708: d58c5259b82fe101}}
    run: hl.ld.pr [a0, a1], ->zero, a2
    expect: {a2: 0x708}
  - name: RegDst1 is zero
    given: {a0: 0x638, a1: 8, a2: -91, memory: {0x640: d3a30fdf2201f798}}
    run: hl.ld.pr [a0, a1], ->a2, zero
    expect: {a2: 0x98f70122df0fa3d3}
  - name: discard codes
    given: {a0: 0x98d, a1: 11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x998: 19b4d20b060af9dd}}
    run: |
      hl.ld.pr [a0, a1], ->discard29, discard27
      hl.ld.pr [a0, a1], ->discard26, discard24
      hl.ld.pr [a0, a1], ->discard25, discard28
    expect: {}
