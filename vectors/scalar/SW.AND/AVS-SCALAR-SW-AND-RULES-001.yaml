id: AVS-SCALAR-SW-AND-RULES-001
summary: "SW.AND: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.AND
origin: avs fill, with the model's results
run: sw.and.rlf [a0], a1
expect: {memory: {0xaec: 7261}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x3aa2731f6db85525, memory_size: 131072, memory: {0x10000: b370e599}}
    run: sw.and.f [a0], a1
    expect: {memory: {0x10000: 2150a009}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0xad260169d0e57350, memory_size: 262144, memory: {0x2fffc: 4732c287}}
    expect: {memory: {0x2fffc: 4032c080}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaec, a1: 0x57596841baf37b76, memory: {0xaec: 7be1c12a}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbe33b40ba8e5f3df, GLOBAL_PTR: 0x4f661cf4340dcdc5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x983528693de14931, ETEMP_ACR0: 0x214db736cc61e7d0, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xac0], memory: {0xac0: e2352414}}
    run: sw.and [t#1], t#1
    expect: {memory: {0xac0: c0000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4e8], memory: {0x4e8: 75f47a75}}
    run: sw.and [t#4], t#4
    expect: {memory: {0x4e8: 60040000}}
  - name: all from u#1
    given: {u: [0x6c4], memory: {0x6c4: 7fe86ce4}}
    run: sw.and.f [u#1], u#1
    expect: {memory: {0x6c4: 44000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x544], memory: {0x544: e0cc51e1}}
    run: sw.and [u#4], u#4
    expect: {memory: {0x544: 40040000}}
