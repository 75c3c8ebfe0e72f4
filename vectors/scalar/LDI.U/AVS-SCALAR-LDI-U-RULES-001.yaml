id: AVS-SCALAR-LDI-U-RULES-001
summary: "LDI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: LDI.U
origin: avs fill, with the model's results
run: ldi.u [a0, -14], ->a1
expect: {a1: 0x35a8a45939ce1671}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: 7b4fdfb0d06eb95a}}
    run: ldi.u [a0, 8], ->a1
    expect: {a1: 0x5ab96ed0b0df4f7b}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: 0136773bf2d4c262}}
    run: ldi.u [a0, -8], ->a1
    expect: {a1: 0x62c2d4f23b773601}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x566, a1: -91, memory: {0x558: 7116ce3959a4a835}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf02448f5f77fdd9e, GLOBAL_PTR: 0xf85e28500314f6b7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x30cf4c77d085e1d5, ETEMP_ACR0: 0x1ce9e129e3695244, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x841], memory: {0x838: 01547dc71e3eea43}}
    run: ldi.u [t#1, -9], ->t
    expect: {t: [0x43ea3e1ec77d5401, 0x841]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x694], memory: {0x698: 2ddd5a93f1f8dab8}}
    run: ldi.u [t#4, 4], ->t
    expect: {t: [0xb8daf8f1935add2d, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x8bb], memory: {0x8c0: 857fdcdd400b6d18}}
    run: ldi.u [u#1, 5], ->u
    expect: {u: [0x186d0b40dddc7f85, 0x8bb]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x922], memory: {0x930: 616a246219ce6201}}
    run: ldi.u [u#4, 14], ->u
    expect: {u: [0x162ce1962246a61, 28, 29, 30]}
