id: AVS-BLOCK-HL-QPUSH-RULES-001
summary: "HL.QPUSH: bystanders, inside a bundle, routing, aliasing, nowhere, readiness"
instruction: HL.QPUSH
origin: avs fill, with the model's results
run: |
  HL.QMT.i x3, x2, ->zero
  HL.QPUSH x3, x2, ->zero
  HL.QPUSH.hr a0, a1, ->a2
  HL.QPUSH x3, zero, ->x2
  HL.QPOP x3, ->x1, x0
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x400, a1: 62, a2: -91, x2: 3, x3: 0x400}
  expect: {a2: 1, x0: 2, x1: 62, x2: 0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xffbb6880622cffbb, GLOBAL_PTR: 0xa4b074c4036e55ef}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x48c39433b3deae9a, ETEMP_ACR0: 0xff5deef1d7206e10, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {a0: 0x400, a2: -91, x2: 3, x3: 0x400}
  cases:
  - name: in a header
    given: {tpc: 0xfc, a1: 27}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QPUSH.her a0, a1, ->a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 1, x0: 2, x1: 27, x2: 0}
  - name: in a body
    given: {tpc: 0xf8, a1: 61}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.FP FALL
      csel zero, zero, zero, ->zero
      HL.QPUSH.er a0, a1, ->a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 1, x0: 2, x1: 3, x2: 0}
  - name: in a system bundle's body
    given: {tpc: 0xf8, a1: 38}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.SYS FALL
      fence.i
      HL.QPUSH a0, a1, ->a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 1, x0: 2, x1: 3, x2: 0}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a1: 28}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART COND, 0x480
      setc.ne zero, zero
      HL.QPUSH.hr a0, a1, ->a2
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 1, x0: 2, x1: 28, x2: 0}
  - name: in a bundle that is read
    given: {tpc: 0xfc, a1: 87}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QPUSH.her a0, a1, ->a2
      lsrget 0, ->s8
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 1, s8: 0x108, x0: 2, x1: 87, x2: 0}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, a1: 71}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QPUSH.h a0, a1, ->a2
      BSTOP
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 1, x0: 2, x1: 71, x2: 0}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, a1: 62}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      BSTART.STD FALL
      HL.QPUSH.hr a0, a1, ->a2
      BSTART.STD FALL
      BSTOP
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 1, x0: 2, x1: 62, x2: 0}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {x2: 3, x3: 0x400}
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x400], u: [28, 29, 30, 42]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPUSH.he t#4, u#4, ->u
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 2, x1: 42, x2: 0, u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 46], u: [28, 29, 30, 0x400]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPUSH.he u#4, t#4, ->t
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 2, x1: 46, x2: 0, t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x400, 23]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPUSH.hr u#1, u#2, ->u
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 2, x1: 23, x2: 0, u: [1, 0x400, 23]}
- rule: Sources are read before any result is written, and results are written in order
  given: {x1: 3, x2: 0x400}
  cases:
  - name: RegDst is SrcL
    given: {a0: 14, x3: 0x400}
    run: |
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->zero
      HL.QPUSH.he x3, a0, ->x3
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 2, x0: 14, x1: 0, x3: 1}
  - name: RegDst is SrcR
    given: {a0: 0x400, x3: 40}
    run: |
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->zero
      HL.QPUSH.he a0, x3, ->x3
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 2, x0: 40, x1: 0, x3: 1}
  - name: one register in every source
    given: {a0: -91, x3: 0x400}
    run: |
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->zero
      HL.QPUSH.r x3, x3, ->a0
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 1, s8: 2, x0: 3, x1: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {x2: 3}
  cases:
  - name: SrcL is zero
    given: {a0: 15, a1: -91}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPUSH.he zero, a0, ->a1
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 1, x0: 2, x1: 15, x2: 0}
  - name: SrcR is zero
    given: {a0: 0x400, a1: -91, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPUSH.her a0, zero, ->a1
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 1, x0: 2, x2: 0}
  - name: RegDst is zero
    given: {a0: 0x400, a1: 86, x3: 0x400}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPUSH.he a0, a1, ->zero
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 2, x1: 86, x2: 0}
  - name: discard codes
    given: {a0: 0x400, a1: 61, x3: 0x400, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->zero
      HL.QPUSH.h a0, a1, ->discard25
      HL.QPUSH.h a0, a1, ->discard27
      HL.QPUSH.h a0, a1, ->discard28
      HL.QPUSH.h a0, a1, ->discard29
      HL.QPUSH.h a0, a1, ->discard26
      HL.QPUSH.h a0, a1, ->discard24
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 2, x1: 61, x2: 0x4000000000000000}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, x2: 3, x3: 0x400}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 72, 30, 31]}
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; HL.QPUSH.er t#4, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x400, 25, 26, 27], u: [28, 29, 30]}
    run: HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->zero; HL.QPUSH.hr t#1, u#4, ->a0
