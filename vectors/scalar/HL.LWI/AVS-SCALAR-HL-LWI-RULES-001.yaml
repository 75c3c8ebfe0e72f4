id: AVS-SCALAR-HL-LWI-RULES-001
summary: "HL.LWI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWI
origin: avs fill, with the model's results
run: hl.lwi [a0, -8], ->a1
expect: {a1: 0xffffffffe39f80a7}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 8941ff22}}
    run: hl.lwi [a0, 1], ->a1
    expect: {a1: 0x22ff4189}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 873a48b2}}
    run: hl.lwi [a0, -1], ->a1
    expect: {a1: 0xffffffffb2483a87}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaec, a1: -91, memory: {0xacc: a7809fe3}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5d67a14f8958492e, GLOBAL_PTR: 0x931ecc42010abb2c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3de7d1239ed884a9, ETEMP_ACR0: 0xd1576e56f025fbd1, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8a8], memory: {0x8d0: 5f10a3e0}}
    run: hl.lwi [t#1, 10], ->t
    expect: {t: [0xffffffffe0a3105f, 0x8a8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7d8], memory: {0x7cc: fdc98503}}
    run: hl.lwi [t#4, -3], ->t
    expect: {t: [0x385c9fd, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x720], memory: {0x72c: 67b0b110}}
    run: hl.lwi [u#1, 3], ->u
    expect: {u: [0x10b1b067, 0x720]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8c4], memory: {0x8d8: f55d6b43}}
    run: hl.lwi [u#4, 5], ->u
    expect: {u: [0x436b5df5, 28, 29, 30]}
