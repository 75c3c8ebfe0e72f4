id: AVS-SCALAR-HL-LWU-PR-RULES-001
summary: "HL.LWU.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWU.PR
origin: avs fill, with the model's results
run: hl.lwu.pr [a0, a1], ->a2, a3
expect: {a2: 0x2207dec3, a3: 0x5f4}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, a1: 4, memory_size: 131072, memory: {0x10000: c7043c52}}
    expect: {a2: 0x523c04c7, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -4, memory_size: 262144, memory: {0x2fffc: 132ebcb0}}
    expect: {a2: 0xb0bc2e13, a3: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5fb, a1: -7, a2: -91, a3: -91, memory: {0x5f4: c3de0722}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x30166b8cfe6eec3b, GLOBAL_PTR: 0x60099c585ec8c0e7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9f08ef9bbe5ac41f, ETEMP_ACR0: 0x9cddf58e42a109, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4f8], memory: {0x9f0: 178e9b69}}
    run: hl.lwu.pr [t#1, t#1], ->t, t
    expect: {t: [0x9f0, 0x699b8e17, 0x4f8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x430], memory: {0x860: 475bc350}}
    run: hl.lwu.pr [t#4, t#4], ->t, t
    expect: {t: [0x860, 0x50c35b47, 24, 25]}
  - name: all from u#1
    given: {u: [0x4b8], memory: {0x970: 81f473a4}}
    run: hl.lwu.pr [u#1, u#1], ->u, u
    expect: {u: [0x970, 0xa473f481, 0x4b8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x538], memory: {0xa70: 3550874e}}
    run: hl.lwu.pr [u#4, u#4], ->u, u
    expect: {u: [0xa70, 0x4e875035, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x540, memory: {0xa80: cb15797e}}
    run: hl.lwu.pr [x3, x3], ->x3, a0
    expect: {a0: 0xa80, x3: 0x7e7915cb}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x4a0, memory: {0x940: 77c7870a}}
    run: hl.lwu.pr [x3, x3], ->a0, x3
    expect: {a0: 0xa87c777, x3: 0x940}
