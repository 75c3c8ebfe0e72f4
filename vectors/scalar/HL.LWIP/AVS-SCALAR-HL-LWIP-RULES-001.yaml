id: AVS-SCALAR-HL-LWIP-RULES-001
summary: "HL.LWIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWIP
origin: avs fill, with the model's results
run: hl.lwip [a0, 8], ->a1, a2
expect: {a1: 0x275b93a9, a2: 0x8f8d065}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: ed1ed54253c611de}}
    run: hl.lwip [a0, 1], ->a1, a2
    expect: {a1: 0x42d51eed, a2: 0xffffffffde11c653}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: ab545d6f7f3a0ac1}}
    run: hl.lwip [a0, -1], ->a1, a2
    expect: {a1: 0x6f5d54ab, a2: 0xffffffffc10a3a7f}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x658, a1: -91, a2: -91, memory: {0x678: a9935b2765d0f808}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2f0495718708590e, GLOBAL_PTR: 0x1e5b3e49b9279670}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x45ad497f14f2c2ee, ETEMP_ACR0: 0x455c1f4fd0171784, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8ac], memory: {0x88c: f751449e1bf6d5ca}}
    run: hl.lwip [t#1, -8], ->t, t
    expect: {t: [0xffffffffcad5f61b, 0xffffffff9e4451f7, 0x8ac]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x574], memory: {0x540: 9bef438beda1582b}}
    run: hl.lwip [t#4, -13], ->t, t
    expect: {t: [0x2b58a1ed, 0xffffffff8b43ef9b, 24, 25]}
  - name: all from u#1
    given: {u: [0x7b4], memory: {0x7e8: 937e9400a1fc4dc4}}
    run: hl.lwip [u#1, 13], ->u, u
    expect: {u: [0xffffffffc44dfca1, 0x947e93, 0x7b4]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa28], memory: {0xa30: f1b2d92791d4bd39}}
    run: hl.lwip [u#4, 2], ->u, u
    expect: {u: [0x39bdd491, 0x27d9b2f1, 28, 29]}
