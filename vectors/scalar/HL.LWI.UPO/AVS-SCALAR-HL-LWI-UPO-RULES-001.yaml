id: AVS-SCALAR-HL-LWI-UPO-RULES-001
summary: "HL.LWI.UPO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
run: hl.lwi.upo [a0, 9], ->a1, a2
expect: {a1: 0xffffffffb9fc784b, a2: 0x6e1}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0xfffc: e71130e3}}
    run: hl.lwi.upo [a0, 4], ->a1, a2
    expect: {a1: 0xffffffffe33011e7, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 899ca73b}}
    run: hl.lwi.upo [a0, -4], ->a1, a2
    expect: {a1: 0x3ba79c89, a2: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6d8, a1: -91, a2: -91, memory: {0x6d8: 4b78fcb9}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2a985f960dd603ed, GLOBAL_PTR: 0x9a8e5f7dc95f17db}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x97f5b55261912058, ETEMP_ACR0: 0x60a77cd3f1ead1b3, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9d8], memory: {0x9d8: 13af08c8}}
    run: hl.lwi.upo [t#1, 6], ->t, t
    expect: {t: [0x9de, 0xffffffffc808af13, 0x9d8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x460], memory: {0x460: ad3b2f3b}}
    run: hl.lwi.upo [t#4, 15], ->t, t
    expect: {t: [0x46f, 0x3b2f3bad, 24, 25]}
  - name: all from u#1
    given: {u: [0xa7c], memory: {0xa7c: 6d0da07a}}
    run: "(hl.lwi.upo [u#1, 12], ->u, u)*2"
    expect: {u: [0xa94, 0, 0xa88, 0x7aa00d6d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x7c4], memory: {0x7c4: 671f3104}}
    run: hl.lwi.upo [u#4, 13], ->u, u
    expect: {u: [0x7d1, 0x4311f67, 28, 29]}
