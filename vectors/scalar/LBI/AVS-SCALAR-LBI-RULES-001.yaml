id: AVS-SCALAR-LBI-RULES-001
summary: "LBI: high addresses, bystanders, own queue, threefold aliasing"
instruction: LBI
origin: avs fill, with the model's results
run: lbi [a0, -13], ->a1
expect: {a1: 5}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xffff, memory_size: 131072, memory: {0x10000: 43}}
    run: lbi [a0, 1], ->a1
    expect: {a1: 67}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2ffff: ad}}
    run: lbi [a0, -1], ->a1
    expect: {a1: -83}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x848, a1: -91, memory: {0x83b: 05}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3c72ccf7a581a464, GLOBAL_PTR: 0x7e816fbc954c3fc}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x21dcc972e0ccfa24, ETEMP_ACR0: 0xd855b1d52bbdff1, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7cb], memory: {0x7ca: 1d}}
    run: "(lbi [t#1, -1], ->t)*2"
    expect: {t: [0, 29, 0x7cb]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x546], memory: {0x537: 0f}}
    run: lbi [t#4, -15], ->t
    expect: {t: [15, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x604], memory: {0x5f5: a9}}
    run: lbi [u#1, -15], ->u
    expect: {u: [-87, 0x604]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x932], memory: {0x929: 85}}
    run: lbi [u#4, -9], ->u
    expect: {u: [-123, 28, 29, 30]}
