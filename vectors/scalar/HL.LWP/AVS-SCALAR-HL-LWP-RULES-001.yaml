id: AVS-SCALAR-HL-LWP-RULES-001
summary: "HL.LWP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWP
origin: avs fill, with the model's results
run: hl.lwp [a0, a1], ->a2, a3
expect: {a2: 0x45ca4b4f, a3: 0xffffffff8719d619}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, a1: 4, memory_size: 131072, memory: {0x10000: 9f659881339c46ff}}
    expect: {a2: 0xffffffff8198659f, a3: 0xffffffffff469c33}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -4, memory_size: 262144, memory: {0x2fffc: d1c5401f2be233b0}}
    expect: {a2: 0x1f40c5d1, a3: 0xffffffffb033e22b}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7c4, a1: 8, a2: -91, a3: -91, memory: {0x7cc: 4f4bca4519d61987}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd9cea0cf77118a4a, GLOBAL_PTR: 0xb4106e7085653ab9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf5e097f8c8e7335, ETEMP_ACR0: 0x9e7292ee42d45696, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x518], memory: {0xa30: 2fe5e7e79f6d8982}}
    run: hl.lwp [t#1, t#1], ->t, t
    expect: {t: [0xffffffff82896d9f, 0xffffffffe7e7e52f, 0x518]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x508], memory: {0xa10: 99ebdf347f094be2}}
    run: hl.lwp [t#4, t#4], ->t, t
    expect: {t: [0xffffffffe24b097f, 0x34dfeb99, 24, 25]}
  - name: all from u#1
    given: {u: [0x560], memory: {0xac0: 3f92130f9d8a896e}}
    run: hl.lwp [u#1, u#1], ->u, u
    expect: {u: [0x6e898a9d, 0xf13923f, 0x560]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x440], memory: {0x880: dbc156fd03257101}}
    run: hl.lwp [u#4, u#4], ->u, u
    expect: {u: [0x1712503, 0xfffffffffd56c1db, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x4d8, memory: {0x9b0: a1a880e4a57ef0f9}}
    run: hl.lwp [x3, x3], ->x3, a0
    expect: {a0: 0xfffffffff9f07ea5, x3: 0xffffffffe480a8a1}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x298, memory: {0x530: 454cc7158f99b850}}
    run: hl.lwp [x3, x3], ->a0, x3
    expect: {a0: 0x15c74c45, x3: 0x50b8998f}
