id: AVS-SCALAR-HL-LWUIP-RULES-001
summary: "HL.LWUIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUIP
origin: avs fill, with the model's results
run: hl.lwuip [a0, 1], ->a1, a2
expect: {a1: 0x3f367f3, a2: 0xe0d17cfb}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: b119e406e760ef8d}}
    expect: {a1: 0x6e419b1, a2: 0x8def60e7}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 83dc52bfa18f799d}}
    run: hl.lwuip [a0, -1], ->a1, a2
    expect: {a1: 0xbf52dc83, a2: 0x9d798fa1}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x888, a1: -91, a2: -91, memory: {0x88c: f367f303fb7cd1e0}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcba4f3abbfe73abb, GLOBAL_PTR: 0x46f49bca32c1dc2f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5bf04f2e411026d7, ETEMP_ACR0: 0x6a0a68975ec514b8, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7e4], memory: {0x800: 17eb0ae2b73ff0a5}}
    run: hl.lwuip [t#1, 7], ->t, t
    expect: {t: [0xa5f03fb7, 0xe20aeb17, 0x7e4]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4ac], memory: {0x4e4: d35e73cfc920b888}}
    run: hl.lwuip [t#4, 14], ->t, t
    expect: {t: [0x88b820c9, 0xcf735ed3, 24, 25]}
  - name: all from u#1
    given: {u: [0x9d8], memory: {0x9e8: a740f5aa01535a27}}
    run: hl.lwuip [u#1, 4], ->u, u
    expect: {u: [0x275a5301, 0xaaf540a7, 0x9d8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x864], memory: {0x874: 016d17f8bb19d7}}
    run: hl.lwuip [u#4, 4], ->u, u
    expect: {u: [0xd719bb, 0xf8176d01, 28, 29]}
