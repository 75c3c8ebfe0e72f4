id: AVS-BLOCK-HL-QMT-RULES-001
summary: "HL.QMT: bystanders, own queue, every code, inside a bundle, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.QMT
origin: avs fill, with the model's results
run: |
  addi zero, 0x400, ->x3
  c.movi 5, ->x2
  HL.QMT.i x3, x2, ->zero
  HL.QPUSH x3, x2, ->x2
  HL.QPUSH x3, x2, ->x3
  HL.QMT.ies a0, a1, ->a2
  addi zero, 0x400, ->x3
  HL.QPUSH x3, zero, ->x2
  HL.QPOP x3, ->x1, x0
expect: {fault: IllegalInstruction, x2: 4, x3: 3}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x400, a1: 80, a2: -91}
  expect: {a2: 0x280, x0: 0x4000000000000000, x2: 0x4000000000000050, x3: 0x400}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x52af8399a92e9d23, GLOBAL_PTR: 0x420bdb68b4134619}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcb03dbcf665b45f4, ETEMP_ACR0: 0x299fca2f9fe1af08, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed
  cases:
  - name: all from t#1
    given: {a0: 64, t: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      (HL.QMT.ir t#1, a0, ->t)*2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 63, x3: 0x400, t: [0x200, 0x200, 0x400]}
  - name: all from t#4
    given: {a0: 14, t: [24, 25, 26, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.ir t#4, a0, ->t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 13, x3: 0x400, t: [112, 24, 25, 26]}
  - name: all from u#1
    given: {a0: 49, u: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      (HL.QMT.ie u#1, a0, ->u)*2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 48, x3: 0x400, u: [0x188, 0x188, 0x400]}
  - name: all from u#4
    given: {a0: 55, u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.ir u#4, a0, ->u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 54, x3: 0x400, u: [0x1b8, 28, 29, 30]}
- rule: Each code of each field means what it should
  expect: {a0: 5, x2: 4, x3: 0x400}
  cases:
  - name: turn 0
    given: {a1: 61, ra: -91, u: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er u#1, a1, ->ra
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {ra: 5, x2: 4, x3: 0x400}
  - name: turn 1
    given: {a2: 50, s0: -91, u: [28, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is u#2, a2, ->s0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s0: 0x190, x0: 0x4000000000000000, x2: 0x4000000000000032, x3: 0x400}
  - name: turn 2
    given: {a3: 71, s1: -91, u: [28, 29, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er u#3, a3, ->s1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s1: 5, x2: 4, x3: 0x400}
  - name: turn 3
    given: {a4: 4, s2: -91, u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is u#4, a4, ->s2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s2: 32, x0: 0x4000000000000000, x2: 0x4000000000000004, x3: 0x400}
  - name: turn 4
    given: {a5: 26, s3: -91}
    run: |
      addi zero, 0, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er zero, a5, ->s3
      addi zero, 0, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s3: 5, x2: 4}
  - name: turn 5
    given: {sp: 0x400, a6: 23, s4: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is sp, a6, ->s4
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s4: 0xb8, x0: 0x4000000000000000, x2: 0x4000000000000017, x3: 0x400}
  - name: turn 6
    given: {a0: 0x400, a7: 7, s5: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er a0, a7, ->s5
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s5: 5, x2: 4, x3: 0x400}
  - name: turn 7
    given: {a1: 0x400, ra: 53, s6: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is a1, ra, ->s6
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s6: 0x1a8, x0: 0x4000000000000000, x2: 0x4000000000000035, x3: 0x400}
  - name: turn 8
    given: {a2: 0x400, s0: 49, s7: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er a2, s0, ->s7
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s7: 5, x2: 4, x3: 0x400}
  - name: turn 9
    given: {a3: 0x400, s1: 73, s8: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is a3, s1, ->s8
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {s8: 0x248, x0: 0x4000000000000000, x2: 0x4000000000000049, x3: 0x400}
  - name: turn 10
    given: {a4: 0x400, s2: 55, x0: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er a4, s2, ->x0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {x0: 5, x2: 4, x3: 0x400}
  - name: turn 11
    given: {a5: 0x400, s3: 87, x1: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is a5, s3, ->x1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {s8: 0x4000000000000000, x1: 0x2b8, x2: 0x4000000000000057, x3: 0x400}
  - name: turn 12
    given: {a6: 0x400, s4: 75, x2: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.is x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QMT.er a6, s4, ->x2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {x1: 4, x2: 5, x3: 0x400}
  - name: turn 13
    given: {a7: 0x400, s5: 5, x3: -91}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QMT.is a7, s5, ->x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {s8: 0x4000000000000000, x1: 0x4000000000000005, x2: 0x400, x3: 40}
  - name: turn 14
    given: {ra: 0x400, s6: 75}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er ra, s6, ->discard24
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 4, x3: 0x400}
  - name: turn 14, with the result kept
    given: {a0: -91, ra: 0x400, s6: 40}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er ra, s6, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 15
    given: {s0: 0x400, s7: 54}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is s0, s7, ->discard25
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 0x4000000000000000, x2: 0x4000000000000036, x3: 0x400}
  - name: turn 15, with the result kept
    given: {a0: -91, s0: 0x400, s7: 97}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is s0, s7, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 0x308, x0: 0x4000000000000000, x2: 0x4000000000000061, x3: 0x400}
  - name: turn 16
    given: {s1: 0x400, s8: 54}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er s1, s8, ->discard26
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 4, x3: 0x400}
  - name: turn 16, with the result kept
    given: {a0: -91, s1: 0x400, s8: 42}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er s1, s8, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 17
    given: {s2: 0x400, x0: 70}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is s2, x0, ->discard27
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {s8: 0x4000000000000000, x2: 0x4000000000000046, x3: 0x400}
  - name: turn 17, with the result kept
    given: {a0: -91, s2: 0x400, x0: 35}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is s2, x0, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
    expect: {a0: 0x118, s8: 0x4000000000000000, x2: 0x4000000000000023, x3: 0x400}
  - name: turn 18
    given: {s3: 0x400, x1: 45}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er s3, x1, ->discard28
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {x2: 4, x3: 0x400}
  - name: turn 18, with the result kept
    given: {a0: -91, s3: 0x400, x1: 26}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er s3, x1, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
  - name: turn 19
    given: {s4: 0x400, x2: 19}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QMT.is s4, x2, ->discard29
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {s8: 0x4000000000000000, x1: 0x4000000000000013, x3: 0x400}
  - name: turn 19, with the result kept
    given: {a0: -91, s4: 0x400, x2: 22}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.i x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QMT.is s4, x2, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {a0: 0xb0, s8: 0x4000000000000000, x1: 0x4000000000000016, x3: 0x400}
  - name: turn 20
    given: {s5: 0x400, x3: 15}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.is x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QMT.er s5, x3, ->u
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {x1: 4, x2: 0x400, u: [5]}
  - name: turn 20, with the result kept
    given: {a0: -91, s5: 0x400, x3: 50}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.is x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QMT.er s5, x3, ->a0
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a0: 5, x1: 4, x2: 0x400}
  - name: turn 21
    given: {s6: 0x400, t: [53]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is s6, t#1, ->t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 0x4000000000000000, x2: 0x4000000000000035, x3: 0x400, t: [0x1a8, 53]}
  - name: turn 21, with the result kept
    given: {a0: -91, s6: 0x400, t: [49]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is s6, t#1, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a0: 0x188, x0: 0x4000000000000000, x2: 0x4000000000000031, x3: 0x400}
  - name: turn 22
    given: {s7: 0x400, t: [24, 92]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er s7, t#2, ->zero
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 4, x3: 0x400}
  - name: turn 22, with the result kept
    given: {a0: -91, s7: 0x400, t: [24, 12]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er s7, t#2, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: turn 23
    given: {sp: -91, s8: 0x400, t: [24, 25, 91]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is s8, t#3, ->sp
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {sp: 0x2d8, x0: 0x4000000000000000, x2: 0x400000000000005b, x3: 0x400}
  - name: turn 24
    given: {a0: -91, x0: 0x400, t: [24, 25, 26, 9]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er x0, t#4, ->a0
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, s8
  - name: turn 25
    given: {a1: -91, x1: 0x400, u: [94]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is x1, u#1, ->a1
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x0, s8
    expect: {a1: 0x2f0, s8: 0x4000000000000000, x2: 0x400000000000005e, x3: 0x400}
  - name: turn 26
    given: {a2: -91, x2: 0x400, u: [28, 40]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x1
      HL.QMT.is x3, x1, ->zero
      HL.QPUSH x3, x1, ->x1
      HL.QPUSH x3, x1, ->x3
      HL.QMT.er x2, u#2, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x1
      HL.QPOP x3, ->x0, s8
    expect: {a2: 5, x1: 4, x3: 0x400}
  - name: turn 27
    given: {a3: -91, x3: 0x400, u: [28, 29, 82]}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.i x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QMT.is x3, u#3, ->a3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {a3: 0x290, s8: 0x4000000000000000, x1: 0x4000000000000052, x2: 0x400}
  - name: turn 28
    given: {a4: -91, t: [0x400], u: [28, 29, 30, 31]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er t#1, u#4, ->a4
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a4: 5, x2: 4, x3: 0x400}
  - name: turn 29
    given: {a5: -91, t: [24, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is t#2, zero, ->a5
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a5: 0, x0: 0x4000000000000000, x2: 0x4000000000000000, x3: 0x400}
  - name: turn 30
    given: {sp: 27, a6: -91, t: [24, 25, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.er t#3, sp, ->a6
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a6: 5, x2: 4, x3: 0x400}
  - name: turn 31
    given: {a0: 91, a7: -91, t: [24, 25, 26, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is t#4, a0, ->a7
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a7: 0x2d8, x0: 0x4000000000000000, x2: 0x400000000000005b, x3: 0x400}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {tpc: 0xfc, a0: 0x400, a2: -91}
  expect: {a2: 3, x0: 2, x1: 5, x2: 2, x3: 0x400}
  cases:
  - name: in a header
    given: {a1: 26}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QMT.ir a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 0xd0, x2: 25, x3: 0x400}
  - name: in a body
    given: {tpc: 0xf8, a1: 83}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.FP FALL
      csel zero, zero, zero, ->zero
      HL.QMT a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a system bundle's body
    given: {tpc: 0xf8, a1: 77}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.SYS FALL
      fence.i
      HL.QMT.e a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a1: 81}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART COND, 0x480
      setc.ne zero, zero
      HL.QMT.ie a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 0x288, x2: 80, x3: 0x400}
  - name: in a bundle that is read
    given: {a1: 40}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QMT.er a0, a1, ->a2
      lsrget 0, ->s8
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 5, s8: 0x114, x2: 4, x3: 0x400}
  - name: in a bundle that is stopped
    given: {a1: 61}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QMT.ir a0, a1, ->a2
      BSTOP
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 0x1e8, x2: 60, x3: 0x400}
  - name: in a bundle that is followed
    given: {a1: 76}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      BSTART.STD FALL
      HL.QMT a0, a1, ->a2
      BSTART.STD FALL
      BSTOP
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {a0: 53, t: [24, 25, 26, 0x400], u: [28, 29, 30, 31]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.ie t#4, a0, ->u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 52, x3: 0x400, u: [0x1a8, 28, 29, 30]}
  - name: full queues, U to T
    given: {a0: 25, t: [24, 25, 26, 27], u: [28, 29, 30, 0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.ie u#4, a0, ->t
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 24, x3: 0x400, t: [0xc8, 24, 25, 26]}
  - name: U to U
    given: {a0: 20, u: [0x400]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is u#1, a0, ->u
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 0x4000000000000000, x2: 0x4000000000000014, x3: 0x400, u: [0xa0, 0x400]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 46, x3: 0x400}
    run: |
      addi zero, 0x400, ->x2
      c.movi 5, ->x1
      HL.QMT.is x2, x1, ->zero
      HL.QPUSH x2, x1, ->x1
      HL.QPUSH x2, x1, ->x2
      HL.QMT.ir x3, a0, ->x3
      addi zero, 0x400, ->x2
      HL.QPUSH x2, zero, ->x1
      HL.QPOP x2, ->x0, s8
    expect: {x1: 45, x2: 0x400, x3: 0x170}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a0: 0x400}
  cases:
  - name: SrcL is zero
    given: {a0: 36, a1: -91}
    run: |
      addi zero, 0, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is zero, a0, ->a1
      addi zero, 0, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 0x120, x0: 0x4000000000000000, x2: 0x4000000000000024}
  - name: RegDst is zero
    given: {a1: 79}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.is a0, a1, ->zero
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x0: 0x4000000000000000, x2: 0x400000000000004f, x3: 0x400}
  - name: discard codes
    given: {a1: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.is x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.ir a0, a1, ->discard29
      HL.QMT.ir a0, a1, ->discard24
      HL.QMT.ir a0, a1, ->discard27
      HL.QMT.ir a0, a1, ->discard25
      HL.QMT.ir a0, a1, ->discard26
      HL.QMT.ir a0, a1, ->discard28
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {x2: 9, x3: 0x400}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x400, a1: 47, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QMT.es t#1, a1, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QMT.es t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QMT.es t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QMT.es t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QMT.es u#1, a1, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QMT.es u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QMT.es u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: addi zero, 0x400, ->x3; c.movi 5, ->x2; HL.QMT.i x3, x2, ->zero; HL.QPUSH x3, x2, ->x2; HL.QPUSH x3, x2, ->x3; HL.QMT.es u#4, a1, ->a2
