id: AVS-SCALAR-HL-LBI-RULES-001
summary: "HL.LBI: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LBI
origin: avs fill, with the model's results
run: hl.lbi [a0, 14], ->a1
expect: {a1: -49}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0x10000: 59}}
    run: hl.lbi [a0, 1], ->a1
    expect: {a1: 89}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2ffff: b3}}
    run: hl.lbi [a0, -1], ->a1
    expect: {a1: -77}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x456, a1: -91, memory: {0x464: cf}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x195e890e127ea148, GLOBAL_PTR: 0xf984b282d6c7dc8a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2756d53cf049c2af, ETEMP_ACR0: 0x4214d2ab87d74b55, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa8e], memory: {0xa8c: 95}}
    run: hl.lbi [t#1, -2], ->t
    expect: {t: [-107, 0xa8e]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4f2], memory: {0x4f0: 59}}
    run: hl.lbi [t#4, -2], ->t
    expect: {t: [89, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xa90], memory: {0xa99: 65}}
    run: "(hl.lbi [u#1, 9], ->u)*2"
    expect: {u: [0, 101, 0xa90]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x645], memory: {0x648: d9}}
    run: hl.lbi [u#4, 3], ->u
    expect: {u: [-39, 28, 29, 30]}
