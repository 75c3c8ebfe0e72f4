id: AVS-SCALAR-HL-SBI-PR-RULES-001
summary: "HL.SBI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SBI.PR
origin: avs fill, with the model's results
run: hl.sbi.pr a0, [a1, -14], ->a2
expect: {a2: 0xa69, memory: {0xa69: 1e}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xa0a0f14c807dcf41, a1: 0xffff, memory_size: 131072, memory: {0x10000: 91}}
    run: hl.sbi.pr a0, [a1, 1], ->a2
    expect: {a2: 0x10000, memory: {0x10000: 41}}
  - name: down across 64 KiB
    given: {a0: 0xde2ce1c4ebcc74a9, a1: 0x30000, memory_size: 262144, memory: {0x2ffff: 7b}}
    run: hl.sbi.pr a0, [a1, -1], ->a2
    expect: {a2: 0x2ffff, memory: {0x2ffff: a9}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc6900cfe17adf51e, a1: 0xa77, a2: -91, memory: {0xa69: c1}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x55115713bed7f100, GLOBAL_PTR: 0x619305f57150d7df}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xedbe4f6959e4067e, ETEMP_ACR0: 0xfdead17688573052, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4ea], memory: {0x4ed: f1}}
    run: "(hl.sbi.pr t#1, [t#1, 3], ->t)*2"
    expect: {t: [0x4f0, 0x4ed, 0x4ea], memory: {0x4ed: ea0000ed}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x688], memory: {0x694: a5}}
    run: hl.sbi.pr t#4, [t#4, 12], ->t
    expect: {t: [0x694, 24, 25, 26], memory: {0x694: 88}}
  - name: all from u#1
    given: {u: [0x774], memory: {0x77d: 8f}}
    run: "(hl.sbi.pr u#1, [u#1, 9], ->u)*2"
    expect: {u: [0x786, 0x77d, 0x774], memory: {0x77d: 74, 0x786: 7d}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4b9], memory: {0x4c6: b9}}
    run: hl.sbi.pr u#4, [u#4, 13], ->u
    expect: {u: [0x4c6, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x585, memory: {0x57e: f3}}
    run: hl.sbi.pr x3, [x3, -7], ->x3
    expect: {x3: 0x57e, memory: {0x57e: 85}}
