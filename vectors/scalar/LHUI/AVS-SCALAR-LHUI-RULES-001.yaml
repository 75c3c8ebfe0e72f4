id: AVS-SCALAR-LHUI-RULES-001
summary: "LHUI: high addresses, bystanders, own queue, threefold aliasing"
instruction: LHUI
origin: avs fill, with the model's results
run: lhui [a0, -4], ->a1
expect: {a1: 0x6d65}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: e7cb}}
    run: lhui [a0, 1], ->a1
    expect: {a1: 0xcbe7}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 5ff6}}
    run: lhui [a0, -1], ->a1
    expect: {a1: 0xf65f}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x80e, a1: -91, memory: {0x806: 656d}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x42e7279a45c33a8d, GLOBAL_PTR: 0x43ae0a6d027987c2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x64bbd5f6f12c19d6, ETEMP_ACR0: 0x78830369a1b4ef71, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa2a], memory: {0xa42: fd91}}
    run: lhui [t#1, 12], ->t
    expect: {t: [0x91fd, 0xa2a]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x492], memory: {0x4a4: 07a7}}
    run: lhui [t#4, 9], ->t
    expect: {t: [0xa707, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7ba], memory: {0x7c4: 8332}}
    run: lhui [u#1, 5], ->u
    expect: {u: [0x3283, 0x7ba]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x784], memory: {0x77e: 9d83}}
    run: lhui [u#4, -3], ->u
    expect: {u: [0x839d, 28, 29, 30]}
