id: AVS-SCALAR-HL-LWUI-PR-RULES-001
summary: "HL.LWUI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
run: hl.lwui.pr [a0, -13], ->a1, a2
expect: {a1: 0x75e6d733, a2: 0x5bc}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 915ab37e}}
    run: hl.lwui.pr [a0, 1], ->a1, a2
    expect: {a1: 0x7eb35a91, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 232481c1}}
    run: hl.lwui.pr [a0, -1], ->a1, a2
    expect: {a1: 0xc1812423, a2: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5f0, a1: -91, a2: -91, memory: {0x5bc: 33d7e675}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x80b5e8e0581f65a, GLOBAL_PTR: 0x7901b32ec743fa40}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd2fe5c766efde2c8, ETEMP_ACR0: 0xbbb7933cf9e631bf, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7b0], memory: {0x788: 63785391}}
    run: "(hl.lwui.pr [t#1, -10], ->t, t)*2"
    expect: {t: [0x760, 0, 0x788, 0x91537863]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x704], memory: {0x70c: d18b42be}}
    run: hl.lwui.pr [t#4, 2], ->t, t
    expect: {t: [0x70c, 0xbe428bd1, 24, 25]}
  - name: all from u#1
    given: {u: [0xac4], memory: {0xab0: 5927bd21}}
    run: "(hl.lwui.pr [u#1, -5], ->u, u)*2"
    expect: {u: [0xa9c, 0, 0xab0, 0x21bd2759]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7a8], memory: {0x7cc: 07c3337b}}
    run: hl.lwui.pr [u#4, 9], ->u, u
    expect: {u: [0x7cc, 0x7b33c307, 28, 29]}
