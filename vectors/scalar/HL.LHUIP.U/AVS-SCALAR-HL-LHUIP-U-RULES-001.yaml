id: AVS-SCALAR-HL-LHUIP-U-RULES-001
summary: "HL.LHUIP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
run: hl.lhuip.u [a0, 1], ->a1, a2
expect: {a1: 0x20d5, a2: 0xebd}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: aff741ab}}
    run: hl.lhuip.u [a0, 2], ->a1, a2
    expect: {a1: 0xf7af, a2: 0xab41}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: 3f51ff3a}}
    run: hl.lhuip.u [a0, -2], ->a1, a2
    expect: {a1: 0x513f, a2: 0x3aff}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x87b, a1: -91, a2: -91, memory: {0x87c: d520bd0e}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7ce0b39cb61d3042, GLOBAL_PTR: 0x2e233c856d8ec056}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x86244ee61d937d9, ETEMP_ACR0: 0xe0bb4bfef9e73799, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7ac], memory: {0x79e: 05ea3552}}
    run: hl.lhuip.u [t#1, -14], ->t, t
    expect: {t: [0x5235, 0xea05, 0x7ac]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6c5], memory: {0x6ce: a7e9bba1}}
    run: hl.lhuip.u [t#4, 9], ->t, t
    expect: {t: [0xa1bb, 0xe9a7, 24, 25]}
  - name: all from u#1
    given: {u: [0xaa0], memory: {0xa9e: d36c5381}}
    run: hl.lhuip.u [u#1, -2], ->u, u
    expect: {u: [0x8153, 0x6cd3, 0xaa0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x87a], memory: {0x880: 4b162798}}
    run: hl.lhuip.u [u#4, 6], ->u, u
    expect: {u: [0x9827, 0x164b, 28, 29]}
