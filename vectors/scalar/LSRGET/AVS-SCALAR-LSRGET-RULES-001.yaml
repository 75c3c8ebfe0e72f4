id: AVS-SCALAR-LSRGET-RULES-001
summary: "LSRGET: bystanders, every code, routing, aliasing, threefold aliasing"
instruction: LSRGET
origin: avs fill, with the model's results
run: BSTART.FP COND, 0x480; lsrget 0, ->a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  expect: {a0: 0x100}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x59e49c3148d4c1e5, GLOBAL_PTR: 0x3fca017904169d38}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x795c94f29e759d02, ETEMP_ACR0: 0x4423add8c351fc75, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {a5: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->a5
    expect: {a5: 0x100}
  - name: turn 1
    given: {a6: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->a6
    expect: {a6: 0xa00}
  - name: turn 2
    given: {a7: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->a7
    expect: {a7: 0x100}
  - name: turn 3
    given: {ra: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->ra
    expect: {ra: 0xa00}
  - name: turn 4
    given: {s0: -91}
    run: BSTART.FP COND, 0x480; lsrget 2, ->s0
    expect: {s0: 33}
  - name: turn 5
    given: {s1: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->s1
    expect: {s1: 0x100}
  - name: turn 6
    given: {s2: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->s2
    expect: {s2: 0xa00}
  - name: turn 7
    given: {s3: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->s3
    expect: {s3: 0x100}
  - name: turn 8
    given: {s4: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->s4
    expect: {s4: 0xa00}
  - name: turn 9
    given: {s5: -91}
    run: BSTART.FP COND, 0x480; lsrget 2, ->s5
    expect: {s5: 33}
  - name: turn 10
    given: {s6: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->s6
    expect: {s6: 0x100}
  - name: turn 11
    given: {s7: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->s7
    expect: {s7: 0xa00}
  - name: turn 12
    given: {s8: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->s8
    expect: {s8: 0x100}
  - name: turn 13
    given: {x0: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->x0
    expect: {x0: 0xa00}
  - name: turn 14
    given: {x1: -91}
    run: BSTART.FP COND, 0x480; lsrget 2, ->x1
    expect: {x1: 33}
  - name: turn 15
    given: {x2: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->x2
    expect: {x2: 0x100}
  - name: turn 16
    given: {x3: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->x3
    expect: {x3: 0xa00}
  - name: turn 17
    run: BSTART.FP COND, 0x480; lsrget 0, ->discard24
  - name: turn 18
    run: BSTART.FP COND, 0x480; lsrget 1, ->discard25
  - name: turn 19
    run: BSTART.FP COND, 0x480; lsrget 2, ->discard26
  - name: turn 20
    run: BSTART.FP COND, 0x480; lsrget 0, ->discard27
  - name: turn 21
    run: BSTART.FP COND, 0x480; lsrget 1, ->discard28
  - name: turn 22
    run: BSTART.FP COND, 0x480; lsrget 0, ->discard29
  - name: turn 23
    run: BSTART.FP COND, 0x480; lsrget 1, ->u
    expect: {u: [0xa00]}
  - name: turn 24
    run: BSTART.FP COND, 0x480; lsrget 2, ->t
    expect: {t: [33]}
  - name: turn 25
    run: BSTART.FP COND, 0x480; lsrget 0, ->zero
  - name: turn 26
    given: {sp: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->sp
    expect: {sp: 0xa00}
  - name: turn 27
    given: {a0: -91}
    expect: {a0: 0x100}
  - name: turn 28
    given: {a1: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->a1
    expect: {a1: 0xa00}
  - name: turn 29
    given: {a2: -91}
    run: BSTART.FP COND, 0x480; lsrget 2, ->a2
    expect: {a2: 33}
  - name: turn 30
    given: {a3: -91}
    run: BSTART.FP COND, 0x480; lsrget 0, ->a3
    expect: {a3: 0x100}
  - name: turn 31
    given: {a4: -91}
    run: BSTART.FP COND, 0x480; lsrget 1, ->a4
    expect: {a4: 0xa00}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.FP COND, 0x480
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      lsrget 1, ->u
    expect: {t: [24, 25, 26, 27], u: [0x9e0, 28, 29, 30]}
  - name: full queues, U to T
    run: |
      BSTART.FP COND, 0x480
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      lsrget 2, ->t
    expect: {t: [33, 24, 25, 26], u: [28, 29, 30, 31]}
