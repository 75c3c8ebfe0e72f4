id: AVS-SCALAR-LHI-RULES-001
summary: "LHI: high addresses, bystanders, own queue, threefold aliasing"
instruction: LHI
origin: avs fill, with the model's results
run: lhi [a0, 4], ->a1
expect: {a1: 0xffffffffffff9207}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: 21ec}}
    run: lhi [a0, 1], ->a1
    expect: {a1: 0xffffffffffffec21}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 43f3}}
    run: lhi [a0, -1], ->a1
    expect: {a1: 0xfffffffffffff343}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x64c, a1: -91, memory: {0x654: 0792}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe1c1d34712343514, GLOBAL_PTR: 0xb3431df7930256ee}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xec4082e89ff6a070, ETEMP_ACR0: 0x69ab9ece85586c5f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xae6], memory: {0xae4: 6966}}
    run: lhi [t#1, -1], ->t
    expect: {t: [0x6669, 0xae6]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9dc], memory: {0x9c2: e9b7}}
    run: lhi [t#4, -13], ->t
    expect: {t: [0xffffffffffffb7e9, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7d2], memory: {0x7c0: 69cd}}
    run: lhi [u#1, -9], ->u
    expect: {u: [0xffffffffffffcd69, 0x7d2]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x56a], memory: {0x584: 0b47}}
    run: lhi [u#4, 13], ->u
    expect: {u: [0x470b, 28, 29, 30]}
