id: AVS-SCALAR-FMIN-RULES-001
summary: "FMIN: bystanders, no rounding"
instruction: FMIN
origin: avs fill, with the model's results
run: fmin.fs a0, a1, ->t; fmin.fs a2, a3, ->t; fmin.fs a4, a5, ->t
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x40182d612172b42e, a1: 0x401ae80eae66cdb2, a2: -91}
  run: fmin.fd a0, a1, ->a2
  expect: {a2: 0x40182d612172b42e}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x37c311ee43872834, GLOBAL_PTR: 0xd6f6ef473ace4f1d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7b9c606478f0fce7, ETEMP_ACR0: 0xb1ffbdec02281146, EBARG_TPC_ACR0: 0}}
- rule: The rounding code plays no part (FP32, RDN, several at once)
  cases:
  - name: "FP32, RDN: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RDN}
    expect: {t: [0x80000001, 0x80000000, 0x80000000]}
- rule: The rounding code plays no part (FP64, RUP, several at once)
  cases:
  - name: "FP64, RUP: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, rounding: RUP}
    run: fmin.fd a0, a1, ->t; fmin.fd a2, a3, ->t; fmin.fd a4, a5, ->t
    expect: {t: [0x8000000000000001, 0x8000000000000000, 0x8000000000000000]}
- rule: The rounding code plays no part (FP32, RTZ, several at once)
  cases:
  - name: "FP32, RTZ: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RTZ}
    expect: {t: [0x80000001, 0x80000000, 0x80000000]}
- rule: The rounding code plays no part (FP64, rounding code 4, several at once)
  cases:
  - name: "FP64, rounding code 4: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0x8000000000}
    run: fmin.fd a0, a1, ->t; fmin.fd a2, a3, ->t; fmin.fd a4, a5, ->t
    expect: {t: [0x8000000000000001, 0x8000000000000000, 0x8000000000000000]}
- rule: The rounding code plays no part (FP32, rounding code 5, several at once)
  cases:
  - name: "FP32, rounding code 5: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xa000000000}
    expect: {t: [0x80000001, 0x80000000, 0x80000000]}
- rule: The rounding code plays no part (FP64, rounding code 6, several at once)
  cases:
  - name: "FP64, rounding code 6: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0xc000000000}
    run: fmin.fd a0, a1, ->t; fmin.fd a2, a3, ->t; fmin.fd a4, a5, ->t
    expect: {t: [0x8000000000000001, 0x8000000000000000, 0x8000000000000000]}
- rule: The rounding code plays no part (FP32, rounding code 7, several at once)
  cases:
  - name: "FP32, rounding code 7: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xe000000000}
    expect: {t: [0x80000001, 0x80000000, 0x80000000]}
