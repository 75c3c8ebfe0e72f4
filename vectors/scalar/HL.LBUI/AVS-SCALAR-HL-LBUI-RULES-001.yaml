id: AVS-SCALAR-HL-LBUI-RULES-001
summary: "HL.LBUI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBUI
origin: avs fill, with the model's results
run: hl.lbui [a0, 2], ->a1
expect: {a1: 0xb7}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0x10000: a9}}
    run: hl.lbui [a0, 1], ->a1
    expect: {a1: 0xa9}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2ffff: 45}}
    run: hl.lbui [a0, -1], ->a1
    expect: {a1: 69}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x53d, a1: -91, memory: {0x53f: b7}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x693ef2db6c05a5f4, GLOBAL_PTR: 0x66802b62c2c51c02}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9a500752a82a62a1, ETEMP_ACR0: 0x230d9b2cba7eaaac, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x519], memory: {0x517: b7}}
    run: "(hl.lbui [t#1, -2], ->t)*2"
    expect: {t: [0, 0xb7, 0x519]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6c4], memory: {0x6be: b9}}
    run: hl.lbui [t#4, -6], ->t
    expect: {t: [0xb9, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x614], memory: {0x60d: 17}}
    run: "(hl.lbui [u#1, -7], ->u)*2"
    expect: {u: [0, 23, 0x614]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9da], memory: {0x9d5: 25}}
    run: hl.lbui [u#4, -5], ->u
    expect: {u: [37, 28, 29, 30]}
