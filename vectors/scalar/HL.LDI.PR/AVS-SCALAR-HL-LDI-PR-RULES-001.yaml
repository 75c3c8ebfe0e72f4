id: AVS-SCALAR-HL-LDI-PR-RULES-001
summary: "HL.LDI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDI.PR
origin: avs fill, with the model's results
run: hl.ldi.pr [a0, -15], ->a1, a2
expect: {a1: 0xa2e62b655ae164e7, a2: 0x4e0}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: 555061ec84fedee8}}
    run: hl.ldi.pr [a0, 1], ->a1, a2
    expect: {a1: 0xe8defe84ec615055, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: 2d73734ec27769f4}}
    run: hl.ldi.pr [a0, -1], ->a1, a2
    expect: {a1: 0xf46977c24e73732d, a2: 0x2fff8}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x558, a1: -91, a2: -91, memory: {0x4e0: e764e15a652be6a2}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x94b7cfc99880b300, GLOBAL_PTR: 0x57b1c14d81f3ccc3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbbd9ac6b913ae7b1, ETEMP_ACR0: 0x7fcd88b6027fc673, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x750], memory: {0x798: ffee82e1a6721ecf}}
    run: "(hl.ldi.pr [t#1, 9], ->t, t)*2"
    expect: {t: [0x7e0, 0, 0x798, 0xcf1e72a6e182eeff]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x608], memory: {0x660: b323191beadaad32}}
    run: hl.ldi.pr [t#4, 11], ->t, t
    expect: {t: [0x660, 0x32addaea1b1923b3, 24, 25]}
  - name: all from u#1
    given: {u: [0x550], memory: {0x500: 3b680a361ab6229f}}
    run: "(hl.ldi.pr [u#1, -10], ->u, u)*2"
    expect: {u: [0x4b0, 0, 0x500, 0x9f22b61a360a683b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa70], memory: {0xa40: a135dfb4b8defa8c}}
    run: hl.ldi.pr [u#4, -6], ->u, u
    expect: {u: [0xa40, 0x8cfadeb8b4df35a1, 28, 29]}
