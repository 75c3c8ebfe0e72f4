id: AVS-SCALAR-C-SETC-EQ-RULES-001
summary: "C.SETC.EQ: bystanders, own queue, threefold aliasing"
instruction: C.SETC.EQ
origin: avs fill, with the model's results
run: BSTART COND, 64; c.setc.eq a0, a1; BSTOP
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xf0b24ac3cfa3b33a, a1: 0xf0b24ac3cfa3b33b}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x35a672c847725a32, GLOBAL_PTR: 0x325fd911360daba7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4237f10406c92ba2, ETEMP_ACR0: 0x7fb5ce153cbd7b40, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0x94cd1f5ecc296407}
    run: BSTART COND, 64; addi x3, 1, ->t; c.setc.eq t#1, t#1; BSTOP
    expect: {tpc: 0x17c, t: [0x94cd1f5ecc296408]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0x178f747df8d3c90f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.eq t#4, t#4; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0x178f747df8d3c910]}
  - name: all from u#1
    given: {x3: 0x389c81225efbf285}
    run: BSTART COND, 64; addi x3, 1, ->u; c.setc.eq u#1, u#1; BSTOP
    expect: {tpc: 0x17c, u: [0x389c81225efbf286]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0x589de505a1ef46ee}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.eq u#4, u#4; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x589de505a1ef46ef]}
