id: AVS-SCALAR-SB-RULES-001
summary: "SB: high addresses, bystanders, own queue, threefold aliasing"
instruction: SB
origin: avs fill, with the model's results
run: sb a0, [a1, a2]
expect: {memory: {0x89e: db}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xdb46095ea0eb4b7b, a1: 0xffff, a2: 1, memory_size: 131072, memory: {0x10000: 51}}
    expect: {memory: {0x10000: 7b}}
  - name: down across 64 KiB
    given: {a0: 0x2df5ceee2dbddf13, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x2ffff: 1f}}
    expect: {memory: {0x2ffff: 13}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x74af33cfcba950db, a1: 0x8ac, a2: -14, memory: {0x89e: 0d}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x13e6cfaae3bb9212, GLOBAL_PTR: 0xdff00b8d9e41420d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1f03b3f3c4cee7a9, ETEMP_ACR0: 0x3eb3dba925152159, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3d8], memory: {0x7b0: af}}
    run: sb t#1, [t#1, t#1]
    expect: {memory: {0x7b0: d8}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3a8], memory: {0x750: e5}}
    run: sb t#4, [t#4, t#4]
    expect: {memory: {0x750: a8}}
  - name: all from u#1
    given: {u: [0x488], memory: {0x910: 2b}}
    run: sb u#1, [u#1, u#1]
    expect: {memory: {0x910: 88}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x260], memory: {0x4c0: 61}}
    run: sb u#4, [u#4, u#4]
    expect: {memory: {0x4c0: 60}}
