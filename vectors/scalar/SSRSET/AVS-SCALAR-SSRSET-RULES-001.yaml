id: AVS-SCALAR-SSRSET-RULES-001
summary: "SSRSET: bystanders, reset values, routing, aliasing, nowhere, readiness"
instruction: SSRSET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset a0, EBARG_LB_ACR0; hl.ssrget EBARG_LB_ACR0, ->x3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x78679d70c0fefb6b, x3: 0x732aab70d64fa902}
  expect: {x3: 0x78679d70c0fefb6b}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xda4ff3093fefc1e, GLOBAL_PTR: 0xe7f39ce1bc977898}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x96f614f030245f8e, ETEMP_ACR0: 0xfc7e05158176f878, EBARG_TPC_ACR0: 0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0x7f5827b82f625802, x3: 0x6457f99861260ce1}
    run: |
      BSTART.SYS FALL
      addi x2, 0, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrset t#4, EBARG_UQ0_ACR0
      hl.ssrget EBARG_UQ0_ACR0, ->x3
    expect: {x3: 0x7f5827b82f625802, t: [24, 25, 26, 0x7f5827b82f625802], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x2: 0x5503cffd553e4408, x3: 0x6dbec02d25a15f25}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 0, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrset u#4, ECONFIG_ACR0
      hl.ssrget ECONFIG_ACR0, ->x3
    expect: {x3: 0x5503cffd553e4408, t: [24, 25, 26, 27], u: [28, 29, 30, 0x5503cffd553e4408]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {x3: 0x744cfba3d6cfad51}
    run: BSTART.SYS FALL; ssrset zero, EBARG_UQ1_ACR0; hl.ssrget EBARG_UQ1_ACR0, ->x3
    expect: {x3: 0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL finds no t#4
    given: {tpc: 0xe4, x3: 0x758e493b5dbce4fc}
    run: |
      BSTART.SYS FALL
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrset t#4, EBARG_LC_ACR0
    expect: {fault: IllegalInstruction, t: [24, 25, 26], u: [28, 29, 30, 31]}
  - name: SrcL finds no u#3
    given: {tpc: 0xe8, x3: 0x7868573ccd325f41}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrset u#3, EBARG_UQ0_ACR0
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27], u: [28, 29]}
