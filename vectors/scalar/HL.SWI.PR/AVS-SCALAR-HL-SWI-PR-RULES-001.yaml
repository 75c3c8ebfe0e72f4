id: AVS-SCALAR-HL-SWI-PR-RULES-001
summary: "HL.SWI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWI.PR
origin: avs fill, with the model's results
run: hl.swi.pr a0, [a1, -4], ->a2
expect: {a2: 0x6c4, memory: {0x6c4: 9a544f6e}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0x496d9e0061bd9111, a1: 0xfffc, memory_size: 131072, memory: {0x10000: ebd96e96}}
    run: hl.swi.pr a0, [a1, 1], ->a2
    expect: {a2: 0x10000, memory: {0x10000: 1191bd61}}
  - name: down across 64 KiB
    given: {a0: 0x6825cc4a20239cdd, a1: 0x30000, memory_size: 262144, memory: {0x2fffc: 7b12cd95}}
    run: hl.swi.pr a0, [a1, -1], ->a2
    expect: {a2: 0x2fffc, memory: {0x2fffc: dd9c2320}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1343ef896e4f549a, a1: 0x6d4, a2: -91, memory: {0x6c4: fdcb2c07}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf239f798ce959b55, GLOBAL_PTR: 0x33e42b7f8b7c3617}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x204fc327c1d2aeb1, ETEMP_ACR0: 0xfa4b45db93b001c2, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4f4], memory: {0x4c0: 3139bc}}
    run: "(hl.swi.pr t#1, [t#1, -13], ->t)*2"
    expect: {t: [0x48c, 0x4c0, 0x4f4], memory: {0x48c: c004, 0x4c0: f40400}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8b4], memory: {0x8f0: 67756223}}
    run: hl.swi.pr t#4, [t#4, 15], ->t
    expect: {t: [0x8f0, 24, 25, 26], memory: {0x8f0: b4080000}}
  - name: all from u#1
    given: {u: [0x584], memory: {0x588: 7dbc04be}}
    run: "(hl.swi.pr u#1, [u#1, 1], ->u)*2"
    expect: {u: [0x58c, 0x588, 0x584], memory: {0x588: 840500008805}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa88], memory: {0xa7c: 07ef74bd}}
    run: hl.swi.pr u#4, [u#4, -3], ->u
    expect: {u: [0xa7c, 28, 29, 30], memory: {0xa7c: 880a0000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcD and SrcR
    given: {x3: 0x458, memory: {0x494: c33861f5}}
    run: hl.swi.pr x3, [x3, 15], ->x3
    expect: {x3: 0x494, memory: {0x494: 58040000}}
