id: AVS-SCALAR-HL-SBI-RULES-001
summary: "HL.SBI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SBI
origin: avs fill, with the model's results
run: hl.sbi a0, [a1, 12]
expect: {memory: {0x65e: 97}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xa0282e4756d825ed, a1: 0xffff, memory_size: 131072, memory: {0x10000: 6d}}
    run: hl.sbi a0, [a1, 1]
    expect: {memory: {0x10000: ed}}
  - name: down across 64 KiB
    given: {a0: 0x2b064e6492f86eb2, a1: 0x30000, memory_size: 262144, memory: {0x2ffff: f5}}
    run: hl.sbi a0, [a1, -1]
    expect: {memory: {0x2ffff: b2}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xe09e3e35e4ea8f97, a1: 0x652, memory: {0x65e: 99}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5c93e209886f4e24, GLOBAL_PTR: 0xe6eaa620c8d5a688}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd9ba590d22ad1fb1, ETEMP_ACR0: 0x92dbb2fbc4e4fe3f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x858], memory: {0x863: d7}}
    run: hl.sbi t#1, [t#1, 11]
    expect: {memory: {0x863: 58}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x49d], memory: {0x4aa: b3}}
    run: hl.sbi t#4, [t#4, 13]
    expect: {memory: {0x4aa: 9d}}
  - name: all from u#1
    given: {u: [0x6c6], memory: {0x6b9: ff}}
    run: hl.sbi u#1, [u#1, -13]
    expect: {memory: {0x6b9: c6}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x689], memory: {0x691: 39}}
    run: hl.sbi u#4, [u#4, 8]
    expect: {memory: {0x691: 89}}
