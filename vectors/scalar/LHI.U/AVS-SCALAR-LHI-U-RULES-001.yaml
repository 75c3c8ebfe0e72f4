id: AVS-SCALAR-LHI-U-RULES-001
summary: "LHI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: LHI.U
origin: avs fill, with the model's results
run: lhi.u [a0, 12], ->a1
expect: {a1: 0xffffffffffffc54f}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: 4d3b}}
    run: lhi.u [a0, 2], ->a1
    expect: {a1: 0x3b4d}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 4b04}}
    run: lhi.u [a0, -2], ->a1
    expect: {a1: 0x44b}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaa4, a1: -91, memory: {0xab0: 4fc5}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x68b2e8cf011b04d8, GLOBAL_PTR: 0xbfc8c5f3bdcc9a31}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa4a353d571dde772, ETEMP_ACR0: 0x4deab8b934b9671b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa94], memory: {0xa90: 91ec}}
    run: lhi.u [t#1, -4], ->t
    expect: {t: [0xffffffffffffec91, 0xa94]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x77f], memory: {0x774: 4fb9}}
    run: lhi.u [t#4, -11], ->t
    expect: {t: [0xffffffffffffb94f, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x9a8], memory: {0x9a4: 751c}}
    run: lhi.u [u#1, -4], ->u
    expect: {u: [0x1c75, 0x9a8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x803], memory: {0x80e: 6194}}
    run: lhi.u [u#4, 11], ->u
    expect: {u: [0xffffffffffff9461, 28, 29, 30]}
