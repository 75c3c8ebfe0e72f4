id: AVS-SCALAR-SHI-RULES-001
summary: "SHI: high addresses, bystanders, own queue, threefold aliasing"
instruction: SHI
origin: avs fill, with the model's results
run: shi a0, [a1, -15]
expect: {memory: {0xa52: 4c53}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x2645049a00deaf5b, a1: 0xfffe, memory_size: 131072, memory: {0x10000: 81f8}}
    run: shi a0, [a1, 1]
    expect: {memory: {0x10000: 5baf}}
  - name: down across 64 KiB
    given: {a0: 0x7db9a760951de538, a1: 0x30000, memory_size: 262144, memory: {0x2fffe: 676a}}
    run: shi a0, [a1, -1]
    expect: {memory: {0x2fffe: 38e5}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xf870f77f9cec534c, a1: 0xa70, memory: {0xa52: 5bf7}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd34adeb16e71d3fb, GLOBAL_PTR: 0x2d186bcc66caee35}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1a0fed234a56e1a3, ETEMP_ACR0: 0x8b84f0956cc1f749, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x820], memory: {0x80e: 29b1}}
    run: shi t#1, [t#1, -9]
    expect: {memory: {0x80e: 2008}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x75e], memory: {0x744: 1598}}
    run: shi t#4, [t#4, -13]
    expect: {memory: {0x744: 5e07}}
  - name: all from u#1
    given: {u: [0x7dc], memory: {0x7e6: 49c5}}
    run: shi u#1, [u#1, 5]
    expect: {memory: {0x7e6: dc07}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x792], memory: {0x79a: 0fd9}}
    run: shi u#4, [u#4, 4]
    expect: {memory: {0x79a: 9207}}
