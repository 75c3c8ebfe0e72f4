id: AVS-SCALAR-SWI-RULES-001
summary: "SWI: high addresses, bystanders, own queue, threefold aliasing"
instruction: SWI
origin: avs fill, with the model's results
run: swi a0, [a1, 2]
expect: {memory: {0x508: 14c36982}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x8993e8802a061a61, a1: 0xfffc, memory_size: 131072, memory: {0x10000: 073555f6}}
    run: swi a0, [a1, 1]
    expect: {memory: {0x10000: 611a062a}}
  - name: down across 64 KiB
    given: {a0: 0xc2a6eb0a6b3ccd0f, a1: 0x30000, memory_size: 262144, memory: {0x2fffc: 1f21ad6b}}
    run: swi a0, [a1, -1]
    expect: {memory: {0x2fffc: 0fcd3c}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa8ea67308269c314, a1: 0x500, memory: {0x508: 158363ed}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc85bee8814110107, GLOBAL_PTR: 0x38425fc96d4a55d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd10f47801a56d300, ETEMP_ACR0: 0x279244415517d16, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x57c], memory: {0x548: abce1a72}}
    run: swi t#1, [t#1, -13]
    expect: {memory: {0x548: 7c050000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x40c], memory: {0x444: a386144d}}
    run: swi t#4, [t#4, 14]
    expect: {memory: {0x444: 0c040000}}
  - name: all from u#1
    given: {u: [0x734], memory: {0x720: 0bd02f60}}
    run: swi u#1, [u#1, -5]
    expect: {memory: {0x720: 34070000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8c0], memory: {0x8a4: dbcfd5d5}}
    run: swi u#4, [u#4, -7]
    expect: {memory: {0x8a4: c0080000}}
