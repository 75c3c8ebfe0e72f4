id: AVS-SCALAR-HL-LWI-PR-RULES-001
summary: "HL.LWI.PR: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWI.PR
origin: avs fill, with the model's results
run: hl.lwi.pr [a0, -10], ->a1, a2
expect: {a1: 0xffffffffc5665733, a2: 0x498}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 134ceaaf}}
    run: hl.lwi.pr [a0, 1], ->a1, a2
    expect: {a1: 0xffffffffafea4c13, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: e3a9e51e}}
    run: hl.lwi.pr [a0, -1], ->a1, a2
    expect: {a1: 0x1ee5a9e3, a2: 0x2fffc}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4c0, a1: -91, a2: -91, memory: {0x498: 335766c5}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa677e881f07ab1a0, GLOBAL_PTR: 0xbf5ca1ba2e3d1b1}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x41e3a4761e31b269, ETEMP_ACR0: 0x9cc07d8da380647c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x93c], memory: {0x910: 5552bed7}}
    run: "(hl.lwi.pr [t#1, -11], ->t, t)*2"
    expect: {t: [0x8e4, 0, 0x910, 0xffffffffd7be5255]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6b0], memory: {0x6cc: 3d5b15dc}}
    run: hl.lwi.pr [t#4, 7], ->t, t
    expect: {t: [0x6cc, 0xffffffffdc155b3d, 24, 25]}
  - name: all from u#1
    given: {u: [0xa60], memory: {0xa64: 757d2954}}
    run: "(hl.lwi.pr [u#1, 1], ->u, u)*2"
    expect: {u: [0xa68, 0, 0xa64, 0x54297d75]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xae0], memory: {0xafc: 519cf8a2}}
    run: hl.lwi.pr [u#4, 7], ->u, u
    expect: {u: [0xafc, 0xffffffffa2f89c51, 28, 29]}
