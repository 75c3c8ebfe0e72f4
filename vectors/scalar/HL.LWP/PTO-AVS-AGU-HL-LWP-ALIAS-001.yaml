id: PTO-AVS-AGU-HL-LWP-ALIAS-001
summary: HL.LWP takes its operands from any register or queue, even one that it writes
instruction: HL.LWP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6d4], u: [28, 4, 30, 31], memory: {0x6d8: 0574c5c81bd6f050}}
    run: hl.lwp [t#4, u#2], ->u, t
    expect: {t: [0x50f0d61b, 24, 25, 26], u: [0xffffffffc8c57405, 28, 4, 30]}
  - name: U to T
    given: {t: [-6, 25, 26, 27], u: [28, 29, 0x46e, 31], memory: {0x468: 9d2d69e0c1fde7a3}}
    run: hl.lwp [u#3, t#1], ->t, u
    expect: {t: [0xffffffffe0692d9d, -6, 25, 26], u: [0xffffffffa3e7fdc1, 28, 29, 0x46e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 13, a1: -91, s0: 0x4ab, memory: {0x4b8: 5bf66956db5f9e1e}}
    run: hl.lwp [s0, a0], ->s0, a1
    expect: {a1: 0x1e9e5fdb, s0: 0x5669f65b}
  - name: RegDst1 is SrcR
    given: {a0: 0x88d, a1: -91, s0: -13, memory: {0x880: bf2996b8715f7288}}
    run: hl.lwp [a0, s0], ->a1, s0
    expect: {a1: 0xffffffffb89629bf, s0: 0xffffffff88725f71}
  - name: RegDst1 is SrcL
    given: {a0: -10, a1: -91, s0: 0x5a6, memory: {0x59c: cbff90061b5d8337}}
    run: hl.lwp [s0, a0], ->a1, s0
    expect: {a1: 0x690ffcb, s0: 0x37835d1b}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x310, memory: {0x620: dce1b089e22c9c62}}
    run: hl.lwp [s0, s0], ->a0, a1
    expect: {a0: 0xffffffff89b0e1dc, a1: 0x629c2ce2}
  - name: both results to one register
    given: {a0: 0x4cc, a1: 12, s0: -91, memory: {0x4d8: 216294d16d3f28aa}}
    run: hl.lwp [a0, a1], ->s0, s0
    expect: {s0: 0xffffffffaa283f6d}
  - name: both results to one queue
    given: {a0: 0x9be, a1: 10, memory: {0x9c8: 43a58de4cb7948e3}}
    run: hl.lwp [a0, a1], ->t, t
    expect: {t: [0xffffffffe34879cb, 0xffffffffe48da543]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x844, a1: -91, memory: {0x844: 6f3db43e67a83ef8}}
    run: hl.lwp [zero, a0], ->a1, a2
    expect: {a1: 0x3eb43d6f, a2: 0xfffffffff83ea867}
  - name: SrcR is zero
    given: {a0: 0x7b4, a1: -91, memory: {0x7b4: efe91cadc3e869e6}}
    run: hl.lwp [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffad1ce9ef, a2: 0xffffffffe669e8c3}
  - name: RegDst0 is zero
    given: {a0: 0x46e, a1: 10, memory: {0x478: edd9ca050fcc7b4d}}
    run: hl.lwp [a0, a1], ->zero, a2
    expect: {a2: 0x4d7bcc0f}
  - name: RegDst1 discards
    given: {a0: 0x962, a1: 6, memory: {0x968: d3754b3d9333c2cc}}
    run: hl.lwp [a0, a1], ->a2, discard28
    expect: {a2: 0x3d4b75d3}
