id: AVS-SCALAR-HL-SSRGET-RULES-001
summary: "HL.SSRGET: bystanders, every code, routing, aliasing, threefold aliasing"
instruction: HL.SSRGET
origin: avs fill, with the model's results
given: {x3: 0x565f0544372f6979}
run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR3; hl.ssrget EBARG_UQ3_ACR3, ->a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  expect: {a0: 0x565f0544372f6979}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa44d52af0c9ed733, GLOBAL_PTR: 0xf88337664c0f9c09}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xed8d88f17aa743e1, ETEMP_ACR0: 0x4d12aa4b42ae847a, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {a5: -91, x3: 0x6c1639d498c11015}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->a5
    expect: {a5: 0x6c1639d498c11015}
  - name: turn 1
    given: {a6: -91, x3: 0x768991ca27579bed}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->a6
    expect: {a6: 0x768991ca27579bed}
  - name: turn 2
    given: {a7: -91, x3: 0x68671902039c5d26}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ0_ACR5; hl.ssrget EBARG_UQ0_ACR5, ->a7
    expect: {a7: 0x68671902039c5d26}
  - name: turn 3
    given: {ra: -91, x3: 0x73c9f9b3432cebde}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPLFLAGS_ACR1; hl.ssrget EBARG_TPLFLAGS_ACR1, ->ra
    expect: {ra: 0x73c9f9b3432cebde}
  - name: turn 4
    given: {s0: -91, x3: 0x662b450d254cc5aa}
    run: BSTART.SYS FALL; hl.ssrset x3, ECSTATE_ACR7; hl.ssrget ECSTATE_ACR7, ->s0
    expect: {s0: 0x662b450d254cc5aa}
  - name: turn 5
    given: {s1: -91, x3: 0x720fb10d284c9230}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->s1
    expect: {s1: 0x720fb10d284c9230}
  - name: turn 6
    given: {s2: -91, x3: 0x72aa1b9764356312}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->s2
    expect: {s2: 0x72aa1b9764356312}
  - name: turn 7
    given: {s3: -91, x3: 0x6dd0c3d69072f077}
    run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR11; hl.ssrget EVBASE_ACR11, ->s3
    expect: {s3: 0x6dd0c3d69072f077}
  - name: turn 8
    given: {s4: -91, x3: 0x4c0655ce4a20fd00}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ2_ACR7; hl.ssrget EBARG_TQ2_ACR7, ->s4
    expect: {s4: 0x4c0655ce4a20fd00}
  - name: turn 9
    given: {s5: -91, x3: 0x7a6bd0992e3729e6}
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP0_ACR4; hl.ssrget ETEMP0_ACR4, ->s5
    expect: {s5: 0x7a6bd0992e3729e6}
  - name: turn 10
    given: {s6: -91, x3: 0x7298be26eda134c6}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->s6
    expect: {s6: 0x7298be26eda134c6}
  - name: turn 11
    given: {s7: -91, x3: 0x4007f18a5228d443}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->s7
    expect: {s7: 0x4007f18a5228d443}
  - name: turn 12
    given: {s8: -91, x3: 0x7be3f5fe6529021e}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LRA_ACR3; hl.ssrget EBARG_LRA_ACR3, ->s8
    expect: {s8: 0x7be3f5fe6529021e}
  - name: turn 13
    given: {x0: -91, x3: 0x607c60354c103370}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LC_ACR3; hl.ssrget EBARG_LC_ACR3, ->x0
    expect: {x0: 0x607c60354c103370}
  - name: turn 14
    given: {x1: -91, x3: 0x44511ffdf4c63370}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPC_ACR14; hl.ssrget EBARG_TPC_ACR14, ->x1
    expect: {x1: 0x44511ffdf4c63370}
  - name: turn 15
    given: {x2: -91, x3: 0x7838a2b9978fe623}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->x2
    expect: {x2: 0x7838a2b9978fe623}
  - name: turn 16
    given: {x2: 0x51c3b6f7bfcb140e, x3: -91}
    run: BSTART.SYS FALL; hl.ssrset x2, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->x3
    expect: {x3: 0x51c3b6f7bfcb140e}
  - name: turn 17
    given: {x3: 0x5c6463106e731797}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR12; hl.ssrget EBARG_TQ0_ACR12, ->discard24
  - name: turn 18
    given: {x3: 0x4ed4a5e812610514}
    run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR14; hl.ssrget EVBASE_ACR14, ->discard25
  - name: turn 19
    given: {x3: 0x6cd9caf3e48a868e}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG0_ACR0; hl.ssrget EBARG0_ACR0, ->discard26
  - name: turn 20
    given: {x3: 0x40b8554789ee42c4}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->discard27
  - name: turn 21
    given: {x3: 0x638e555dd1e545f8}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->discard28
  - name: turn 22
    given: {x3: 0x744b7ebd604972d6}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPLFLAGS_ACR11; hl.ssrget EBARG_TPLFLAGS_ACR11, ->discard29
  - name: turn 23
    given: {x3: 0x61f3628fabac9f01}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TPLFLAGS_ACR11; hl.ssrget EBARG_TPLFLAGS_ACR11, ->u
    expect: {u: [0x61f3628fabac9f01]}
  - name: turn 24
    given: {x3: 0x7153b4a46e556c3d}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_PTR_ACR9; hl.ssrget EBARG_EXTCTX_PTR_ACR9, ->t
    expect: {t: [0x7153b4a46e556c3d]}
  - name: turn 25
    given: {x3: 0x585c992dc65962ec}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->zero
  - name: turn 26
    given: {sp: -91, x3: 0x47180c997b40ccb0}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->sp
    expect: {sp: 0x47180c997b40ccb0}
  - name: turn 27
    given: {a0: -91, x3: 0x7db5ce82b3c1799b}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ1_ACR13; hl.ssrget EBARG_TQ1_ACR13, ->a0
    expect: {a0: 0x7db5ce82b3c1799b}
  - name: turn 28
    given: {a1: -91, x3: 0x51f3839752af964d}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_LC_ACR1; hl.ssrget EBARG_LC_ACR1, ->a1
    expect: {a1: 0x51f3839752af964d}
  - name: turn 29
    given: {a2: -91, x3: 0x4551c0704b470f07}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR3; hl.ssrget EBARG_UQ3_ACR3, ->a2
    expect: {a2: 0x4551c0704b470f07}
  - name: turn 30
    given: {a3: -91, x3: 0x7d672c97caf1913e}
    run: BSTART.SYS FALL; hl.ssrset x3, THREAD_PTR; hl.ssrget THREAD_PTR, ->a3
    expect: {a3: 0x7d672c97caf1913e}
  - name: turn 31
    given: {a4: -91, x3: 0x62d8215b3856ca48}
    run: BSTART.SYS FALL; hl.ssrset x3, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->a4
    expect: {a4: 0x62d8215b3856ca48}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x4069cc5c022e5018}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ2_ACR6
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrget EBARG_TQ2_ACR6, ->u
    expect: {t: [24, 25, 26, 27], u: [0x4069cc5c022e5018, 28, 29, 30]}
  - name: full queues, U to T
    given: {x3: 0x79c9fa61d0d26f02}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ECSTATE_ACR14
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrget ECSTATE_ACR14, ->t
    expect: {t: [0x79c9fa61d0d26f02, 24, 25, 26], u: [28, 29, 30, 31]}
