id: AVS-SCALAR-LH-RULES-001
summary: "LH: high addresses, bystanders, own queue, threefold aliasing"
instruction: LH
origin: avs fill, with the model's results
run: lh [a0, a1], ->a2
expect: {a2: 0xffffffffffffa44b}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, a1: 2, memory_size: 131072, memory: {0x10000: 2b01}}
    expect: {a2: 0x12b}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -2, memory_size: 262144, memory: {0x2fffe: 714d}}
    expect: {a2: 0x4d71}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6f9, a1: -1, a2: -91, memory: {0x6f8: 4ba4}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9677140026d8cb75, GLOBAL_PTR: 0x988e1517c8953526}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2d6b37c6d81d2eeb, ETEMP_ACR0: 0x1a076f2fbb896046, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x2c0], memory: {0x580: 67ad}}
    run: lh [t#1, t#1], ->t
    expect: {t: [0xffffffffffffad67, 0x2c0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x538], memory: {0xa70: 098d}}
    run: lh [t#4, t#4], ->t
    expect: {t: [0xffffffffffff8d09, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x510], memory: {0xa20: 49fa}}
    run: lh [u#1, u#1], ->u
    expect: {u: [0xfffffffffffffa49, 0x510]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x478], memory: {0x8f0: ff2c}}
    run: lh [u#4, u#4], ->u
    expect: {u: [0x2cff, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x538, memory: {0xa70: abc4}}
    run: lh [x3, x3], ->x3
    expect: {x3: 0xffffffffffffc4ab}
