id: AVS-SCALAR-HL-LBUIP-RULES-001
summary: "HL.LBUIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBUIP
origin: avs fill, with the model's results
run: hl.lbuip [a0, 14], ->a1, a2
expect: {a1: 0xbb, a2: 97}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0x10000: 1323}}
    run: hl.lbuip [a0, 1], ->a1, a2
    expect: {a1: 19, a2: 35}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2ffff: c9e1}}
    run: hl.lbuip [a0, -1], ->a1, a2
    expect: {a1: 0xc9, a2: 0xe1}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x83b, a1: -91, a2: -91, memory: {0x849: bb61}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x37d8dfc7f104ba81, GLOBAL_PTR: 0x82a63f0096ee75be}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x31fd2bbb2a75466d, ETEMP_ACR0: 0x35a0abfa000218ee, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4df], memory: {0x4da: 57bb}}
    run: "(hl.lbuip [t#1, -5], ->t, t)*2"
    expect: {t: [0, 0, 0xbb, 87]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8db], memory: {0x8de: 73d9}}
    run: hl.lbuip [t#4, 3], ->t, t
    expect: {t: [0xd9, 115, 24, 25]}
  - name: all from u#1
    given: {u: [0x5c5], memory: {0x5b9: 5b89}}
    run: "(hl.lbuip [u#1, -12], ->u, u)*2"
    expect: {u: [0, 0, 0x89, 91]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x656], memory: {0x64e: 37cf}}
    run: hl.lbuip [u#4, -8], ->u, u
    expect: {u: [0xcf, 55, 28, 29]}
