id: AVS-SCALAR-LW-UMIN-RULES-001
summary: "LW.UMIN: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW.UMIN
origin: avs fill, with the model's results
run: lw.umin.f [a0], a1, ->a2
expect: {a2: 0x773deb04, memory: {0x8b0: e5c5f26c}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x50e3d470, memory_size: 131072, memory: {0x10000: 2ed35d7d}}
    run: lw.umin [a0], a1, ->a2
    expect: {a2: 0x7d5dd32e, memory: {0x10000: 70d4e350}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x40df920f, memory_size: 262144, memory: {0x2fffc: 9dd8bc7c}}
    run: lw.umin.rl [a0], a1, ->a2
    expect: {a2: 0x7cbcd89d, memory: {0x2fffc: 0f92df40}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8b0, a1: 0x6cf2c5e5, a2: -91, memory: {0x8b0: 04eb3d77}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf4cb86892e2fc3c, GLOBAL_PTR: 0x596a4c47bcc9fb03}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x82bffb2cf92abe46, ETEMP_ACR0: 0x7fbc27d39edc4591, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5c0], memory: {0x5c0: 7ad2fd75}}
    run: lw.umin.aqrlf [t#1], t#1, ->t
    expect: {t: [0x75fdd27a, 0x5c0], memory: {0x5c0: c0050000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4b8], memory: {0x4b8: 438afa60}}
    run: lw.umin.aq [t#4], t#4, ->t
    expect: {t: [0x60fa8a43, 24, 25, 26], memory: {0x4b8: b8040000}}
  - name: all from u#1
    given: {u: [0xa5c], memory: {0xa5c: 1b85f65b}}
    run: lw.umin.rlf [u#1], u#1, ->u
    expect: {u: [0x5bf6851b, 0xa5c], memory: {0xa5c: 5c0a0000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x774], memory: {0x774: e088b578}}
    run: lw.umin.f [u#4], u#4, ->u
    expect: {u: [0x78b588e0, 28, 29, 30], memory: {0x774: 74070000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x460, memory: {0x460: 69194445}}
    run: lw.umin [x3], x3, ->x3
    expect: {x3: 0x45441969, memory: {0x460: 60040000}}
