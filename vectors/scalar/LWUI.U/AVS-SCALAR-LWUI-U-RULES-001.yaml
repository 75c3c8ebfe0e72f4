id: AVS-SCALAR-LWUI-U-RULES-001
summary: "LWUI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: LWUI.U
origin: avs fill, with the model's results
run: lwui.u [a0, 4], ->a1
expect: {a1: 0x2fb54e5f}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 7d2a3e29}}
    expect: {a1: 0x293e2a7d}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 1db30c}}
    run: lwui.u [a0, -4], ->a1
    expect: {a1: 0xcb31d}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x838, a1: -91, memory: {0x83c: 5f4eb52f}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcfd553294564464, GLOBAL_PTR: 0x7a819507e68aa694}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3245ae23d3a8c87c, ETEMP_ACR0: 0x80fae343a3801dca, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x97e], memory: {0x984: f19bd5e9}}
    run: lwui.u [t#1, 6], ->t
    expect: {t: [0xe9d59bf1, 0x97e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6d6], memory: {0x6d0: 57f73ce5}}
    run: lwui.u [t#4, -6], ->t
    expect: {t: [0xe53cf757, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xa20], memory: {0xa2c: 6f19558c}}
    run: lwui.u [u#1, 12], ->u
    expect: {u: [0x8c55196f, 0xa20]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x861], memory: {0x86c: df8003b7}}
    run: lwui.u [u#4, 11], ->u
    expect: {u: [0xb70380df, 28, 29, 30]}
