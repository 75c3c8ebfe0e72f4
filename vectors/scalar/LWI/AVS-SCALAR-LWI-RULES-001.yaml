id: AVS-SCALAR-LWI-RULES-001
summary: "LWI: high addresses, bystanders, own queue, threefold aliasing"
instruction: LWI
origin: avs fill, with the model's results
run: lwi [a0, -6], ->a1
expect: {a1: 0xffffffffa373da39}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 5ba4cccc}}
    run: lwi [a0, 1], ->a1
    expect: {a1: 0xffffffffcccca45b}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: fd3fc0eb}}
    run: lwi [a0, -1], ->a1
    expect: {a1: 0xffffffffebc03ffd}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6e4, a1: -91, memory: {0x6cc: 39da73a3}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe3aa31577fa86c7a, GLOBAL_PTR: 0xf84c1eece99ba60a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbf97bc30a2bc716, ETEMP_ACR0: 0x763fcc9a3701d826, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x790], memory: {0x788: 65ee7c95}}
    run: lwi [t#1, -2], ->t
    expect: {t: [0xffffffff957cee65, 0x790]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x594], memory: {0x56c: 370de316}}
    run: lwi [t#4, -10], ->t
    expect: {t: [0x16e30d37, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xad8], memory: {0xacc: fbc8ebfe}}
    run: lwi [u#1, -3], ->u
    expect: {u: [0xfffffffffeebc8fb, 0xad8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x528], memory: {0x550: 41531698}}
    run: lwi [u#4, 10], ->u
    expect: {u: [0xffffffff98165341, 28, 29, 30]}
