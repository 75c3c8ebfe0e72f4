id: AVS-SCALAR-J-RULES-001
summary: "J: bystanders, every code"
instruction: J
origin: avs fill, with the model's results
run: j 0xa770e
expect: {tpc: 0x14ef1c}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbc5710d7f7fc82d4, GLOBAL_PTR: 0x6a64810895b3f73f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9a0f7f9f6d3bc18, ETEMP_ACR0: 0x61b39730803dcfa, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    run: j -0x1965e7
    expect: {tpc: 0xffffffffffcd3532}
  - name: turn 1
    run: j 0
    expect: {tpc: 0x100}
  - name: turn 2
    run: j 1
    expect: {tpc: 0x102}
  - name: turn 3
    run: j -1
    expect: {tpc: 0xfe}
  - name: turn 4
    run: j 0x1fffff
    expect: {tpc: 0x4000fe}
  - name: turn 5
    run: j -0x200000
    expect: {tpc: 0xffffffffffc00100}
