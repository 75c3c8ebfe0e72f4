id: AVS-SCALAR-ADDTPC-RULES-001
summary: "ADDTPC: bystanders, own queue, aliasing, threefold aliasing"
instruction: ADDTPC
origin: avs fill, with the model's results
run: addtpc -0x16bcf, ->a0
expect: {a0: 0xffffffffe9431100}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd1bc7cfd093948e2, GLOBAL_PTR: 0x8bbc63d0ea0dd3b8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa1d2937a32573f82, ETEMP_ACR0: 0xaacbfcf0b833e804, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    run: "(addtpc 0x414d2, ->t)*2"
    expect: {t: [0x414d2104, 0x414d2100]}
  - name: all from u#1
    run: "(addtpc 0x5d4b, ->u)*2"
    expect: {u: [0x5d4b104, 0x5d4b100]}
