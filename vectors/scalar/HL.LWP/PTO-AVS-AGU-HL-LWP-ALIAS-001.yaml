id: PTO-AVS-AGU-HL-LWP-ALIAS-001
summary: HL.LWP takes its operands from any register or queue, even one that it writes
instruction: HL.LWP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x64a], u: [28, 29, 30, 6], memory: {0x650: cb0eb739771abdf5}}
    run: hl.lwp [t#4, u#4], ->u, t
    expect: {t: [0xfffffffff5bd1a77, 24, 25, 26], u: [0x39b70ecb, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -6], u: [28, 29, 30, 0x46e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x468: 9d2d69e0c1fde7a3}}
    run: hl.lwp [u#4, t#4], ->t, u
    expect: {t: [0xffffffffe0692d9d, 24, 25, 26], u: [0xffffffffa3e7fdc1, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4ab, 13], memory: {0x4b8: 5bf66956db5f9e1e}}
    run: hl.lwp [u#1, u#2], ->u, u
    expect: {u: [0x1e9e5fdb, 0x5669f65b, 0x4ab, 13]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -13, a1: -91, x3: 0x88d, memory: {0x880: bf2996b8715f7288}}
    run: hl.lwp [x3, a0], ->x3, a1
    expect: {a1: 0xffffffff88725f71, x3: 0xffffffffb89629bf}
  - name: RegDst1 is SrcR
    given: {a0: 0x5a6, a1: -91, x3: -10, memory: {0x59c: cbff90061b5d8337}}
    run: hl.lwp [a0, x3], ->a1, x3
    expect: {a1: 0x690ffcb, x3: 0x37835d1b}
  - name: RegDst1 is SrcL
    given: {a0: 9, a1: -91, x3: 0x61b, memory: {0x624: 55301c13a5a40350}}
    run: hl.lwp [x3, a0], ->a1, x3
    expect: {a1: 0x131c3055, x3: 0x5003a4a5}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x560, memory: {0xac0: 713b175868f85259}}
    run: hl.lwp [x3, x3], ->a0, a1
    expect: {a0: 0x58173b71, a1: 0x5952f868}
  - name: both results to one register
    given: {a0: 0x65e, a1: -10, x3: -91, memory: {0x654: 41798080cdb6b591}}
    run: hl.lwp [a0, a1], ->x3, x3
    expect: {x3: 0xffffffff91b5b6cd}
  - name: both results to one queue
    given: {a0: 0x4ea, a1: -2, memory: {0x4e8: b93beef7e7b52dd7}}
    run: hl.lwp [a0, a1], ->t, t
    expect: {t: [0xffffffffd72db5e7, 0xfffffffff7ee3bb9]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7b0, a1: -91, a2: -91, memory: {0x7b0: b9329abd71c4f3a7}}
    run: hl.lwp [zero, a0], ->a1, a2
    expect: {a1: 0xffffffffbd9a32b9, a2: 0xffffffffa7f3c471}
  - name: SrcR is zero
    given: {a0: 0x8e0, a1: -91, a2: -91, memory: {0x8e0: 9b9a97f37db41199}}
    run: hl.lwp [a0, zero], ->a1, a2
    expect: {a1: 0xfffffffff3979a9b, a2: 0xffffffff9911b47d}
  - name: RegDst0 is zero
    given: {a0: 0x962, a1: 6, a2: -91, memory: {0x968: d3754b3d9333c2cc}}
    run: hl.lwp [a0, a1], ->zero, a2
    expect: {a2: 0xffffffffccc23393}
  - name: RegDst1 is zero
    given: {a0: 0x55e, a1: -10, a2: -91, memory: {0x554: 7deb7e87c115c47d}}
    run: hl.lwp [a0, a1], ->a2, zero
    expect: {a2: 0xffffffff877eeb7d}
  - name: discard codes
    given: {a0: 0x84c, a1: -8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x844: ebbac7de1fedd65f}}
    run: |
      hl.lwp [a0, a1], ->discard27, discard28
      hl.lwp [a0, a1], ->discard24, discard25
      hl.lwp [a0, a1], ->discard26, discard29
    expect: {}
