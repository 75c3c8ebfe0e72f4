id: AVS-BLOCK-HL-QMT-RULES-001
summary: "HL.QMT: bystanders, inside a bundle, routing, aliasing, nowhere, readiness"
instruction: HL.QMT
origin: avs fill, with the model's results
run: |
  HL.QMT.i x3, x2, ->zero
  HL.QPUSH x3, x2, ->zero
  HL.QMT.ies a0, a1, ->a2
  HL.QPUSH x3, zero, ->x2
  HL.QPOP x3, ->x1, x0
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x400, a1: 80, a2: -91, x2: 3, x3: 0x400}
  expect: {a2: 0x280, x0: 0x4000000000000000, x2: 0x4000000000000050}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x52af8399a92e9d23, GLOBAL_PTR: 0x420bdb68b4134619}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcb03dbcf665b45f4, ETEMP_ACR0: 0x299fca2f9fe1af08, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {a0: 0x400, a2: -91, x2: 3, x3: 0x400}
  cases:
  - name: in a header
    given: {tpc: 0xfc, a1: 26}
    run: |
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QMT.ir a0, a1, ->a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 0xd0, x2: 25}
  - name: in a body
    given: {tpc: 0xf8, a1: 83}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.FP FALL
      csel zero, zero, zero, ->zero
      HL.QMT a0, a1, ->a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, x0: 1, x1: 3, x2: 1}
  - name: in a system bundle's body
    given: {tpc: 0xf8, a1: 77}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.SYS FALL
      fence.i
      HL.QMT.e a0, a1, ->a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, x0: 1, x1: 3, x2: 1}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a1: 81}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART COND, 0x480
      setc.ne zero, zero
      HL.QMT.ie a0, a1, ->a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 0x288, x2: 80}
  - name: in a bundle that is read
    given: {tpc: 0xfc, a1: 40}
    run: |
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QMT.er a0, a1, ->a2
      lsrget 0, ->s8
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 3, s8: 0x108, x2: 2}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, a1: 61}
    run: |
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QMT.ir a0, a1, ->a2
      BSTOP
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 0x1e8, x2: 60}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, a1: 76}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QMT a0, a1, ->a2
      BSTART.STD FALL
      BSTOP
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, x0: 1, x1: 3, x2: 1}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {x2: 3, x3: 0x400}
  cases:
  - name: full queues, T to U
    given: {a0: 53, t: [24, 25, 26, 0x400], u: [28, 29, 30, 31]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QMT.ie t#4, a0, ->u
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 52, u: [0x1a8, 28, 29, 30]}
  - name: full queues, U to T
    given: {a0: 25, t: [24, 25, 26, 27], u: [28, 29, 30, 0x400]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QMT.ie u#4, a0, ->t
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 24, t: [0xc8, 24, 25, 26]}
  - name: U to U
    given: {a0: 20, u: [0x400]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QMT.is u#1, a0, ->u
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 0x4000000000000000, x2: 0x4000000000000014, u: [0xa0, 0x400]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 46, x1: 3, x2: 0x400, x3: 0x400}
    run: |
      HL.QMT.is x2, x1, ->zero
      HL.QPUSH x2, x1, ->zero
      HL.QMT.ir x3, a0, ->x3
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {x1: 45, x3: 0x170}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {x2: 3}
  cases:
  - name: SrcL is zero
    given: {a0: 36, a1: -91}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QMT.is zero, a0, ->a1
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 0x120, x0: 0x4000000000000000, x2: 0x4000000000000024}
  - name: RegDst is zero
    given: {a0: 0x400, a1: 79, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QMT.is a0, a1, ->zero
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 0x4000000000000000, x2: 0x400000000000004f}
  - name: discard codes
    given: {a0: 0x400, a1: 10, x3: 0x400, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QMT.ir a0, a1, ->discard29
      HL.QMT.ir a0, a1, ->discard24
      HL.QMT.ir a0, a1, ->discard27
      HL.QMT.ir a0, a1, ->discard25
      HL.QMT.ir a0, a1, ->discard26
      HL.QMT.ir a0, a1, ->discard28
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 9}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: -91, x2: 3, x3: 0x400}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {a0: 57, t: [24], u: [28, 29, 30, 31]}
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; HL.QMT.es t#2, a0, ->a1
  - name: SrcL finds no u#4
    given: {a0: 61, t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: HL.QMT.is x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; HL.QMT.r u#4, a0, ->a1
