id: AVS-SCALAR-SSRGET-RULES-001
summary: "SSRGET: bystanders, every code, routing, aliasing, threefold aliasing"
instruction: SSRGET
origin: avs fill, with the model's results
given: {x3: 0x6b951b81ba10a8dd}
run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR0; ssrget EVBASE_ACR0, ->a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  expect: {a0: 0x6b951b81ba10a8dd}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5070bdd5c555f009, GLOBAL_PTR: 0x6e9928336f91715}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x36479ef3806166c, ETEMP_ACR0: 0x553d71a8084f0579, EBARG_TPC_ACR0: 0}}
    expect: {a0: 0x6b951b81ba10a8dd, system_registers: {EVBASE_ACR0: 0x6b951b81ba10a8dd}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {a5: -91, x3: 0x6612e8ee85e2ada1}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->a5
    expect: {a5: 0x6612e8ee85e2ada1}
  - name: turn 1
    given: {a6: -91, x3: 0x529897e7f0e76e1c}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->a6
    expect: {a6: 0x529897e7f0e76e1c}
  - name: turn 2
    given: {a7: -91, x3: 0x7a4198116129b672}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_PTR_ACR0; ssrget EBARG_EXTCTX_PTR_ACR0, ->a7
    expect: {a7: 0x7a4198116129b672}
  - name: turn 3
    given: {ra: -91, x3: 0x7a6d91f526a1c785}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LB_ACR0; ssrget EBARG_LB_ACR0, ->ra
    expect: {ra: 0x7a6d91f526a1c785}
  - name: turn 4
    given: {s0: -91, x3: 0x48896be3a20ab245}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG0_ACR0; ssrget EBARG0_ACR0, ->s0
    expect: {s0: 0x48896be3a20ab245}
  - name: turn 5
    given: {s1: -91, x3: 0x462e8ae346df1e10}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->s1
    expect: {s1: 0x462e8ae346df1e10}
  - name: turn 6
    given: {s2: -91, x3: 0x5a3421e40cb15e91}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->s2
    expect: {s2: 0x5a3421e40cb15e91}
  - name: turn 7
    given: {s3: -91, x3: 0x6d388de283e1e612}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ1_ACR0; ssrget EBARG_TQ1_ACR0, ->s3
    expect: {s3: 0x6d388de283e1e612}
  - name: turn 8
    given: {s4: -91, x3: 0x6f1c1455fbb8d317}
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR0; ssrget ECSTATE_ACR0, ->s4
    expect: {s4: 0x6f1c1455fbb8d317}
  - name: turn 9
    given: {s5: -91, x3: 0x4d9edbba7b276618}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_PTR_ACR0; ssrget EBARG_EXTCTX_PTR_ACR0, ->s5
    expect: {s5: 0x4d9edbba7b276618}
  - name: turn 10
    given: {s6: -91, x3: 0x4bc22f4d83d6dc59}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->s6
    expect: {s6: 0x4bc22f4d83d6dc59}
  - name: turn 11
    given: {s7: -91, x3: 0x7fc178bf736cddc3}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->s7
    expect: {s7: 0x7fc178bf736cddc3}
  - name: turn 12
    given: {s8: -91, x3: 0x68de5ecf3da8adc8}
    run: BSTART.SYS FALL; hl.ssrset x3, ECONFIG_ACR0; ssrget ECONFIG_ACR0, ->s8
    expect: {s8: 0x68de5ecf3da8adc8}
  - name: turn 13
    given: {x0: -91, x3: 0x6abe9f8c120947a4}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ3_ACR0; ssrget EBARG_TQ3_ACR0, ->x0
    expect: {x0: 0x6abe9f8c120947a4}
  - name: turn 14
    given: {x1: -91, x3: 0x5106fdcffed1ffca}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ2_ACR0; ssrget EBARG_TQ2_ACR0, ->x1
    expect: {x1: 0x5106fdcffed1ffca}
  - name: turn 15
    given: {x2: -91, x3: 0x7daf5a4ac44e9c06}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->x2
    expect: {x2: 0x7daf5a4ac44e9c06}
  - name: turn 16
    given: {x2: 0x6a94b2d96fd20366, x3: -91}
    run: BSTART.SYS FALL; hl.ssrset x2, GLOBAL_PTR; ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x6a94b2d96fd20366}
  - name: turn 17
    given: {x3: 0x6130a17dddd22e9e}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG0_ACR0; ssrget EBARG0_ACR0, ->discard24
  - name: turn 18
    given: {x3: 0x6efd9f199f7bc2e0}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ0_ACR0; ssrget EBARG_UQ0_ACR0, ->discard25
  - name: turn 19
    given: {x3: 0x65f55575d2812f79}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ1_ACR0; ssrget EBARG_TQ1_ACR0, ->discard26
  - name: turn 20
    given: {x3: 0x4d753eb7800b0249}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->discard27
  - name: turn 21
    given: {x3: 0x6f2d6c7feb47d382}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->discard28
  - name: turn 22
    given: {x3: 0x5741865ce75a553c}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LC_ACR0; ssrget EBARG_LC_ACR0, ->discard29
  - name: turn 23
    given: {x3: 0x68b8c5555ac755fb}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR0; ssrget EBARG_UQ3_ACR0, ->u
    expect: {u: [0x68b8c5555ac755fb]}
  - name: turn 24
    given: {x3: 0x5bfce09275ed3b91}
    run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR0; ssrget EVBASE_ACR0, ->t
    expect: {t: [0x5bfce09275ed3b91]}
  - name: turn 25
    given: {x3: 0x4a45ed98090c1f33}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->zero
  - name: turn 26
    given: {sp: -91, x3: 0x58f8d5ec605b3290}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->sp
    expect: {sp: 0x58f8d5ec605b3290}
  - name: turn 27
    given: {a0: -91, x3: 0x7072a1a153fb2845}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_PTR_ACR0; ssrget EBARG_EXTCTX_PTR_ACR0, ->a0
    expect: {a0: 0x7072a1a153fb2845}
  - name: turn 28
    given: {a1: -91, x3: 0x75c377a5e685199c}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG0_ACR0; ssrget EBARG0_ACR0, ->a1
    expect: {a1: 0x75c377a5e685199c}
  - name: turn 29
    given: {a2: -91, x3: 0x62e8d3201a72bea1}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LRA_ACR0; ssrget EBARG_LRA_ACR0, ->a2
    expect: {a2: 0x62e8d3201a72bea1}
  - name: turn 30
    given: {a3: -91, x3: 0x5ef4cc2507a7bc79}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; ssrget THREAD_PTR, ->a3
    expect: {a3: 0x5ef4cc2507a7bc79}
  - name: turn 31
    given: {a4: -91, x3: 0x42c45720e1583fa9}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; ssrget GLOBAL_PTR, ->a4
    expect: {a4: 0x42c45720e1583fa9}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x7a266c511b65f47f}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EVBASE_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrget EVBASE_ACR0, ->u
    expect: {t: [24, 25, 26, 27], u: [0x7a266c511b65f47f, 28, 29, 30]}
  - name: full queues, U to T
    given: {x3: 0x4926e223e2265d82}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ETEMP_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrget ETEMP_ACR0, ->t
    expect: {t: [0x4926e223e2265d82, 24, 25, 26], u: [28, 29, 30, 31]}
