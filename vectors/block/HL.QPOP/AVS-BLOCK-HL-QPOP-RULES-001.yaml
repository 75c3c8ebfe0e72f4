id: AVS-BLOCK-HL-QPOP-RULES-001
summary: "HL.QPOP: bystanders, own queue, every code, inside a bundle, whole entries, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.QPOP
origin: avs fill, with the model's results
run: |
  addi zero, 0x400, ->x3
  c.movi 5, ->x2
  HL.QMT.i x3, x2, ->zero
  HL.QPUSH x3, x2, ->x2
  HL.QPUSH x3, x2, ->x3
  HL.QPOP.r a0, ->a1, a2
  addi zero, 0x400, ->x3
  HL.QPUSH x3, zero, ->x2
  HL.QPOP x3, ->x1, x0
expect: {a0: 5, a1: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x400, a1: -91, a2: -91}
  expect: {a1: 5, a2: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x713371ff40d68928, GLOBAL_PTR: 0x3656ee9558b8b6ed}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7cdb6e445b9c4bc4, ETEMP_ACR0: 0xf15d7d89e4d25a5a, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed
  cases:
  - name: all from t#1
    given: {t: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      (HL.QPOP.r t#1, ->t, t)*2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, t: [0x8000000000000000, 0, 1, 5]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r t#4, ->t, t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, t: [1, 5, 24, 25]}
  - name: all from u#1
    given: {u: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      (HL.QPOP.er u#1, ->u, u)*2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, u: [0x8000000000000000, 0, 1, 5]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r u#4, ->u, u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, u: [1, 5, 28, 29]}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {s3: 0x400, x1: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r s3, ->x1, discard28
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {s8: 1, x0: 4, x1: 5, x2: 3, x3: 0x400}
  - name: turn 0, with the result kept
    given: {a0: -91, a1: -91, s3: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r s3, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 1
    given: {s4: 0x400, x2: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPOP.e s4, ->x2, discard29
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {s8: 1, x0: 4, x1: 3, x2: 5, x3: 0x400}
  - name: turn 1, with the result kept
    given: {a0: -91, a1: -91, s4: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s4, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 2
    given: {s5: 0x400, x3: -91}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPOP.r s5, ->x3, u
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 1, x0: 4, x1: 3, x2: 0x400, x3: 5, u: [1]}
  - name: turn 2, with the result kept
    given: {a0: -91, a1: -91, s5: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r s5, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 3
    given: {s6: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s6, ->discard24, t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, t: [1]}
  - name: turn 3, with the result kept
    given: {a0: -91, a1: -91, s6: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s6, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 4
    given: {s7: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r s7, ->discard25, zero
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 4, with the result kept
    given: {a0: -91, a1: -91, s7: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r s7, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 5
    given: {sp: -91, s8: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s8, ->discard26, sp
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {sp: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 5, with the result kept
    given: {a0: -91, a1: -91, s8: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s8, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 6
    given: {a0: -91, x0: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r x0, ->discard27, a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {a0: 1, s8: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 6, with the result kept
    given: {a0: -91, a1: -91, x0: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r x0, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {a0: 5, a1: 1, s8: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 7
    given: {a1: -91, x1: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e x1, ->discard28, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {a1: 1, s8: 1, x0: 4, x2: 3, x3: 0x400}
  - name: turn 7, with the result kept
    given: {a0: -91, a1: -91, x1: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e x1, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {a0: 5, a1: 1, s8: 1, x0: 4, x2: 3, x3: 0x400}
  - name: turn 8
    given: {a2: -91, x2: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPOP.r x2, ->discard29, a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {a2: 1, s8: 1, x0: 4, x1: 3, x3: 0x400}
  - name: turn 8, with the result kept
    given: {a0: -91, a1: -91, x2: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPOP.r x2, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {a0: 5, a1: 1, s8: 1, x0: 4, x1: 3, x3: 0x400}
  - name: turn 9
    given: {a3: -91, x3: 0x400}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPOP.e x3, ->u, a3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a3: 1, s8: 1, x0: 4, x1: 3, x2: 0x400, u: [5]}
  - name: turn 9, with the result kept
    given: {a0: -91, a1: -91, x3: 0x400}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPOP.e x3, ->a0, a1
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 5, a1: 1, s8: 1, x0: 4, x1: 3, x2: 0x400}
  - name: turn 10
    given: {a4: -91, t: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r t#1, ->t, a4
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a4: 1, x0: 1, x1: 4, x2: 3, x3: 0x400, t: [5, 0x400]}
  - name: turn 10, with the result kept
    given: {a0: -91, a1: -91, t: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r t#1, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 11
    given: {a5: -91, t: [24, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e t#2, ->zero, a5
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a5: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 11, with the result kept
    given: {a0: -91, a1: -91, t: [24, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e t#2, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 12
    given: {sp: -91, a6: -91, t: [24, 25, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r t#3, ->sp, a6
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {sp: 5, a6: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 13
    given: {a0: -91, a7: -91, t: [24, 25, 26, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e t#4, ->a0, a7
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 5, a7: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 14
    given: {a1: -91, ra: -91, u: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r u#1, ->a1, ra
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 5, ra: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 15
    given: {a2: -91, s0: -91, u: [28, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e u#2, ->a2, s0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 5, s0: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 16
    given: {a3: -91, s1: -91, u: [28, 29, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r u#3, ->a3, s1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a3: 5, s1: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 17
    given: {a4: -91, s2: -91, u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e u#4, ->a4, s2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a4: 5, s2: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 18
    given: {a5: -91, s3: -91}
    run: |
      addi zero, 0, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r zero, ->a5, s3
      addi zero, 0, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a5: 5, s3: 1, x0: 1, x1: 4, x2: 3}
  - name: turn 19
    given: {sp: 0x400, a6: -91, s4: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e sp, ->a6, s4
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a6: 5, s4: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 20
    given: {a0: 0x400, a7: -91, s5: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r a0, ->a7, s5
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a7: 5, s5: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 21
    given: {a1: 0x400, ra: -91, s6: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e a1, ->ra, s6
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {ra: 5, s6: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 22
    given: {a2: 0x400, s0: -91, s7: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r a2, ->s0, s7
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s0: 5, s7: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 23
    given: {a3: 0x400, s1: -91, s8: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e a3, ->s1, s8
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s1: 5, s8: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 24
    given: {a4: 0x400, s2: -91, x0: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r a4, ->s2, x0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {s2: 5, s8: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 25
    given: {a5: 0x400, s3: -91, x1: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e a5, ->s3, x1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {s3: 5, s8: 1, x0: 4, x1: 1, x2: 3, x3: 0x400}
  - name: turn 26
    given: {a6: 0x400, s4: -91, x2: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPOP.r a6, ->s4, x2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {s4: 5, s8: 1, x0: 4, x1: 3, x2: 1, x3: 0x400}
  - name: turn 27
    given: {a7: 0x400, s5: -91, x3: -91}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPOP.e a7, ->s5, x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s5: 5, s8: 1, x0: 4, x1: 3, x2: 0x400, x3: 1}
  - name: turn 28
    given: {ra: 0x400, s6: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r ra, ->s6, discard24
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s6: 5, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 28, with the result kept
    given: {a0: -91, a1: -91, ra: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r ra, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 29
    given: {s0: 0x400, s7: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s0, ->s7, discard25
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s7: 5, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 29, with the result kept
    given: {a0: -91, a1: -91, s0: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s0, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 30
    given: {s1: 0x400, s8: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r s1, ->s8, discard26
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s8: 5, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: turn 30, with the result kept
    given: {a0: -91, a1: -91, s1: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r s1, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 31
    given: {s2: 0x400, x0: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s2, ->x0, discard27
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {s8: 1, x0: 5, x1: 4, x2: 3, x3: 0x400}
  - name: turn 31, with the result kept
    given: {a0: -91, a1: -91, s2: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e s2, ->a0, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {tpc: 0xfc, a0: 0x400, a1: -91, a2: -91}
  expect: {a1: 5, a2: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  cases:
  - name: in a header
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QPOP.e a0, ->a1, a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a body
    given: {tpc: 0xf8}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.FP FALL
      csel zero, zero, zero, ->zero
      HL.QPOP.e a0, ->a1, a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a system bundle's body
    given: {tpc: 0xf8}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.SYS FALL
      fence.i
      HL.QPOP a0, ->a1, a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a bundle that is not taken
    given: {tpc: 0xf8}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART COND, 0x480
      setc.ne zero, zero
      HL.QPOP.e a0, ->a1, a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a bundle that is read
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QPOP.e a0, ->a1, a2
      lsrget 0, ->s8
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 5, a2: 1, s8: 0x114, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: in a bundle that is stopped
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QPOP.er a0, ->a1, a2
      BSTOP
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a bundle that is followed
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QPOP.er a0, ->a1, a2
      BSTART.STD FALL
      BSTOP
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
- rule: Every bit of an entry comes back, and so does each count of the entries left
  cases:
  - name: a word and its complement, by turns
    given: {a0: 0x400, a1: 17, a2: 0x6e4d4c10454856d2, a3: 0xb6dc477d124162c4, a4: 24, x0: -1}
    run: |
      HL.QMT.i a0, a1, ->zero
      (HL.QPUSH a0, a2, ->s0; xori a2, -1, ->a2)*17
      (HL.QPOP a0, ->x0, s4; add s1, s1<<1, ->s1; add s1, s4, ->s1; add s2, s2<<1, ->s2; add s2, x0, ->s2)*17
    expect: {a2: 0x91b2b3efbab7a92d, s1: 0x3ba78ca8, s2: 0x7c39f5c7ee2a13fa, x0: 0x6e4d4c10454856d2}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x400], u: [28, 29, 30, 31]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e t#4, ->u, t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, t: [1, 24, 25, 26], u: [5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.er u#4, ->t, u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, t: [5, 24, 25, 26], u: [1, 28, 29, 30]}
  - name: U to U
    given: {u: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r u#1, ->u, u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, u: [1, 5, 0x400]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x400}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPOP.er x3, ->x3, a0
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 1, s8: 1, x0: 4, x1: 3, x2: 0x400, x3: 5}
  - name: RegDst1 is SrcL
    given: {x3: 0x400}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPOP.r x3, ->a0, x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 5, s8: 1, x0: 4, x1: 3, x2: 0x400, x3: 1}
  - name: both results to one register
    given: {a0: 0x400, x3: -91}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPOP.r a0, ->x3, x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 1, x0: 4, x1: 3, x2: 0x400, x3: 1}
  - name: both results to one queue
    given: {a0: 0x400}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.er a0, ->t, t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 1, x1: 4, x2: 3, x3: 0x400, t: [1, 5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a0: 0x400}
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91}
    run: |
      addi zero, 0, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP zero, ->a0, a1
      addi zero, 0, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 5, a1: 1, x0: 1, x1: 4, x2: 3}
  - name: RegDst0 is zero
    given: {a1: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.er a0, ->zero, a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: RegDst1 is zero
    given: {a1: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.er a0, ->a1, zero
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 5, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.r a0, ->discard27, discard26
      HL.QPOP.r a0, ->discard29, discard27
      HL.QPOP.r a0, ->discard24, discard29
      HL.QPOP.r a0, ->discard25, discard24
      HL.QPOP.r a0, ->discard28, discard25
      HL.QPOP.r a0, ->discard26, discard28
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 4, x3: 0x400}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x400, a1: -91, a2: -91}
  expect: {fault: IllegalInstruction, x2: 4, x3: 3}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPOP.r t#1, ->a1, a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPOP.r t#2, ->a1, a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPOP.r t#3, ->a1, a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPOP.r t#4, ->a1, a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPOP.r u#1, ->a1, a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPOP.r u#2, ->a1, a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPOP.r u#3, ->a1, a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPOP.r u#4, ->a1, a2
