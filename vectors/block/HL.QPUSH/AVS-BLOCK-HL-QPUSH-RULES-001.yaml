id: AVS-BLOCK-HL-QPUSH-RULES-001
summary: "HL.QPUSH: bystanders, own queue, every code, inside a bundle, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.QPUSH
origin: avs fill, with the model's results
run: |
  addi zero, 0x400, ->x3
  c.movi 5, ->x2
  HL.QMT.i x3, x2, ->zero
  HL.QPUSH x3, x2, ->x2
  HL.QPUSH x3, x2, ->x3
  HL.QPUSH.hr a0, a1, ->a2
  addi zero, 0x400, ->x3
  HL.QPUSH x3, zero, ->x2
  HL.QPOP x3, ->x1, x0
expect: {fault: IllegalInstruction, x2: 4, x3: 3}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x400, a1: 62, a2: -91}
  expect: {a2: 2, x0: 3, x1: 62, x2: 1, x3: 0x400}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xffbb6880622cffbb, GLOBAL_PTR: 0xa4b074c4036e55ef}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x48c39433b3deae9a, ETEMP_ACR0: 0xff5deef1d7206e10, EBARG_TPC_ACR0: 0}}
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
      (HL.QPUSH.r t#1, t#1, ->t)*2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 5, x2: 1, x3: 0x400, t: [0x8000000000000000, 2, 0x400]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.he t#4, t#4, ->t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 0x400, x2: 1, x3: 0x400, t: [2, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      (HL.QPUSH.he u#1, u#1, ->u)*2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 0x400, x2: 1, x3: 0x400, u: [0x8000000000000000, 2, 0x400]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr u#4, u#4, ->u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 0x400, x2: 1, x3: 0x400, u: [2, 28, 29, 30]}
- rule: Each code of each field means what it should
  expect: {a0: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  cases:
  - name: turn 0
    given: {a1: -91, x1: 0x400, u: [23]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e x1, u#1, ->a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {a1: 2, s8: 3, x0: 5, x2: 1, x3: 0x400}
  - name: turn 1
    given: {a2: -91, x2: 0x400, u: [28, 44]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPUSH.hr x2, u#2, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {a2: 2, s8: 3, x0: 44, x1: 1, x3: 0x400}
  - name: turn 2
    given: {a3: -91, x3: 0x400, u: [28, 29, 4]}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPUSH.e x3, u#3, ->a3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a3: 2, s8: 3, x0: 5, x1: 1, x2: 0x400}
  - name: turn 3
    given: {a4: -91, t: [0x400], u: [28, 29, 30, 93]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr t#1, u#4, ->a4
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a4: 2, x0: 3, x1: 93, x2: 1, x3: 0x400}
  - name: turn 4
    given: {a5: -91, t: [24, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e t#2, zero, ->a5
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a5: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 5
    given: {sp: 69, a6: -91, t: [24, 25, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr t#3, sp, ->a6
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a6: 2, x0: 3, x1: 69, x2: 1, x3: 0x400}
  - name: turn 6
    given: {a0: 36, a7: -91, t: [24, 25, 26, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e t#4, a0, ->a7
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a7: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 7
    given: {a1: 81, ra: -91, u: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr u#1, a1, ->ra
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {ra: 2, x0: 3, x1: 81, x2: 1, x3: 0x400}
  - name: turn 8
    given: {a2: 64, s0: -91, u: [28, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e u#2, a2, ->s0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s0: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 9
    given: {a3: 62, s1: -91, u: [28, 29, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr u#3, a3, ->s1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s1: 2, x0: 3, x1: 62, x2: 1, x3: 0x400}
  - name: turn 10
    given: {a4: 37, s2: -91, u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e u#4, a4, ->s2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s2: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 11
    given: {a5: 61, s3: -91}
    run: |
      addi zero, 0, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr zero, a5, ->s3
      addi zero, 0, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s3: 2, x0: 3, x1: 61, x2: 1}
  - name: turn 12
    given: {sp: 0x400, a6: 57, s4: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e sp, a6, ->s4
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s4: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 13
    given: {a0: 0x400, a7: 14, s5: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr a0, a7, ->s5
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s5: 2, x0: 3, x1: 14, x2: 1, x3: 0x400}
  - name: turn 14
    given: {a1: 0x400, ra: 51, s6: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e a1, ra, ->s6
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s6: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 15
    given: {a2: 0x400, s0: 40, s7: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr a2, s0, ->s7
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s7: 2, x0: 3, x1: 40, x2: 1, x3: 0x400}
  - name: turn 16
    given: {a3: 0x400, s1: 94, s8: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e a3, s1, ->s8
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s8: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 17
    given: {a4: 0x400, s2: 81, x0: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr a4, s2, ->x0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {s8: 3, x0: 2, x1: 81, x2: 1, x3: 0x400}
  - name: turn 18
    given: {a5: 0x400, s3: 98, x1: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e a5, s3, ->x1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {s8: 3, x0: 5, x1: 2, x2: 1, x3: 0x400}
  - name: turn 19
    given: {a6: 0x400, s4: 87, x2: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPUSH.hr a6, s4, ->x2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {s8: 3, x0: 87, x1: 1, x2: 2, x3: 0x400}
  - name: turn 20
    given: {a7: 0x400, s5: 45, x3: -91}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPUSH.e a7, s5, ->x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 3, x0: 5, x1: 1, x2: 0x400, x3: 2}
  - name: turn 21
    given: {ra: 0x400, s6: 54}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr ra, s6, ->discard24
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 54, x2: 1, x3: 0x400}
  - name: turn 21, with the result kept
    given: {a0: -91, ra: 0x400, s6: 7}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr ra, s6, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 2, x0: 3, x1: 7, x2: 1, x3: 0x400}
  - name: turn 22
    given: {s0: 0x400, s7: 30}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e s0, s7, ->discard25
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 22, with the result kept
    given: {a0: -91, s0: 0x400, s7: 23}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e s0, s7, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 23
    given: {s1: 0x400, s8: 31}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr s1, s8, ->discard26
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 31, x2: 1, x3: 0x400}
  - name: turn 23, with the result kept
    given: {a0: -91, s1: 0x400, s8: 36}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr s1, s8, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 2, x0: 3, x1: 36, x2: 1, x3: 0x400}
  - name: turn 24
    given: {s2: 0x400, x0: 68}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e s2, x0, ->discard27
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {s8: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 24, with the result kept
    given: {a0: -91, s2: 0x400, x0: 29}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e s2, x0, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {a0: 2, s8: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 25
    given: {s3: 0x400, x1: 4}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr s3, x1, ->discard28
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {s8: 3, x0: 4, x2: 1, x3: 0x400}
  - name: turn 25, with the result kept
    given: {a0: -91, s3: 0x400, x1: 43}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr s3, x1, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {a0: 2, s8: 3, x0: 43, x2: 1, x3: 0x400}
  - name: turn 26
    given: {s4: 0x400, x2: 52}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPUSH.e s4, x2, ->discard29
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {s8: 3, x0: 5, x1: 1, x3: 0x400}
  - name: turn 26, with the result kept
    given: {a0: -91, s4: 0x400, x2: 30}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QPUSH.e s4, x2, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {a0: 2, s8: 3, x0: 5, x1: 1, x3: 0x400}
  - name: turn 27
    given: {s5: 0x400, x3: 34}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPUSH.hr s5, x3, ->u
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 3, x0: 34, x1: 1, x2: 0x400, u: [2]}
  - name: turn 27, with the result kept
    given: {a0: -91, s5: 0x400, x3: 87}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPUSH.hr s5, x3, ->a0
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 2, s8: 3, x0: 87, x1: 1, x2: 0x400}
  - name: turn 28
    given: {s6: 0x400, t: [8]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e s6, t#1, ->t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 5, x2: 1, x3: 0x400, t: [2, 8]}
  - name: turn 28, with the result kept
    given: {a0: -91, s6: 0x400, t: [16]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e s6, t#1, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 29
    given: {s7: 0x400, t: [24, 82]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr s7, t#2, ->zero
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 82, x2: 1, x3: 0x400}
  - name: turn 29, with the result kept
    given: {a0: -91, s7: 0x400, t: [24, 97]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr s7, t#2, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 2, x0: 3, x1: 97, x2: 1, x3: 0x400}
  - name: turn 30
    given: {sp: -91, s8: 0x400, t: [24, 25, 47]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.e s8, t#3, ->sp
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {sp: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  - name: turn 31
    given: {a0: -91, x0: 0x400, t: [24, 25, 26, 41]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr x0, t#4, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {a0: 2, s8: 3, x1: 41, x2: 1, x3: 0x400}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {tpc: 0xfc, a0: 0x400, a2: -91}
  expect: {a2: 2, x0: 3, x1: 5, x2: 1, x3: 0x400}
  cases:
  - name: in a header
    given: {a1: 27}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QPUSH.her a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, x0: 3, x1: 27, x2: 1, x3: 0x400}
  - name: in a body
    given: {tpc: 0xf8, a1: 61}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.FP FALL
      csel zero, zero, zero, ->zero
      HL.QPUSH.er a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a system bundle's body
    given: {tpc: 0xf8, a1: 38}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.SYS FALL
      fence.i
      HL.QPUSH a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a1: 28}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART COND, 0x480
      setc.ne zero, zero
      HL.QPUSH.hr a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, x0: 3, x1: 28, x2: 1, x3: 0x400}
  - name: in a bundle that is read
    given: {a1: 87}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QPUSH.her a0, a1, ->a2
      lsrget 0, ->s8
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, s8: 0x114, x0: 3, x1: 87, x2: 1, x3: 0x400}
  - name: in a bundle that is stopped
    given: {a1: 71}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QPUSH.h a0, a1, ->a2
      BSTOP
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, x0: 3, x1: 71, x2: 1, x3: 0x400}
  - name: in a bundle that is followed
    given: {a1: 62}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QPUSH.hr a0, a1, ->a2
      BSTART.STD FALL
      BSTOP
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, x0: 3, x1: 62, x2: 1, x3: 0x400}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x400], u: [28, 29, 30, 42]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.he t#4, u#4, ->u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 42, x2: 1, x3: 0x400, u: [2, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 46], u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.he u#4, t#4, ->t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 46, x2: 1, x3: 0x400, t: [2, 24, 25, 26]}
  - name: U to U
    given: {u: [0x400, 23]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.hr u#1, u#2, ->u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 23, x2: 1, x3: 0x400, u: [2, 0x400, 23]}
- rule: Sources are read before any result is written, and results are written in order
  given: {x3: 0x400}
  cases:
  - name: RegDst is SrcL
    given: {a0: 14}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPUSH.he x3, a0, ->x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 3, x0: 14, x1: 1, x2: 0x400, x3: 2}
  - name: RegDst is SrcR
    given: {a0: 0x400, x3: 5}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPUSH.h a0, x3, ->x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 3, x0: 5, x1: 1, x2: 0x400, x3: 2}
  - name: one register in every source
    given: {a0: -91}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPUSH.h x3, x3, ->a0
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 2, s8: 3, x0: 0x400, x1: 1, x2: 0x400}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x400}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QPUSH.he x3, x3, ->x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 3, x0: 0x400, x1: 1, x2: 0x400, x3: 2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a0: 0x400, a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 15}
    run: |
      addi zero, 0, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.he zero, a0, ->a1
      addi zero, 0, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 2, x0: 3, x1: 15, x2: 1}
  - name: SrcR is zero
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.her a0, zero, ->a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 2, x0: 3, x2: 1, x3: 0x400}
  - name: RegDst is zero
    given: {a1: 86}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.he a0, a1, ->zero
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 3, x1: 86, x2: 1, x3: 0x400}
  - name: discard codes
    given: {a1: 61, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.h a0, a1, ->discard25
      HL.QPUSH.h a0, a1, ->discard27
      HL.QPUSH.h a0, a1, ->discard28
      HL.QPUSH.h a0, a1, ->discard29
      HL.QPUSH.h a0, a1, ->discard26
      HL.QPUSH.h a0, a1, ->discard24
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 4, x1: 61, x2: 0x4000000000000000, x3: 0x400}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x400, a1: 93, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.he t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.he t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.he t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.he t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.he u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.he u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.he u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.he u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a1: 44, u: [28, 29, 30, 31]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.her u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a1: 44, t: [24]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.her a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a1: 44, t: [24, 25]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.her a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a1: 44, t: [24, 25, 26]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.her a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a1: 44, t: [24, 25, 26, 27]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.her t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a1: 44, u: [28]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.her a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a1: 44, u: [28, 29]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.her a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a1: 44, u: [28, 29, 30]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QPUSH.her a0, u#4, ->a2
