id: AVS-SCALAR-HL-LWUI-UPO-RULES-001
summary: "HL.LWUI.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
run: hl.lwui.upo [a0, -11], ->a1, a2
expect: {a1: 0x89c126e7, a2: 0x599}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0xfffc: c1683b6d}}
    run: hl.lwui.upo [a0, 4], ->a1, a2
    expect: {a1: 0x6d3b68c1, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 1365eba2}}
    run: hl.lwui.upo [a0, -4], ->a1, a2
    expect: {a1: 0xa2eb6513, a2: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5a4, a1: -91, a2: -91, memory: {0x5a4: e726c189}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd48ced804fbdf09b, GLOBAL_PTR: 0x57ad5ac485719957}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5448b6e09e27b40d, ETEMP_ACR0: 0xb38ede4b847af1a4, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x810], memory: {0x810: 57982f0d}}
    run: hl.lwui.upo [t#1, -15], ->t, t
    expect: {t: [0x801, 0xd2f9857, 0x810]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x63c], memory: {0x63c: b77f5e16}}
    run: hl.lwui.upo [t#4, 13], ->t, t
    expect: {t: [0x649, 0x165e7fb7, 24, 25]}
  - name: all from u#1
    given: {u: [0xa38], memory: {0xa38: c992c834}}
    run: hl.lwui.upo [u#1, 3], ->u, u
    expect: {u: [0xa3b, 0x34c892c9, 0xa38]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4bc], memory: {0x4bc: 5df02764}}
    run: hl.lwui.upo [u#4, -2], ->u, u
    expect: {u: [0x4ba, 0x6427f05d, 28, 29]}
