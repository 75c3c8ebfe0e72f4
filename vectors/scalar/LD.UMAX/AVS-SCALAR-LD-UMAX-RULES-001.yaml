id: AVS-SCALAR-LD-UMAX-RULES-001
summary: "LD.UMAX: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD.UMAX
origin: avs fill, with the model's results
run: ld.umax.rlf [a0], a1, ->a2
expect: {a2: 0x4bef3990aa311973, memory: {0x4d8: a66ca691eaa9a559}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x7992dcb75b2e798b, memory_size: 131072, memory: {0x10000: b49c9ff7fb477e6b}}
    run: ld.umax.aqf [a0], a1, ->a2
    expect: {a2: 0x6b7e47fbf79f9cb4, memory: {0x10000: 8b792e5bb7dc9279}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x78eb4f4594523cb4, memory_size: 262144, memory: {0x2fff8: 0e4e35994c0bbc50}}
    run: ld.umax.aqrl [a0], a1, ->a2
    expect: {a2: 0x50bc0b4c99354e0e, memory: {0x2fff8: b43c5294454feb78}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4d8, a1: 0x59a5a9ea91a66ca6, a2: -91, memory: {0x4d8: 731931aa9039ef4b}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4280f4bf6a646299, GLOBAL_PTR: 0x47f3110ce7db73db}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb4a42df27ffdc2ff, ETEMP_ACR0: 0x22060bac1357c28c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x618], memory: {0x618: 35a9536589c34966}}
    run: ld.umax.rl [t#1], t#1, ->t
    expect: {t: [0x6649c3896553a935, 0x618]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x8e0], memory: {0x8e0: 661beae85de7cd59}}
    run: ld.umax [t#4], t#4, ->t
    expect: {t: [0x59cde75de8ea1b66, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7c8], memory: {0x7c8: 46cd1b1994df9f51}}
    run: ld.umax [u#1], u#1, ->u
    expect: {u: [0x519fdf94191bcd46, 0x7c8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x768], memory: {0x768: fb5454c688fae34a}}
    run: ld.umax [u#4], u#4, ->u
    expect: {u: [0x4ae3fa88c65454fb, 28, 29, 30]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x450, memory: {0x450: c8ef20371b02c947}}
    run: ld.umax.f [x3], x3, ->x3
    expect: {x3: 0x47c9021b3720efc8}
