id: AVS-SCALAR-SH-U-RULES-001
summary: "SH.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: SH.U
origin: avs fill, with the model's results
run: sh.u a0, [a1, a2]
expect: {memory: {0x622: 058d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xa244c3546a0e936, a1: 0xfffe, a2: 2, memory_size: 131072, memory: {0x10000: c95d}}
    expect: {memory: {0x10000: 36e9}}
  - name: down across 64 KiB
    given: {a0: 0xc2ad82b8c3e61a49, a1: 0x30000, a2: -2, memory_size: 262144, memory: {0x2fffe: ed3e}}
    expect: {memory: {0x2fffe: 491a}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd6fc3668950e8d05, a1: 0x618, a2: 10, memory: {0x622: 4f37}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3559e368163c32a, GLOBAL_PTR: 0x8870bc3ea908bd08}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf8601092490bf5f6, ETEMP_ACR0: 0x10fa056d05bf8912, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x508], memory: {0xa10: 0b9e}}
    run: sh.u t#1, [t#1, t#1]
    expect: {memory: {0xa10: 0805}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x430], memory: {0x860: 0320}}
    run: sh.u t#4, [t#4, t#4]
    expect: {memory: {0x860: 3004}}
  - name: all from u#1
    given: {u: [0x3d0], memory: {0x7a0: f38d}}
    run: sh.u u#1, [u#1, u#1]
    expect: {memory: {0x7a0: d003}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x378], memory: {0x6f0: 6bff}}
    run: sh.u u#4, [u#4, u#4]
    expect: {memory: {0x6f0: 7803}}
