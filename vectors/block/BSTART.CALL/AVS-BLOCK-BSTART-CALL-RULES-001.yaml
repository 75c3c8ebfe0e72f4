id: AVS-BLOCK-BSTART-CALL-RULES-001
summary: "BSTART.CALL: bystanders, every code"
instruction: BSTART.CALL
origin: avs fill, with the model's results
run: BSTART.CALL -0x6db, 30, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
expect:
- {tpc: 0xfffffffffffff34a, ra: 0x13e, s0: 0x100, s1: 0xfffffffffffff34a, s2: 0xb0}
- {tpc: 0xfffffffffffff34a, ra: 0x13e, s0: 0x100, s1: 0xfffffffffffff34a, s2: 0x90}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa454a9a14eac5aa4, GLOBAL_PTR: 0x38f6fad13dccc0e3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7c1530a85901a255, ETEMP_ACR0: 0x523345f2bd59155, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    run: BSTART.CALL -1, 0, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfe, ra: 0x102, s0: 0x100, s1: 0xfe, s2: 0xb0}
    - {tpc: 0xfe, ra: 0x102, s0: 0x100, s1: 0xfe, s2: 0x90}
  - name: turn 1
    run: BSTART.CALL 0x7ff, 1, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x10fe, ra: 0x104, s0: 0x100, s1: 0x10fe, s2: 0xb0}
    - {tpc: 0x10fe, ra: 0x104, s0: 0x100, s1: 0x10fe, s2: 0x90}
  - name: turn 2
    run: BSTART.CALL -0x800, 2, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff100, ra: 0x106, s0: 0x100, s1: 0xfffffffffffff100, s2: 0xb0}
    - {tpc: 0xfffffffffffff100, ra: 0x106, s0: 0x100, s1: 0xfffffffffffff100, s2: 0x90}
  - name: turn 3
    run: BSTART.CALL 0, 3, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x100, ra: 0x108, s0: 0x100, s1: 0x100, s2: 0xb0}
    - {tpc: 0x100, ra: 0x108, s0: 0x100, s1: 0x100, s2: 0x90}
  - name: turn 4
    run: BSTART.CALL 1, 4, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x102, ra: 0x10a, s0: 0x100, s1: 0x102, s2: 0xb0}
    - {tpc: 0x102, ra: 0x10a, s0: 0x100, s1: 0x102, s2: 0x90}
  - name: turn 5
    run: BSTART.CALL -1, 5, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfe, ra: 0x10c, s0: 0x100, s1: 0xfe, s2: 0xb0}
    - {tpc: 0xfe, ra: 0x10c, s0: 0x100, s1: 0xfe, s2: 0x90}
  - name: turn 6
    run: BSTART.CALL 0x7ff, 6, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x10fe, ra: 0x10e, s0: 0x100, s1: 0x10fe, s2: 0xb0}
    - {tpc: 0x10fe, ra: 0x10e, s0: 0x100, s1: 0x10fe, s2: 0x90}
  - name: turn 7
    run: BSTART.CALL -0x800, 7, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff100, ra: 0x110, s0: 0x100, s1: 0xfffffffffffff100, s2: 0xb0}
    - {tpc: 0xfffffffffffff100, ra: 0x110, s0: 0x100, s1: 0xfffffffffffff100, s2: 0x90}
  - name: turn 8
    run: BSTART.CALL 0, 8, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x100, ra: 0x112, s0: 0x100, s1: 0x100, s2: 0xb0}
    - {tpc: 0x100, ra: 0x112, s0: 0x100, s1: 0x100, s2: 0x90}
  - name: turn 9
    run: BSTART.CALL 1, 9, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x102, ra: 0x114, s0: 0x100, s1: 0x102, s2: 0xb0}
    - {tpc: 0x102, ra: 0x114, s0: 0x100, s1: 0x102, s2: 0x90}
  - name: turn 10
    run: BSTART.CALL -1, 10, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfe, ra: 0x116, s0: 0x100, s1: 0xfe, s2: 0xb0}
    - {tpc: 0xfe, ra: 0x116, s0: 0x100, s1: 0xfe, s2: 0x90}
  - name: turn 11
    run: BSTART.CALL 0x7ff, 11, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x10fe, ra: 0x118, s0: 0x100, s1: 0x10fe, s2: 0xb0}
    - {tpc: 0x10fe, ra: 0x118, s0: 0x100, s1: 0x10fe, s2: 0x90}
  - name: turn 12
    run: BSTART.CALL -0x800, 12, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff100, ra: 0x11a, s0: 0x100, s1: 0xfffffffffffff100, s2: 0xb0}
    - {tpc: 0xfffffffffffff100, ra: 0x11a, s0: 0x100, s1: 0xfffffffffffff100, s2: 0x90}
  - name: turn 13
    run: BSTART.CALL 0, 13, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x100, ra: 0x11c, s0: 0x100, s1: 0x100, s2: 0xb0}
    - {tpc: 0x100, ra: 0x11c, s0: 0x100, s1: 0x100, s2: 0x90}
  - name: turn 14
    run: BSTART.CALL 1, 14, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x102, ra: 0x11e, s0: 0x100, s1: 0x102, s2: 0xb0}
    - {tpc: 0x102, ra: 0x11e, s0: 0x100, s1: 0x102, s2: 0x90}
  - name: turn 15
    run: BSTART.CALL -1, 15, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfe, ra: 0x120, s0: 0x100, s1: 0xfe, s2: 0xb0}
    - {tpc: 0xfe, ra: 0x120, s0: 0x100, s1: 0xfe, s2: 0x90}
  - name: turn 16
    run: BSTART.CALL 0x7ff, 16, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x10fe, ra: 0x122, s0: 0x100, s1: 0x10fe, s2: 0xb0}
    - {tpc: 0x10fe, ra: 0x122, s0: 0x100, s1: 0x10fe, s2: 0x90}
  - name: turn 17
    run: BSTART.CALL -0x800, 17, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff100, ra: 0x124, s0: 0x100, s1: 0xfffffffffffff100, s2: 0xb0}
    - {tpc: 0xfffffffffffff100, ra: 0x124, s0: 0x100, s1: 0xfffffffffffff100, s2: 0x90}
  - name: turn 18
    run: BSTART.CALL 0, 18, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x100, ra: 0x126, s0: 0x100, s1: 0x100, s2: 0xb0}
    - {tpc: 0x100, ra: 0x126, s0: 0x100, s1: 0x100, s2: 0x90}
  - name: turn 19
    run: BSTART.CALL 1, 19, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x102, ra: 0x128, s0: 0x100, s1: 0x102, s2: 0xb0}
    - {tpc: 0x102, ra: 0x128, s0: 0x100, s1: 0x102, s2: 0x90}
  - name: turn 20
    run: BSTART.CALL -1, 20, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfe, ra: 0x12a, s0: 0x100, s1: 0xfe, s2: 0xb0}
    - {tpc: 0xfe, ra: 0x12a, s0: 0x100, s1: 0xfe, s2: 0x90}
  - name: turn 21
    run: BSTART.CALL 0x7ff, 21, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x10fe, ra: 0x12c, s0: 0x100, s1: 0x10fe, s2: 0xb0}
    - {tpc: 0x10fe, ra: 0x12c, s0: 0x100, s1: 0x10fe, s2: 0x90}
  - name: turn 22
    run: BSTART.CALL -0x800, 22, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff100, ra: 0x12e, s0: 0x100, s1: 0xfffffffffffff100, s2: 0xb0}
    - {tpc: 0xfffffffffffff100, ra: 0x12e, s0: 0x100, s1: 0xfffffffffffff100, s2: 0x90}
  - name: turn 23
    run: BSTART.CALL 0, 23, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x100, ra: 0x130, s0: 0x100, s1: 0x100, s2: 0xb0}
    - {tpc: 0x100, ra: 0x130, s0: 0x100, s1: 0x100, s2: 0x90}
  - name: turn 24
    run: BSTART.CALL 1, 24, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x102, ra: 0x132, s0: 0x100, s1: 0x102, s2: 0xb0}
    - {tpc: 0x102, ra: 0x132, s0: 0x100, s1: 0x102, s2: 0x90}
  - name: turn 25
    run: BSTART.CALL -1, 25, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfe, ra: 0x134, s0: 0x100, s1: 0xfe, s2: 0xb0}
    - {tpc: 0xfe, ra: 0x134, s0: 0x100, s1: 0xfe, s2: 0x90}
  - name: turn 26
    run: BSTART.CALL 0x7ff, 26, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x10fe, ra: 0x136, s0: 0x100, s1: 0x10fe, s2: 0xb0}
    - {tpc: 0x10fe, ra: 0x136, s0: 0x100, s1: 0x10fe, s2: 0x90}
  - name: turn 27
    run: BSTART.CALL -0x800, 27, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfffffffffffff100, ra: 0x138, s0: 0x100, s1: 0xfffffffffffff100, s2: 0xb0}
    - {tpc: 0xfffffffffffff100, ra: 0x138, s0: 0x100, s1: 0xfffffffffffff100, s2: 0x90}
  - name: turn 28
    run: BSTART.CALL 0, 28, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x100, ra: 0x13a, s0: 0x100, s1: 0x100, s2: 0xb0}
    - {tpc: 0x100, ra: 0x13a, s0: 0x100, s1: 0x100, s2: 0x90}
  - name: turn 29
    run: BSTART.CALL 1, 29, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x102, ra: 0x13c, s0: 0x100, s1: 0x102, s2: 0xb0}
    - {tpc: 0x102, ra: 0x13c, s0: 0x100, s1: 0x102, s2: 0x90}
  - name: turn 30
    run: BSTART.CALL -1, 30, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0xfe, ra: 0x13e, s0: 0x100, s1: 0xfe, s2: 0xb0}
    - {tpc: 0xfe, ra: 0x13e, s0: 0x100, s1: 0xfe, s2: 0x90}
  - name: turn 31
    run: BSTART.CALL 0x7ff, 31, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {tpc: 0x10fe, ra: 0x140, s0: 0x100, s1: 0x10fe, s2: 0xb0}
    - {tpc: 0x10fe, ra: 0x140, s0: 0x100, s1: 0x10fe, s2: 0x90}
