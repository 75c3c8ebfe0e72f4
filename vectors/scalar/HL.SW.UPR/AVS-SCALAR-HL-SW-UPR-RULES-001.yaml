id: AVS-SCALAR-HL-SW-UPR-RULES-001
summary: "HL.SW.UPR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SW.UPR
origin: avs fill, with the model's results
run: hl.sw.upr a0, [a1, a2], ->a3
expect: {a3: 0x994, memory: {0x994: b0ea654b}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x4d95467f4cb0238e, a1: 0xfffc, a2: 4, memory_size: 131072, memory: {0x10000: 05b9a3d4}}
    expect: {a3: 0x10000, memory: {0x10000: 8e23b04c}}
  - name: down across 64 KiB
    given: {a0: 0x3f10acce7a17aa30, a1: 0x30000, a2: -4, memory_size: 262144, memory: {0x2fffc: e76e68b7}}
    expect: {a3: 0x2fffc, memory: {0x2fffc: 30aa177a}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x93a152f4b65eab0, a1: 0x99d, a2: -9, a3: -91, memory: {0x994: e1b32fa0}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfda08063e501a700, GLOBAL_PTR: 0xe71333ad8af99f98}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x80b23ef0d99e2053, ETEMP_ACR0: 0xb42874d1b85b82cd, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x2f0], memory: {0x5e0: 27f4036d}}
    run: "(hl.sw.upr t#1, [t#1, t#1], ->t)*2"
    expect: {t: [0xbc0, 0x5e0, 0x2f0], memory: {0x5e0: f0020000, 0xbc0: e005}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x550], memory: {0xaa0: efe53a30}}
    run: hl.sw.upr t#4, [t#4, t#4], ->t
    expect: {t: [0xaa0, 24, 25, 26], memory: {0xaa0: 50050000}}
  - name: all from u#1
    given: {u: [0x228], memory: {0x450: 8fdd95fe}}
    run: "(hl.sw.upr u#1, [u#1, u#1], ->u)*2"
    expect: {u: [0x8a0, 0x450, 0x228], memory: {0x450: 28020000, 0x8a0: 5004}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4e0], memory: {0x9c0: 2d14105a}}
    run: hl.sw.upr u#4, [u#4, u#4], ->u
    expect: {u: [0x9c0, 28, 29, 30], memory: {0x9c0: e0040000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcL
    given: {a0: 10, x3: 0x6ca, memory: {0x6d4: a3052cc3}}
    run: hl.sw.upr x3, [x3, a0], ->x3
    expect: {x3: 0x6d4, memory: {0x6d4: ca060000}}
  - name: RegDst is SrcD and SrcR
    given: {a0: 0x928, x3: -8, memory: {0x920: 35cc8634}}
    run: hl.sw.upr x3, [a0, x3], ->x3
    expect: {x3: 0x920, memory: {0x920: f8ffffff}}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x378, x3: 0x378, memory: {0x6f0: edd45e61}}
    run: hl.sw.upr a0, [x3, x3], ->x3
    expect: {x3: 0x6f0, memory: {0x6f0: 78030000}}
