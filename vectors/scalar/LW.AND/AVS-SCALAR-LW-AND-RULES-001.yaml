id: AVS-SCALAR-LW-AND-RULES-001
summary: "LW.AND: high addresses, bystanders, own queue, threefold aliasing"
instruction: LW.AND
origin: avs fill, with the model's results
run: lw.and.aq [a0], a1, ->a2
expect: {a2: 0x465ddbb3, memory: {0x9ec: a3405404}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xafc05f09c828c2e9, memory_size: 131072, memory: {0x10000: b0907256}}
    expect: {a2: 0x567290b0, memory: {0x10000: a0802040}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0xe30537db541ee33d, memory_size: 262144, memory: {0x2fffc: 9adc1680}}
    run: lw.and.aqf [a0], a1, ->a2
    expect: {a2: 0xffffffff8016dc9a, memory: {0x2fffc: 18c01600}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9ec, a1: 0x8c5cea0da4f660af, a2: -91, memory: {0x9ec: b3db5d46}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x94d81312684e099e, GLOBAL_PTR: 0x9f7ed1021724363b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1ba9340b29e89193, ETEMP_ACR0: 0x493f202499212aca, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xabc], memory: {0xabc: f33430ef}}
    run: lw.and.rl [t#1], t#1, ->t
    expect: {t: [0xffffffffef3034f3, 0xabc], memory: {0xabc: b0000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6f8], memory: {0x6f8: 929eefce}}
    run: lw.and [t#4], t#4, ->t
    expect: {t: [0xffffffffceef9e92, 24, 25, 26], memory: {0x6f8: 90060000}}
  - name: all from u#1
    given: {u: [0x80c], memory: {0x80c: 6da8c4fd}}
    run: lw.and.f [u#1], u#1, ->u
    expect: {u: [0xfffffffffdc4a86d, 0x80c], memory: {0x80c: 0c080000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x458], memory: {0x458: bdb189a5}}
    run: lw.and.aqf [u#4], u#4, ->u
    expect: {u: [0xffffffffa589b1bd, 28, 29, 30], memory: {0x458: 18000000}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x874, memory: {0x874: 0558686e}}
    run: lw.and.aqrl [x3], x3, ->x3
    expect: {x3: 0x6e685805, memory: {0x874: 04080000}}
