id: AVS-SCALAR-HL-PRF-A-RULES-001
summary: "HL.PRF.A: bystanders, own queue, threefold aliasing"
instruction: HL.PRF.A
origin: avs fill, with the model's results
run: hl.prf.a.l3 [a0, a1.sw<<7], ->a2
expect: {a2: 0x9041829b9cddb6f0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x90418295d6c9b370, a1: 0x7ff831fa0b8c2807, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf41fe6a6ae3f555f, GLOBAL_PTR: 0xe84fbeabbd49fe29}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf5ab6dfa509f7794, ETEMP_ACR0: 0xc434a4a7e59d6d60, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xe4757fb7e85ede1a]}
    run: "(hl.prf.a.l1 [t#1, t#1.uw<<17], ->t)*2"
    expect: {t: [0xe478999b60c6de1a, 0xe4775075a492de1a, 0xe4757fb7e85ede1a]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x69729ccd2a22b36a]}
    run: hl.prf.a.l2 [t#4, t#4.uw<<9], ->t
    expect: {t: [0x69729d216f89876a, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x712c50e4dcd7107e]}
    run: "(hl.prf.a.l1 [u#1, u#1.sw<<6], ->u)*2"
    expect: {u: [0x712c50e0b9672f7e, 0x712c50dc129b2ffe, 0x712c50e4dcd7107e]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xe292de29e0c8fd85]}
    run: hl.prf.a.l3 [u#4, u#4.uw<<21], ->u
    expect: {u: [0xe2aef7499168fd85, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x526a5abc6d7e839c}
    run: hl.prf.a.l2 [x3, x3<<22], ->x3
    expect: {x3: 0x185ba5d547e839c}
