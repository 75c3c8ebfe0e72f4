id: AVS-SCALAR-HL-LDI-U-RULES-001
summary: "HL.LDI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDI.U
origin: avs fill, with the model's results
run: hl.ldi.u [a0, 15], ->a1
expect: {a1: 0x80cb25634e4435ad}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: 6531b3fb752d68f0}}
    run: hl.ldi.u [a0, 8], ->a1
    expect: {a1: 0xf0682d75fbb33165}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: 13d94e3a5c971f64}}
    run: hl.ldi.u [a0, -8], ->a1
    expect: {a1: 0x641f975c3a4ed913}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8d1, a1: -91, memory: {0x8e0: ad35444e6325cb80}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xabc91c52de38b5cc, GLOBAL_PTR: 0x8bfe438fc4aa7d1c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x49680124d421af6a, ETEMP_ACR0: 0xb731a34ab7eb5412, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x843], memory: {0x848: c360d05e4090aca0}}
    run: hl.ldi.u [t#1, 5], ->t
    expect: {t: [0xa0ac90405ed060c3, 0x843]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7a4], memory: {0x798: 99291c77938fbbf9}}
    run: hl.ldi.u [t#4, -12], ->t
    expect: {t: [0xf9bb8f93771c2999, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x77b], memory: {0x788: 01cd315c9e55c042}}
    run: hl.ldi.u [u#1, 13], ->u
    expect: {u: [0x42c0559e5c31cd01, 0x77b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa62], memory: {0xa60: 1541ab5a1272825a}}
    run: hl.ldi.u [u#4, -2], ->u
    expect: {u: [0x5a8272125aab4115, 28, 29, 30]}
