id: AVS-SCALAR-HL-SBIP-RULES-001
summary: "HL.SBIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SBIP
origin: avs fill, with the model's results
run: hl.sbip a0, a1, [a2, -5]
expect: {memory: {0x670: 2d12}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x125cd81ffa6ae8b2, a1: 0x7643ecdcf8ea8759, a2: 0xffff, memory_size: 131072, memory: {0x10000: c555}}
    run: hl.sbip a0, a1, [a2, 1]
    expect: {memory: {0x10000: b259}}
  - name: down across 64 KiB
    given: {a0: 0xb0fb9a460a5857de, a1: 0x943c3b2f07bba2a4, a2: 0x30000, memory_size: 262144, memory: {0x2ffff: 1f1f}}
    run: hl.sbip a0, a1, [a2, -1]
    expect: {memory: {0x2ffff: dea4}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x45b9bf72e54ab12d, a1: 0x6aa8af6da85b0212, a2: 0x675, memory: {0x670: abfb}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x31e56bb769cf5bc4, GLOBAL_PTR: 0x9c279c0a0ee93ee7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5e6d1b146fb61151, ETEMP_ACR0: 0x65252fb24528495f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x80e], memory: {0x80f: c5f5}}
    run: hl.sbip t#1, t#1, [t#1, 1]
    expect: {memory: {0x80f: 0e0e}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7c8], memory: {0x7ba: cb77}}
    run: hl.sbip t#4, t#4, [t#4, -14]
    expect: {memory: {0x7ba: c8c8}}
  - name: all from u#1
    given: {u: [0x475], memory: {0x478: c355}}
    run: hl.sbip u#1, u#1, [u#1, 3]
    expect: {memory: {0x478: 7575}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa2c], memory: {0xa21: 4353}}
    run: hl.sbip u#4, u#4, [u#4, -11]
    expect: {memory: {0xa21: 2c2c}}
