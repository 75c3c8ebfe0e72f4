id: AVS-SCALAR-HL-SDI-RULES-001
summary: "HL.SDI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDI
origin: avs fill, with the model's results
run: hl.sdi a0, [a1, 11]
expect: {memory: {0x550: 287567f85715f216}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x6db7a24eeeda1482, a1: 0xfff8, memory_size: 131072, memory: {0x10000: 8b66b674fc644e58}}
    run: hl.sdi a0, [a1, 1]
    expect: {memory: {0x10000: 8214daee4ea2b76d}}
  - name: down across 64 KiB
    given: {a0: 0x60320db61d866d6a, a1: 0x30000, memory_size: 262144, memory: {0x2fff8: c119489070894fb3}}
    run: hl.sdi a0, [a1, -1]
    expect: {memory: {0x2fff8: 6a6d861db60d3260}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x16f21557f8677528, a1: 0x4f8, memory: {0x550: e1816907e2ee50f1}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdd3c1c6354e744e, GLOBAL_PTR: 0x6b1a5d0f270feb7c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1705aba7afcb01de, ETEMP_ACR0: 0x5ef594bb25276f33, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x528], memory: {0x550: c1814b067ec1fb7a}}
    run: hl.sdi t#1, [t#1, 5]
    expect: {memory: {0x550: 2805000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x608], memory: {0x5c0: f3a1449337a2371c}}
    run: hl.sdi t#4, [t#4, -9]
    expect: {memory: {0x5c0: 0806000000000000}}
  - name: all from u#1
    given: {u: [0x640], memory: {0x5d8: ed6cdc7ecfc2855d}}
    run: hl.sdi u#1, [u#1, -13]
    expect: {memory: {0x5d8: 4006000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7f8], memory: {0x848: ad311f46ec4d31fa}}
    run: hl.sdi u#4, [u#4, 10]
    expect: {memory: {0x848: f807000000000000}}
