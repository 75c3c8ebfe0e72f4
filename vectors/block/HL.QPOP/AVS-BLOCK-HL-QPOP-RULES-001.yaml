id: AVS-BLOCK-HL-QPOP-RULES-001
summary: "HL.QPOP: bystanders, inside a bundle, routing, aliasing, nowhere, readiness"
instruction: HL.QPOP
origin: avs fill, with the model's results
run: |
  HL.QMT.i x3, x2, ->zero
  HL.QPUSH x3, x2, ->zero
  HL.QPOP.r a0, ->a1, a2
  HL.QPUSH x3, zero, ->x2
  HL.QPOP x3, ->x1, x0
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x400, a1: -91, a2: -91, x2: 3, x3: 0x400}
  expect: {a1: 3, a2: 0, x2: 2}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x713371ff40d68928, GLOBAL_PTR: 0x3656ee9558b8b6ed}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7cdb6e445b9c4bc4, ETEMP_ACR0: 0xf15d7d89e4d25a5a, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {a0: 0x400, a1: -91, a2: -91, x2: 3, x3: 0x400}
  cases:
  - name: in a header
    given: {tpc: 0xfc}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QPOP.e a0, ->a1, a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 3, a2: 0, x2: 2}
  - name: in a body
    given: {tpc: 0xf8}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.FP FALL
      csel zero, zero, zero, ->zero
      HL.QPOP.e a0, ->a1, a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 3, a2: 0, x2: 2}
  - name: in a system bundle's body
    given: {tpc: 0xf8}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.SYS FALL
      fence.i
      HL.QPOP a0, ->a1, a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 3, a2: 0, x2: 2}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART COND, 0x480
      setc.ne zero, zero
      HL.QPOP.e a0, ->a1, a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 3, a2: 0, x2: 2}
  - name: in a bundle that is read
    given: {tpc: 0xfc}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QPOP.e a0, ->a1, a2
      lsrget 0, ->s8
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 3, a2: 0, s8: 0x108, x2: 2}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QPOP.er a0, ->a1, a2
      BSTOP
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 3, a2: 0, x2: 2}
  - name: in a bundle that is followed
    given: {tpc: 0xfc}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QPOP.er a0, ->a1, a2
      BSTART.STD FALL
      BSTOP
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 3, a2: 0, x2: 2}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {x2: 3, x3: 0x400}
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x400], u: [28, 29, 30, 31]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.e t#4, ->u, t
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 2, t: [0, 24, 25, 26], u: [3, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x400]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.er u#4, ->t, u
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 2, t: [3, 24, 25, 26], u: [0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x400]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.r u#1, ->u, u
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 2, u: [0, 3, 0x400]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x1: 3, x2: 0x400, x3: 0x400}
    run: |
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->zero
      HL.QPOP.er x3, ->x3, a0
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 0, x1: 2, x3: 3}
  - name: RegDst1 is SrcL
    given: {a0: -91, x1: 3, x2: 0x400, x3: 0x400}
    run: |
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->zero
      HL.QPOP.er x3, ->a0, x3
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 3, x1: 2, x3: 0}
  - name: both results to one register
    given: {a0: 0x400, x1: 3, x2: 0x400, x3: -91}
    run: |
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->zero
      HL.QPOP.r a0, ->x3, x3
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {x1: 2, x3: 0}
  - name: both results to one queue
    given: {a0: 0x400, x2: 3, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP a0, ->t, t
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 2, t: [0, 3]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {x2: 3}
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP zero, ->a0, a1
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 3, a1: 0, x2: 2}
  - name: RegDst0 is zero
    given: {a0: 0x400, a1: -91, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.er a0, ->zero, a1
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 0, x2: 2}
  - name: RegDst1 is zero
    given: {a0: 0x400, a1: -91, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.er a0, ->a1, zero
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 3, x2: 2}
  - name: discard codes
    given: {a0: 0x400, x3: 0x400, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPOP.r a0, ->discard24, discard25
      HL.QPOP.r a0, ->discard27, discard24
      HL.QPOP.r a0, ->discard29, discard27
      HL.QPOP.r a0, ->discard26, discard29
      HL.QPOP.r a0, ->discard28, discard26
      HL.QPOP.r a0, ->discard25, discard28
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 2}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91, x2: 3, x3: 0x400}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; HL.QPOP.e t#3, ->a0, a1
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; HL.QPOP.r u#1, ->a0, a1
